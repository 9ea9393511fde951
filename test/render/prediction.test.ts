// What is predicted of a kustomization must be what kustomize builds, and nothing if kustomize refuses it.
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { kustomizeRenderer } from '../../src/render/kustomize/index.js';
import { folderTree, Tree } from '../../src/repo/index.js';
import { LIMITS } from '../../src/system/index.js';
import { claim, deployment, helmRelease, ociRepository, yaml } from '../deployers/objects.js';
import { propertyRuns } from '../support/property.js';
import { scratchFolder } from '../support/repository.js';
import { render } from './run.js';

afterEach(() => delete process.env.RWO_GUARD_SHORTCUTS);

const RECIPE = { type: 'kustomize', directory: 'app' };
const generator = (more = {}) => ({ name: '${APP}-probe', files: ['probe.yaml=./probe.txt'], ...more });
const unhashed = { disableNameSuffixHash: true };
const component = (content) =>
  yaml({ apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component', ...content });
const releasePatch = (spec, target = {}) => ({
  patch: yaml({
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata: { name: '_' },
    spec,
  }),
  target: { kind: 'HelmRelease', ...target },
});
const fluxTransformer = (kind, map, path = `metadata/${map}`) =>
  JSON.stringify({
    apiVersion: 'builtin',
    kind,
    metadata: { name: 'common-metadata' },
    [map]: { team: 'true', 'example.com/app': '${APP}' },
    fieldSpecs: [{ path, create: true }],
  });
const object = (apiVersion, kind, metadata = {}, more = {}) =>
  yaml({ apiVersion, kind, metadata: { name: 'other', ...metadata }, ...more });
const releaseWith = (values) =>
  `${yaml(helmRelease('web', { interval: '1h', upgrade: { force: true } }))}  values:\n    ${values}\n`;

const SHARED = {
  'parts/backup/kustomization.yaml': component({ resources: ['claim.yaml'] }),
  'parts/backup/claim.yaml': yaml(claim('${APP}')),
  'parts/probe/kustomization.yaml': component({
    configMapGenerator: [generator({ options: { labels: { a: 'own' } } })],
    generatorOptions: { ...unhashed, labels: { a: 'all', b: 'all' }, annotations: { c: 'all' } },
  }),
  'parts/probe/probe.txt': 'url: é\r\n\ttitle: "${APP}" \n',
  'parts/labels/kustomization.yaml': component({ commonLabels: { from: 'component' } }),
  'base/kustomization.yaml': yaml({
    namespace: 'base',
    commonLabels: { a: 'base' },
    resources: ['source.yaml'],
  }),
  'base/source.yaml': yaml(ociRepository('web', { ref: { tag: '1.0' } })),
  'base/inner/kustomization.yaml': yaml({ resources: ['..'] }),
  'app/probe.txt': '',
  'app/tabbed.txt': '\ta\nb\n',
  'app/binary.txt': Buffer.from([0xff, 0x00]),
};

const SIMPLE_EDITS = [
  {},
  { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' },
  { namespace: 'mail' },
  { commonLabels: { a: 'common', b: 'on', c: '1e3', d: '2024-01-01', e: 'null' } },
  { labels: [{ pairs: { a: '1', b: 'true' }, includeSelectors: true }, { pairs: { b: '' } }] },
  { components: ['../parts/backup', '../parts/probe'] },
  { resources: ['./release.yaml', 'other.yaml', '../base'] },
  { configMapGenerator: [generator({ name: 'own', files: ['probe.txt'], options: unhashed })] },
  { patches: [releasePatch({ install: { crds: 'Create' }, upgrade: { force: true, timeout: '5m' } })] },
  { patches: [releasePatch({ values: { added: [{ name: 'a' }] } }, { group: 'helm.toolkit.fluxcd.io' })] },
  {
    transformers: [
      fluxTransformer('LabelTransformer', 'labels'),
      fluxTransformer('AnnotationsTransformer', 'annotations'),
    ],
  },
  { namespace: 'no' },
];
const OTHER_EDITS = [
  { kind: 'Component' },
  { apiVersion: 'kustomize.config.k8s.io/v1alpha1' },
  { namePrefix: 'x-' },
  { Namespace: 'mail' },
  { namespace: '' },
  { resources: ['release.yaml', '../base/inner'] },
  { commonLabels: { a: 1 } },
  { labels: [{ pairs: { a: 'b' }, fields: [{ path: 'spec/values/labels', create: true }] }] },
  { components: ['../parts/labels'] },
  { components: ['../base'] },
  { components: ['../parts/backup', '../parts/backup'] },
  { resources: ['release.yaml', '../parts/backup'] },
  { resources: ['release.yaml', 'release.yaml'] },
  { resources: ['release.yaml', 'missing.yaml'] },
  { resources: ['release.yaml', '../app'] },
  { configMapGenerator: [generator()] },
  { configMapGenerator: [generator({ options: unhashed, behavior: 'merge' })] },
  { configMapGenerator: [generator({ options: unhashed, files: ['binary.txt'] })] },
  { configMapGenerator: [generator({ options: unhashed, files: ['probe.txt', 'probe.txt'] })] },
  { configMapGenerator: [generator({ options: unhashed, files: ['tabbed.txt'] })] },
  { configMapGenerator: [generator({ options: unhashed, files: ['../base'] })] },
  { patches: [releasePatch({ upgrade: { force: 'false' } })] },
  { patches: [releasePatch({ upgrade: null })] },
  { patches: [releasePatch({ upgrade: { $patch: 'delete' } })] },
  { patches: [releasePatch({ install: {} })] },
  { patches: [releasePatch({ suspend: true }, { name: 'other' })] },
  { patches: [{ patch: '- { op: remove, path: /spec/missing }', target: { kind: 'HelmRelease' } }] },
  { transformers: [fluxTransformer('LabelTransformer', 'labels', 'spec/values/labels')] },
];

const SIMPLE_VALUES = [
  'image: { tag: "1.0", pull: true, port: 8080, share: 0.5 }',
  'a: &probe { path: /, codes: [200, "201"] }\n    b: *probe',
  'mode: 0755',
  'sizes: [1e3, 1_000, 1.10, -1.5, 1Gi, 12:30, 1.2.3, 12345678901]',
  'quoted: ["on", "2024-01-01", "0755", "null", "", "a\\nb", \'it\'\'s\', "~"]',
  'script: |\n      echo é \n\n      exit\n    folded: >-\n      a\n      b',
  'b: 1\n    a10: 1\n    a9: 1\n    B: 1\n    _b: 1',
  'empty: {}\n    none: []',
  'replicas: ${COUNT:=1}',
];
const OTHER_VALUES = [
  'enabled: on',
  'y: 1',
  'since: 2024-01-01',
  'limit: .inf',
  'a: &a { x: 1 }\n    b: { x: 2, <<: *a }',
  'a: 1\n    a: 2',
  '80: http',
  '"": a',
  'port: !vault 80',
  'port: ! 80',
  'a: &a.b 1',
  'a: { b, c: }',
  'a: [?b]',
  'a: 0b-1',
  'a: "\u2028"',
  'a: >\n      b\n\n        c\n      d',
  'tag: "\\ud83d\\ude00"',
  'a: [1,\n2]',
  'a: "x"# comment',
  'a: >+\n      b\n',
  'a: |\n      \tb',
  'a: *missing',
  'a: 1\n...\nb: 2',
  'a: 1\n--- {}',
];
const NULL_VALUES = ['limits: null', 'limits:', 'list: [~]'];

const SIMPLE_FILES = [
  object('v1', 'ConfigMap', { labels: { a: 'own' }, annotations: { b: 'c' } }, { data: { a: 'b' } }),
  `# A comment.\n---\n${object('v1', 'Secret', { namespace: 'other' })}---\n---\n${yaml(claim())}`,
  // Of two objects that give one Secret, the later counts.
  [
    object('bitnami.com/v1alpha1', 'SealedSecret'),
    object('v1', 'Secret'),
    object('external-secrets.io/v1', 'ExternalSecret'),
    object('example.com/v1', 'Role'),
    object('v1', 'ServiceAccount'),
    object('v1', 'ConfigMap'),
    object('example.com/v1', 'Widget', { name: 'a', namespace: 'b' }),
    object('example.com/v1', 'Widget', { name: 'b', namespace: 'a' }),
    object('example.com/v1', 'Widget', { name: 'c' }),
    object('example.com/v1beta1', 'Gadget'),
  ].join('---\n'),
  `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: &app other, namespace: &space own, labels: &labels { app: *app }, annotations: *labels }
spec: { targetNamespace: *space, install: &retry { retries: 1 }, upgrade: *retry, values: { labels: *labels } }
`,
  object('v1', 'ConfigMap', { annotations: { b: '', c: ' a\nb\n', d: '0755' } }),
  object('v1', 'ServiceAccount').replaceAll('\n', '\r\n'),
  `\uFEFF${object('rbac.authorization.k8s.io/v1', 'Role')}`,
  object('autoscaling/v2', 'HorizontalPodAutoscaler', {}, { spec: { scaleTargetRef: { name: 'web' } } }),
  object('networking.k8s.io/v1', 'Ingress', {}, { spec: { tls: [{ secretName: 'other' }] } }),
  object('gateway.networking.k8s.io/v1', 'HTTPRoute'),
  object('cert-manager.io/v1', 'ClusterIssuer', {}, { spec: { selector: { matchLabels: {} } } }),
  JSON.stringify({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: { b: [1] } }),
];
const OTHER_FILES = [
  '',
  'text',
  'a: 1\n',
  yaml(deployment()),
  yaml(helmRelease('web')),
  yaml(helmRelease('web', {}, { namespace: 'other' })),
  object('v1', 'Namespace'),
  object('v1', 'Service'),
  object('v1', 'PersistentVolume'),
  object('example.com/v1', 'StorageClass'),
  object('storage.k8s.io/v1', 'StorageClass'),
  object('example.com/v1', 'StatefulSet'),
  object('example.com/v1', 'RoleBinding', {}, { subjects: [{ kind: 'ServiceAccount', name: 'default' }] }),
  object('example.com/v1', 'WidgetList', {}, { items: [claim()] }),
  object('v1', 'ConfigMap', { name: 1 }),
  object('v1', 'ConfigMap', { labels: null }),
  object('v1', 'ConfigMap', { annotations: {} }),
  object('v1', 'ConfigMap', { annotations: { a: true } }),
  object('v1', 'ConfigMap', { annotations: { 'config.kubernetes.io/local-config': 'true' } }),
  object('v1', 'ConfigMap', { annotations: { 'kustomize.config.k8s.io/needs-hash': 'true' } }),
];

/** Fails if the prediction is wrong. Gives whether there was one. */
async function isPredicted({ edits = [], values = SIMPLE_VALUES[0], other = SIMPLE_FILES[0] }) {
  const files = {
    ...SHARED,
    'app/kustomization.yaml': JSON.stringify(
      Object.assign({ resources: ['release.yaml', 'other.yaml'] }, ...edits),
    ),
    'app/release.yaml': releaseWith(values),
    'app/other.yaml': other,
  };
  const predicted = await kustomizeRenderer.predict(Tree.of(Object.entries(files)), RECIPE, {});
  if (!predicted) return false;
  process.env.RWO_GUARD_SHORTCUTS = 'off';
  const built = await render(files, RECIPE);
  // As text, since the order of objects and of keys counts too.
  const textOf = ({ objects }) => JSON.stringify(objects, undefined, 1);
  expect([values, built.failures, textOf(built)]).toEqual([values, [], textOf(predicted)]);
  return true;
}

const labelled = [SIMPLE_EDITS[2], SIMPLE_EDITS[3], SIMPLE_EDITS[8], SIMPLE_EDITS[10]];
const casesOf = (edits, values, others) => [
  ...edits.map((each) => ({ edits: [each] })),
  ...values.map((each) => ({ values: each })),
  ...others.flatMap((each) => [{ other: each }, { edits: labelled, other: each }]),
];

test.each(casesOf(SIMPLE_EDITS, [...SIMPLE_VALUES, ...NULL_VALUES], SIMPLE_FILES))(
  'predicts %j',
  async (app) => {
    expect(await isPredicted(app)).toBe(true);
  },
);

test.each([
  ...casesOf(OTHER_EDITS, OTHER_VALUES, OTHER_FILES),
  ...NULL_VALUES.map((values) => ({ edits: [SIMPLE_EDITS[8]], values })),
])('leaves %j to kustomize', async (app) => {
  expect(await isPredicted(app)).toBe(false);
});

test('leaves a file that is too large to the build', async () => {
  const { root } = scratchFolder({
    'app/kustomization.yaml': yaml({ configMapGenerator: [generator({ options: unhashed })] }),
    'app/probe.txt': 'a'.repeat(LIMITS.fileBytes + 1),
  });
  expect(await kustomizeRenderer.predict(folderTree(root), RECIPE, {})).toBeUndefined();
});

test('any mixture is predicted as kustomize builds it, or not at all', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'01 789.:-+_eExob~#\'"<=!&*|>,[]{}a\\é'), maxLength: 5 });
  const scalar = fc.oneof(
    text,
    text.map((each) => JSON.stringify(each)),
  );
  const apps = fc.record({
    edits: fc.subarray(SIMPLE_EDITS),
    values: fc.oneof(
      fc.constantFrom(...SIMPLE_VALUES),
      scalar.map((each) => `a: ${each}`),
      scalar.map((each) => `${each}: a`),
    ),
    other: fc.constantFrom(...SIMPLE_FILES),
  });
  const sample = fc.sample(apps, propertyRuns(40, 3));
  let count = 0;
  for (const app of sample) count += Number(await isPredicted(app));
  expect(count).toBeGreaterThan(sample.length / 3);
}, 900_000);
