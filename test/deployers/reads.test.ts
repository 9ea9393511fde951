import { describe, expect, test } from '@jest/globals';
import { pathsMentioned } from '../../src/deployers/reads.js';
import { LIMITS } from '../../src/system/index.js';
import { scratchFolder } from '../support/repository.js';
import { createRenderCache } from '../../src/render/renderers.js';
import { folderTree } from '../../src/repo/disk.js';
import { Tree } from '../../src/repo/tree.js';
import { expand } from './expansion.js';
import {
  application,
  applicationSet,
  claim,
  deployment,
  DESTINATION,
  fluxKustomization,
  gitRepository,
  HAZARD,
  localRelease,
  OWN_SOURCE,
  OWN_URL,
  ownSource,
  yaml,
} from './objects.js';

const FILES = {
  'apps/web/kustomization.yaml': yaml({ resources: ['../../base'] }),
  'apps/db/claim.yaml': yaml(claim()),
  'base/kustomization.yaml': yaml({ resources: ['web.yaml'] }),
  'base/web.yaml': HAZARD,
  'charts/wiki/Chart.yaml': yaml({ apiVersion: 'v2', name: 'wiki', version: '1.0.0' }),
  'envs/prod/wiki.yaml': 'tag: 1\n',
  'envs/prod/other.yaml': 'tag: 1\n',
  'lib/common.libsonnet': '{}',
  'packed/wiki.tgz': 'archive',
  'tanka/main.jsonnet': "import '../lib/common.libsonnet'",
};
const WEB = ['apps/web/kustomization.yaml', 'base/kustomization.yaml', 'base/web.yaml'];
const CHART = 'charts/wiki/Chart.yaml';

/** The files whose change lists what these objects deploy as unchecked. */
async function filesRead(...objects) {
  const files = { ...FILES, 'cluster/objects.yaml': yaml(...objects) };
  const opaque = (await expand(files)).targets.filter(({ recipe }) => recipe.type === 'opaque');
  expect(opaque).toHaveLength(1);
  const cache = createRenderCache({ offline: true, cacheDirectory: '', repositoryUrls: [] });
  return [...(await cache.inputs(Tree.of(Object.entries(files)), opaque[0]))].sort();
}

const set = (generator, spec, more = {}) =>
  applicationSet('apps', {
    generators: [generator],
    template: { metadata: { name: '{{name}}' }, spec: { destination: DESTINATION, ...spec } },
    ...more,
  });
const clusters = { clusterDecisionResource: {} };
const perCluster = (other) => ({ matrix: { generators: [clusters, other] } });
const remoteChart = { repoURL: 'https://charts.example', chart: 'wiki', targetRevision: '1.0.0' };
const resourceSet = (spec) => ({
  apiVersion: 'fluxcd.controlplane.io/v1',
  kind: 'ResourceSet',
  metadata: { name: 'apps', namespace: 'flux-system' },
  spec,
});
const pushed = { sourceRef: { kind: 'OCIRepository', name: 'manifests' }, path: './apps/web' };

test.each([
  ['a set of one overlay, with its base', [set(clusters, { source: ownSource('apps/web') })], WEB],
  [
    'a set with a values file for each cluster',
    [
      set(clusters, {
        source: ownSource('charts/wiki', { helm: { valueFiles: ['../../envs/{{name}}/wiki.yaml'] } }),
      }),
    ],
    [CHART, 'envs/prod/wiki.yaml'],
  ],
  [
    'a set whose chart borrows values from this repository',
    [
      set(clusters, {
        sources: [
          { ...remoteChart, helm: { valueFiles: ['$values/envs/{{ .name }}/wiki.yaml'] } },
          { repoURL: OWN_URL, ref: 'values' },
        ],
      }),
    ],
    ['envs/prod/wiki.yaml'],
  ],
  [
    'a set whose folders come from a generator that does run',
    [
      set(perCluster({ git: { repoURL: OWN_URL, directories: [{ path: 'apps/*' }] } }), {
        source: ownSource('{{path}}'),
      }),
    ],
    ['apps/db/claim.yaml', ...WEB],
  ],
  [
    'a set that takes parameters from files',
    [
      set(perCluster({ git: { repoURL: OWN_URL, files: [{ path: 'envs/*/other.yaml' }] } }), {
        source: remoteChart,
      }),
    ],
    ['envs/prod/other.yaml'],
  ],
  [
    'a set whose patch names a values file',
    [
      set(
        clusters,
        { source: ownSource('charts/wiki') },
        {
          templatePatch:
            'spec:\n  source:\n    helm:\n      valueFiles:\n      - /envs/{{ .name }}/wiki.yaml\n',
        },
      ),
    ],
    [CHART, 'envs/prod/wiki.yaml'],
  ],
  [
    'a set of other repositories',
    [set({ scmProvider: {} }, { source: { repoURL: '{{url}}', path: 'apps' } })],
    [],
  ],
  [
    'a pinned Application',
    [application('web', { source: ownSource('apps/web', { targetRevision: 'v1.2.3' }) })],
    [],
  ],
  [
    'Jsonnet, with its imports',
    [application('web', { source: ownSource('tanka') })],
    ['lib/common.libsonnet', 'tanka/main.jsonnet'],
  ],
  [
    'a plugin that is given a file',
    [
      application('wiki', {
        source: ownSource('charts/wiki', {
          plugin: { env: [{ name: 'ARGS', value: '-f ../../envs/prod/wiki.yaml' }] },
        }),
      }),
    ],
    [CHART, 'envs/prod/wiki.yaml'],
  ],
  [
    'a Kustomization with a variable in its path',
    [gitRepository('flux-system'), fluxKustomization('apps', { path: './apps/w${REST}' })],
    WEB,
  ],
  ['a Kustomization that edits a pushed folder', [fluxKustomization('apps', { ...pushed, images: [] })], WEB],
  ['a Kustomization that takes a pushed folder as it is', [fluxKustomization('apps', pushed)], []],
  [
    'a release of an archive in Git',
    [localRelease({}, { chart: './packed/wiki.tgz', valuesFiles: ['envs/prod/wiki.yaml'] })],
    ['envs/prod/wiki.yaml', 'packed/wiki.tgz'],
  ],
  [
    'a ResourceSet',
    [
      resourceSet({
        resources: [fluxKustomization('x', { sourceRef: OWN_SOURCE, path: './apps/<< inputs.app >>' })],
      }),
    ],
    ['apps/db/claim.yaml', ...WEB],
  ],
  [
    'a ResourceSet as text',
    [resourceSet({ resourcesTemplate: '<<- range inputs >>\n  path: ./apps/web\n' })],
    WEB,
  ],
])('the files of %s', async (_, objects, expected) => {
  expect(await filesRead(...objects)).toEqual(expected);
});

describe('a plugin', () => {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 's' },
    stringData: { a: '<path:kv/a#b>' },
  };
  const expanded = (path, files, plugin = { name: 'vault' }) =>
    expand({
      ...FILES,
      ...files,
      'argo/app.yaml': yaml(application('app', { source: ownSource(path, { plugin }) })),
    });

  test.each([
    ['apps/web', {}, 'kustomize'],
    ['apps/web', { 'apps/web/nginx.conf': 'listen 80;' }, 'kustomize'],
    ['charts/wiki', { 'charts/wiki/values.yaml': 'from: A <a@example.com>\nid: $__env{ID}\n' }, 'helm'],
    ['charts/wiki', { 'charts/wiki/README.md': '' }, 'helm'],
    ['apps/db', { 'apps/db/more/secret.yaml': yaml(secret) }, 'plain'],
  ])('that cannot change the verdict leaves %s to be checked', async (path, files, type) => {
    expect((await expanded(path, files)).target('Application/argocd/app').recipe.type).toBe(type);
  });

  const plugin = (args) => ({ generate: { command: ['sh', '-c'], args: [args] } });
  const inConfigMap = (args) => ({
    data: { 'plugin.yaml': yaml({ metadata: { name: 'vault' }, spec: plugin(args) }) },
  });
  test.each([
    [{ configs: { cmp: { plugins: { vault: plugin('kustomize build --enable-helm') } } } }, 'kustomize'],
    [inConfigMap('kustomize build .'), 'kustomize'],
    [inConfigMap('kustomize build . | envsubst'), 'opaque'],
    [{ plugins: { other: plugin('kustomize build'), vault: {} } }, 'opaque'],
  ])('that the repository defines is trusted if it only builds (%#)', async (settings, type) => {
    const files = {
      'base/web.yaml': yaml(deployment({ image: 'web:${TAG}' })),
      'setup/argo.yaml': yaml(settings),
    };
    expect((await expanded('apps/web', files)).target('Application/argocd/app').recipe.type).toBe(type);
  });

  test.each([
    ['has settings', 'apps/web', {}, /is given settings/, { parameters: [{ name: 'a', string: 'b' }] }],
    [
      'finds a placeholder in a base',
      'apps/web',
      { 'base/web.yaml': yaml(deployment({ image: 'web:${TAG}' })) },
      /base\/web.yaml/,
    ],
    [
      'finds a placeholder in a claim',
      'apps/db',
      { 'apps/db/claim.yaml': yaml(claim('data', '<mode>')) },
      /claim.yaml/,
    ],
    ['finds a program', 'apps/db', { 'apps/db/main.cue': 'a: 1' }, /may read apps\/db\/main.cue/],
    ['finds YAML that is no manifest', 'envs/prod', {}, /envs\/prod\/other.yaml/],
    ['finds more values', 'charts/wiki', { 'charts/wiki/values-prod.yaml': 'a: 1' }, /values-prod.yaml/],
  ])('that %s is unchecked', async (_, path, files, reason, plugin = undefined) => {
    const { recipe } = (await expanded(path, files, plugin)).target('Application/argocd/app');
    expect(recipe).toMatchObject({
      reason: expect.stringMatching(reason),
      reads: expect.arrayContaining([path]),
    });
  });

  test('that is unchecked leaves its folder a target of its own', async () => {
    expect((await expanded('apps/web', {}, { env: [{ name: 'A', value: 'b' }] })).ids).toContain('apps/web');
  });
});

test('a file that is too large to read mentions no path, and does not end the search', async () => {
  const { root } = scratchFolder({
    'app/large.cue': 'a'.repeat(LIMITS.fileBytes + 1),
    'app/main.cue': 'import "../lib/common.cue"',
    'lib/common.cue': '',
  });
  expect(await pathsMentioned(folderTree(root), ['app/large.cue', 'app/main.cue'])).toEqual([
    'lib/common.cue',
  ]);
});
