// Where the patch of `data-incompatible` writes the old image.
import { expect, test } from '@jest/globals';
import { application, compare, FLUX, helmRelease, shop, yaml } from '../rules/support/apps.js';
import { server } from '../rules/support/engines.js';
import { cronJob } from '../rules/support/objects.js';

const base = (image = 'postgres:15') => ({
  'apps/base/kustomization.yaml': 'resources: [db.yaml]\n',
  'apps/base/db.yaml': yaml(server(image)),
});
const overlay = (text) => ({ ...base(), 'apps/shop/kustomization.yaml': `resources: [../base]\n${text}\n` });

const backup = cronJob({ claims: [], container: { image: 'IMAGE', command: ['pg_dump'] } });
const chart = (folder, image, values, metadata = '') => ({
  [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${folder.split('/').at(-1)}\nversion: 1.0.0\n${metadata}`,
  [`${folder}/values.yaml`]: values,
  [`${folder}/templates/db.yaml`]: yaml(server('IMAGE'), backup).replaceAll('IMAGE', () => image),
  [`${folder}/templates/about.yaml`]: `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: about\n  labels:\n    version: {{ ${image.includes('.Values.image.tag') ? '.Values.image.tag' : '"1"'} | default "0" | quote }}\n`,
});
const IN_PARTS = '{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}';
const parts = (tag) => `image:\n  repository: postgres\n  tag: "${tag}"\n`;
const withSubchart = (version) => ({
  'charts/shop/Chart.yaml':
    'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{ name: postgresql, alias: db, version: 1.0.0 }]\n',
  'charts/shop/values.yaml': 'replicas: 1\n',
  ...chart('charts/shop/charts/postgresql', IN_PARTS, parts(version)),
});

test.each([
  [
    'a base',
    (v) => ({ ...overlay(''), ...base(`postgres:${v}`) }),
    'apps/base/db.yaml',
    /image: postgres:16.4$/,
  ],
  [
    '`images`',
    (v) => overlay(`images:\n  - name: postgres\n    newTag: "${v}"`),
    'apps/shop/kustomization.yaml',
    /newTag: "16.4"$/,
  ],
  [
    '`images` with a mirror and a digest',
    (v) =>
      overlay(
        `images:\n  - name: postgres\n    newName: hub.example/postgres\n    newTag: "${v}"\n    digest: sha256:${v.slice(0, 2)}`,
      ),
    'apps/shop/kustomization.yaml',
    /newTag: "16.4"\n.*digest: sha256:16$/,
  ],
  [
    'a patch',
    (v) =>
      overlay(
        `patches:\n  - target: { kind: StatefulSet }\n    patch: |\n      - op: replace\n        path: /spec/template/spec/containers/0/image\n        value: postgres:${v}`,
      ),
    'apps/shop/kustomization.yaml',
    /^ +value: postgres:16.4$/,
  ],
  [
    "Flux's `images`",
    (v) => ({
      ...FLUX,
      ...overlay(''),
      'cluster/apps.yaml': yaml(shop({ images: [{ name: 'postgres', newTag: v }] })),
    }),
    'cluster/apps.yaml',
    /newTag: "16.4"$/,
  ],
  [
    "Argo CD's `images`",
    (v) => ({
      ...overlay(''),
      'argo/shop.yaml': yaml(
        application('shop', 'apps/shop', { source: { kustomize: { images: [`postgres=postgres:${v}`] } } }),
      ),
    }),
    'argo/shop.yaml',
    /postgres=postgres:16.4$/,
  ],
  ['values', (v) => chart('charts/shop', IN_PARTS, parts(v)), 'charts/shop/values.yaml', /tag: "16.4"$/],
  [
    'values, over `appVersion`',
    (v) => chart('charts/shop', IN_PARTS, parts(''), `appVersion: "${v}"\n`),
    'charts/shop/values.yaml',
    /tag: "16.4"$/,
  ],
  [
    'a whole image in values',
    (v) => chart('charts/shop', '{{ .Values.dbImage }}', `dbImage: postgres:${v}\n`),
    'charts/shop/values.yaml',
    /dbImage: postgres:16.4$/,
  ],
  [
    'a part of the tag',
    (v) => chart('charts/shop', 'postgres:{{ .Values.pgVersion }}-alpine', `pgVersion: "${v}"\n`),
    'charts/shop/values.yaml',
    /pgVersion: "16.4"$/,
  ],
  [
    'a template',
    (v) => chart('charts/shop', `postgres:${v}`, '{}\n'),
    'charts/shop/templates/db.yaml',
    /image: postgres:16.4$/,
  ],
  ["a subchart's values", withSubchart, 'charts/shop/values.yaml', /^db:\n +image:\n +tag: ["']16.4["']$/],
  [
    'a HelmRelease',
    (v) => ({
      ...FLUX,
      ...withSubchart(v),
      'cluster/apps.yaml': yaml(helmRelease('shop', { values: { replicas: 1 } })),
    }),
    'cluster/apps.yaml',
    /db:\n +image:\n +tag: ["']16.4["']$/,
  ],
])('in %s', async (_, repository, file, added) => {
  const { findings } = await compare(repository('16.4'), repository('17.2'));
  expect(findings).toMatchObject([{ rule: 'data-incompatible', fixes: [{ location: { file } }] }]);
  const [{ excerpt, fixes }] = findings;
  expect(excerpt).toContain('17');
  expect(fixes[0].patch.match(/(?<=^\+)(?!\+).*/gm).join('\n')).toMatch(added);
  expect(fixes[0].cost).not.toContain('also changes');
});

test('several databases in one file each get a pin of their own', async () => {
  const all = (tag) => ({
    'k8s/all.yaml': yaml(
      ['a', 'b', 'c'].map((name) => server(`postgres:${tag}`, undefined, { spec: { name } })),
    ),
  });
  const { findings } = await compare(all(16), all(17));
  const pinned = findings.map(({ fixes }) => fixes[0].patch.match(/^\+ .*/gm));
  expect(pinned).toEqual(Array(3).fill([expect.stringContaining('image: postgres:16')]));
  expect(new Set(findings.map(({ fixes }) => fixes[0].location.line)).size).toBe(3);
});
