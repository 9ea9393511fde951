// Targets that share one run of kustomize or Helm must render as they do alone.
import { afterEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createRenderCache } from '../../src/render/renderers.js';
import { Tree } from '../../src/repo/tree.js';
import { setTraceListener } from '../../src/system/index.js';
import { claim, deployment, yaml } from '../deployers/objects.js';
import { under } from '../support/chart-servers.js';
import { newRun } from './run.js';
import { propertyRuns } from '../support/property.js';

const RUNS = propertyRuns(24, 1);

afterEach(() => {
  delete process.env.RWO_GUARD_SHORTCUTS;
});

/** Renders all at once, with and without shortcuts. Gives the renderings, and how many runs the shortcuts took. */
async function renderBothWays(files, targets) {
  const tree = Tree.of(Object.entries(files));
  const renderAll = async () => {
    const cache = createRenderCache(newRun());
    const renderings = await Promise.all(
      targets.map((target) =>
        cache.render(tree, {
          id: 'app',
          path: 'app',
          reason: 'a test',
          source: { type: 'guess' },
          ...target,
        }),
      ),
    );
    return renderings.map(({ objects, failures }) => ({
      objects,
      failures: failures.map(({ message, place }) => [message, place]),
    }));
  };
  let runs = 0;
  setTraceListener((line) => (runs += Number(/ (build|template) [^-]/.test(line))));
  const together = await renderAll();
  setTraceListener(() => undefined);
  process.env.RWO_GUARD_SHORTCUTS = 'off';
  expect(together).toEqual(await renderAll());
  delete process.env.RWO_GUARD_SHORTCUTS;
  return { runs, renderings: together };
}

describe('kustomizations', () => {
  const named = (kind, name, more = {}, apiVersion = 'v1') => ({
    apiVersion,
    kind,
    metadata: { name },
    ...more,
  });
  const reader = deployment();
  reader.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: 'settings' } }];
  const binding = named(
    'RoleBinding',
    'web',
    { subjects: [{ kind: 'ServiceAccount', name: 'web' }], roleRef: { kind: 'Role', name: 'web' } },
    'rbac.authorization.k8s.io/v1',
  );
  const claimPatch = (operation) => ({ target: { kind: 'PersistentVolumeClaim' }, patch: yaml([operation]) });
  const RELEASE_PATCH = {
    target: { kind: 'HelmRelease' },
    patch: yaml(named('HelmRelease', '_', { spec: { valuesFrom: [{ name: 'other' }] } })),
  };
  const SHARING = [
    {},
    { namespace: 'shop' },
    { images: [{ name: 'web', newTag: '2' }], labels: [{ pairs: { team: 'a' }, includeSelectors: true }] },
    { components: ['../../component'] },
    {
      configMapGenerator: [{ name: 'settings', literals: ['a=1'], options: { disableNameSuffixHash: true } }],
    },
    { patches: [claimPatch({ op: 'add', path: '/metadata/annotations', value: { a: 'b' } })] },
    {
      patches: [{ target: { name: 'data' }, patch: '[{"op":"add","path":"/spec/volumeName","value":"a"}]' }],
    },
    { patches: [{ path: '../../patch.yaml', target: { kind: 'Deployment' } }] },
    { patches: [RELEASE_PATCH] },
    { configMapGenerator: [{ name: 'settings', literals: ['a=1'] }] },
    { configMapGenerator: [{ name: 'settings', literals: ['a=2'] }] },
    { namespace: 'shop', configMapGenerator: [{ name: 'settings', literals: ['a=3'] }] },
    { namespace: 'shop', secretGenerator: [{ name: 'settings', literals: ['a=4'] }] },
  ];
  const OTHERS = [
    { namePrefix: 'x-' },
    { configMapGenerator: [{ name: 'settings', namespace: 'default', literals: ['a=1'] }] },
    { configMapGenerator: [{ name: 'settings', namespace: 'other', literals: ['a=1'] }] },
    { configurations: ['../../references.yaml'] },
    { configurations: ['../../versioned-references.yaml'] },
    { patches: [claimPatch({ op: 'replace', path: '/metadata/name', value: 'other' })] },
    {
      patches: [
        {
          target: { name: 'data' },
          patch: JSON.stringify([{ op: 'replace', path: '', value: claim('other') }]),
        },
      ],
    },
    {
      patches: [
        { target: { name: 'data' }, patch: yaml(claim('other')), options: { allowNameChange: true } },
      ],
    },
    { patches: [claimPatch({ op: 'remove', path: '/spec/missing' })] },
    { commonlabels: { a: 'b' } },
  ];
  const EXTRAS = [
    named('Namespace', 'shop'),
    named('ServiceAccount', 'web'),
    named('StorageClass', 'fast', {}, 'storage.k8s.io/v1'),
    named('Widget', 'b', {}, 'example.com/v1beta1'),
    named('Widget', 'c', {}, 'example.com/v1'),
    named(
      'HelmRelease',
      'web',
      { spec: { valuesFrom: [{ name: 'settings' }] } },
      'helm.toolkit.fluxcd.io/v2',
    ),
    named('Role', 'web', { rules: [{ resourceNames: ['settings'] }] }, binding.apiVersion),
    binding,
  ];
  const namespacedBinding = (kind, namespace) => ({
    ...binding,
    kind,
    metadata: { name: namespace },
    subjects: [{ kind: 'ServiceAccount', name: 'web', namespace }],
  });
  const RARE_EXTRAS = [
    named('ClusterRole', 'web', { rules: [{ resourceNames: ['settings'] }] }, binding.apiVersion),
    named('ConfigMap', 'plain'),
    named('Secret', 'other', {}, 'example.com/v1'),
    { ...named('Service', 'web'), metadata: { name: 'web', namespace: '' } },
    ...['shop', 'default'].map((namespace) => namespacedBinding('RoleBinding', namespace)),
    ...['shop', 'default'].map((namespace) => namespacedBinding('ClusterRoleBinding', namespace)),
  ];
  const references = (field) =>
    yaml({
      nameReference: [
        {
          kind: 'ConfigMap',
          version: 'v1',
          fieldSpecs: [{ kind: 'HelmRelease', path: 'spec/valuesFrom/name', ...field }],
        },
      ],
    });

  const renderApps = (apps) =>
    renderBothWays(
      {
        'component/kustomization.yaml': yaml({
          apiVersion: 'kustomize.config.k8s.io/v1alpha1',
          kind: 'Component',
          resources: ['claim.yaml'],
        }),
        'component/claim.yaml': yaml(claim('${APP}')),
        'references.yaml': references({}),
        'versioned-references.yaml': references({ version: 'v2' }),
        'patch.yaml': yaml(named('Deployment', '_', { spec: { replicas: 2 } }, 'apps/v1')),
        ...Object.fromEntries(
          apps.flatMap(([edits, extras = []], index) =>
            Object.entries(
              under(`apps/${index}`, {
                'kustomization.yaml': yaml({ resources: ['all.yaml'], ...edits }),
                'all.yaml': yaml(...extras, reader, claim()),
              }),
            ),
          ),
        ),
      },
      apps.map((_, index) => ({ recipe: { type: 'kustomize', directory: `apps/${index}` } })),
    );

  test('that rename nothing but generated objects take one run, although their objects have the same names', async () => {
    const { runs, renderings } = await renderApps(
      SHARING.map((edits) => [edits, [EXTRAS[1], ...EXTRAS.slice(3, -1)]]),
    );
    expect(renderings.map(({ objects }) => objects.length >= 6)).not.toContain(false);
    expect(runs).toBe(1);
  });

  test('with the same configurations take one run, and each refers to its own hashed name', async () => {
    const apps = [1, 2, 3, 4].map((value) => [
      {
        namespace: 'shop',
        configurations: ['../../references.yaml'],
        configMapGenerator: [{ name: 'settings', literals: [`a=${value}`] }],
      },
      [EXTRAS[1], EXTRAS[5], namespacedBinding('RoleBinding', 'shop')],
    ]);
    const { runs, renderings } = await renderApps(apps);
    for (const { objects } of renderings) {
      const find = (kind) => objects.find((object) => object.kind === kind);
      expect(find('ConfigMap').name).toMatch(/^settings-\w{10}$/);
      expect(find('HelmRelease').body.spec.valuesFrom).toEqual([{ name: find('ConfigMap').name }]);
    }
    expect(runs).toBe(1);
  });

  const sidecar = yaml(
    named('Deployment', 'web', { spec: { template: { spec: { containers: [{ name: 'b' }] } } } }, 'apps/v1'),
  );
  const transformer = { ...named('PatchTransformer', 'a', {}, 'builtin'), patch: sidecar };
  test.each([
    [{ patches: [RELEASE_PATCH] }, ['web']],
    [{ patches: [RELEASE_PATCH, { patch: sidecar }] }, ['b', 'web']],
    [{ patches: [RELEASE_PATCH], patchesStrategicMerge: [sidecar] }, ['b', 'web']],
    [{ patches: [RELEASE_PATCH], transformers: [JSON.stringify(transformer)] }, ['b', 'web']],
  ])("keep Kubernetes' schema unless they patch only Flux's kinds: %j", async (edits, names) => {
    const extras = [EXTRAS[3], EXTRAS[2], EXTRAS[5]];
    const { renderings } = await renderApps([[{ namespace: 'shop', ...edits }, extras]]);
    const { body } = renderings[0].objects.find(({ kind }) => kind === 'Deployment');
    expect(body.spec.template.spec.containers.map(({ name }) => name)).toEqual(names);
  });

  test('that fail leave the others together', async () => {
    const { runs, renderings } = await renderApps([[OTHERS.at(-2)], ...SHARING.map((edits) => [edits])]);
    expect(renderings.map(({ failures }) => failures.length)).toEqual([1, ...SHARING.map(() => 0)]);
    expect(runs).toBe(3);
  });

  test('of any mixture render as they do alone', async () => {
    const [sharing, other] = [SHARING, OTHERS].map((edits) => fc.constantFrom(...edits));
    const edits = fc.tuple(sharing, fc.oneof(sharing, other)).map((both) => Object.assign({}, ...both));
    const extras = fc
      .tuple(fc.subarray(EXTRAS.slice(1)), fc.subarray([EXTRAS[0], ...RARE_EXTRAS], { maxLength: 1 }))
      .map((both) => both.flat());
    const apps = fc.sample(fc.tuple(edits, extras), RUNS);
    // In small groups, since a batch gives up after a few failures.
    let runs = 0;
    for (let start = 0; start < apps.length; start += 12)
      runs += (await renderApps(apps.slice(start, start + 12))).runs;
    expect(runs).toBeLessThan(apps.length);
  }, 600_000);
});

test('one build serves every set of variables', async () => {
  const files = {
    'app/kustomization.yaml': 'resources: [claim.yaml]\n',
    'app/claim.yaml': yaml(claim('${APP}')),
  };
  const recipe = { type: 'kustomize', directory: 'app' };
  const targets = [{ APP: 'a' }, { APP: 'b' }, undefined].map((substitutions) => ({ recipe, substitutions }));
  const { runs, renderings } = await renderBothWays(files, targets);
  expect([runs, ...renderings.map(({ objects }) => objects[0].name)]).toEqual([1, 'a', 'b', '${APP}']);
});

describe('releases of one chart', () => {
  const configMap = (name, data, metadata = '') =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}${metadata}}\ndata:\n  text: {{ ${data} | quote }}\n`;
  const CHART = {
    'Chart.yaml': 'apiVersion: v2\nname: wiki\nversion: 1.0.0\n',
    'values.yaml': 'size: 1000000\nimage: {name: wiki, tag: a}\nlist: [1, 2]\nnote: "{{ .Release.Name }}"\n',
    'motd.txt': 'hello',
    'templates/_names.tpl': '{{ define "name" }}{{ .Release.Name }}-{{ .Chart.Name }}{{ end }}',
    'templates/NOTES.txt': '{{ required "no note" .Values.note }}',
    'templates/web.yaml': yaml(deployment(), claim()).replace('name: web', 'name: {{ include "name" . }}'),
    'templates/a.yaml': configMap('all', 'list .Values .Release .Template (.Files.Get "motd.txt") | toJson'),
    'templates/sum.yaml': configMap('sum', 'include (print $.Template.BasePath "/a.yaml") . | sha256sum'),
    'templates/deep/set.yaml': `{{ $_ := set .Values "seen" true }}${configMap('size', 'print .Values.size (tpl .Values.note .)')}`,
    'templates/hook.yaml': configMap('hook', '.Values.missing', ', annotations: {helm.sh/hook: pre-upgrade}'),
    'templates/tests/test.yaml': configMap('test', '1', ', annotations: {helm.sh/hook: test}'),
  };
  const SHARING = [
    [],
    [{ values: { image: { tag: '}} "é\\\n' }, list: [], size: 0 } }],
    [{ values: { image: 'flat', size: { of: 1.5 } } }, { values: { size: { and: false } } }],
    [{ file: 'values.yaml' }],
    [{ file: 'empty.yaml' }],
  ];
  const renderReleases = (layers, chart = {}) =>
    renderBothWays(
      {
        ...under('chart', { ...CHART, ...chart }),
        'values.yaml':
          'a: &a {yes: off, 1: 010, day: 2020-01-01, big: 9007199254740993, e: 1e3}\nimage: {<<: *a}\n',
        'empty.yaml': '# nothing\n',
      },
      layers.map((values, index) => ({
        namespace: `team-${index}`,
        recipe: { type: 'helm', chart: { directory: 'chart' }, releaseName: `app-${index}`, values },
      })),
    );

  test('take one run, but for those with a null or a parameter', async () => {
    const alone = [[{ values: { image: { tag: null } } }], [{ set: 'size=2' }]];
    const { runs, renderings } = await renderReleases([...alone, ...SHARING]);
    expect(renderings.map(({ objects }) => objects.length)).toEqual(Array(7).fill(6));
    expect(runs).toBe(3);
  });

  test('are rendered alone when one fails', async () => {
    const { renderings } = await renderReleases([...SHARING.slice(0, 3), [{ values: { note: '' } }]]);
    expect(renderings.map(({ failures }) => failures.length)).toEqual([0, 0, 0, 1]);
  });

  test.each([
    ['a control character in a comment', '# don\u0080\u0099t\nsize: 2\n'],
    ['a comment that touches the separator', '---#\nsize: 2\n'],
    ['a number that JSON lacks', 'size: .inf\n'],
    ['a tag that its value does not fit', 'size: !!binary "%"\n'],
    ['a null for a key', '~: 2\n'],
  ])('fail, although they are not the first, for values with %s', async (_, text) => {
    const layers = [...SHARING.slice(0, 3), [{ file: 'chart/odd.yaml' }]];
    const { renderings } = await renderReleases(layers, { 'odd.yaml': text });
    expect(renderings.map(({ failures }) => failures.length)).toEqual([0, 0, 0, 1]);
  });

  test('are rendered alone when the chart can tell', async () => {
    const telling = { 'templates/type.yaml': configMap('type', 'printf "%T" .Values') };
    expect((await renderReleases(SHARING.slice(0, 4), telling)).runs).toBe(5);
  });
});
