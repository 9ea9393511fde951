import { describe, expect, test } from '@jest/globals';
import { scratchFolder } from '../support/repository.js';
import {
  chart,
  claim,
  cronJob,
  applyFix,
  deployment,
  documents,
  indented,
  inspect,
  kustomize,
  LIMITS,
  RECREATE,
  strategies,
  ZERO_SURGE,
} from './support.js';

const base = (options) => ({
  'base/kustomization.yaml': 'resources: [app.yaml]\n',
  'base/app.yaml': deployment(options),
});
const overlay = (name, more = '', mode = 'ReadWriteOnce') => ({
  [`${name}/kustomization.yaml`]: `namespace: ${name}\nresources:\n- ../base\n- claim.yaml\n${more}`,
  [`${name}/claim.yaml`]: claim('data', mode),
});
const safeOverlay = overlay('dev', '', 'ReadWriteMany');
const mergePatch = (spec) => `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n${spec}`;
const jsonPatch = (steps) =>
  `patches:\n- target: {kind: Deployment, name: web}\n  patch: |-\n${indented(steps, 4)}`;
const strategiesOf = (folder, directory) => strategies(kustomize(folder, directory));

describe('with no patch of the strategy', () => {
  test('the base is edited if every overlay has the hazard, by one patch', async () => {
    const { folder, files, findings, patch } = await applyFix({
      ...base(),
      ...overlay('prod', 'namePrefix: eu-\n'),
      ...overlay('stage'),
    });
    expect(files).toEqual(['base/app.yaml']);
    expect(findings.map(({ fixes }) => fixes[0].patch)).toEqual([patch, patch]);
    expect(findings[0].fixes[0].cost).toContain('Deployment `stage/web` in `stage`');
    expect(strategiesOf(folder, 'prod')).toEqual({ 'eu-web': RECREATE });
  });

  test('the base is edited for a hazard that the change sets off in only one of its overlays', async () => {
    const files = { ...base(), ...overlay('prod'), ...overlay('stage') };
    const bumped = overlay('prod', 'images:\n- {name: shop, newTag: "1.1"}\n');
    const report = await applyFix({ ...files, ...bumped }, { base: scratchFolder(files) });
    expect(report.files).toEqual(['base/app.yaml']);
  });

  test('an overlay gets a patch if another is safe, through prefixes and suffixes', async () => {
    const { folder, files } = await applyFix({
      ...base({ spec: LIMITS }),
      'base/kustomization.yaml': 'namePrefix: shop-\nresources: [app.yaml]\n',
      ...overlay('prod', 'nameSuffix: -eu\n'),
      ...safeOverlay,
    });
    expect(files).toEqual(['prod/kustomization.yaml']);
    expect(strategiesOf(folder, 'prod')).toEqual({ 'shop-web-eu': RECREATE });
    expect(strategiesOf(folder, 'dev')['shop-web'].type).toBe('RollingUpdate');
  });

  test("the patch joins the overlay's list, and a second patch joins it too", async () => {
    const { folder } = await applyFix({
      'base/kustomization.yaml': 'resources: [app.yaml]\n',
      'base/app.yaml': documents(deployment(), deployment({ name: 'web-jobs', claimName: 'logs' })),
      ...overlay('prod', 'patches:\n- target: {kind: Service}\n  patch: "- {op: remove, path: /spec}"\n'),
      'prod/claim.yaml': documents(claim(), claim('logs')),
      ...safeOverlay,
      'dev/claim.yaml': documents(claim('data', 'ReadWriteMany'), claim('logs', 'ReadWriteMany')),
    });
    expect(folder.read('prod/kustomization.yaml').match(/^patches:/gm)).toHaveLength(1);
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE, 'web-jobs': RECREATE });
  });

  test('of two copies of a base, only the one with the hazard is patched', async () => {
    const copy = (name, mode) => overlay(name, `namePrefix: ${name}-\n`, mode);
    const { folder } = await applyFix({
      ...base(),
      ...copy('blue'),
      ...copy('green', 'ReadWriteMany'),
      'all/kustomization.yaml': 'resources: [../blue, ../green]\n',
    });
    expect(strategiesOf(folder, 'all')).toEqual({ 'blue-web': RECREATE, 'green-web': undefined });
  });

  test('the component that mounts the claim gets the strategy', async () => {
    const volume =
      '  template:\n    spec:\n      containers:\n        - {name: app, volumeMounts: [{name: data, mountPath: /data}]}\n      volumes:\n        - {name: data, persistentVolumeClaim: {claimName: data}}\n';
    const { folder, files } = await applyFix({
      ...base({ claimName: '' }),
      'storage/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n- path: volume.yaml\n',
      'storage/volume.yaml': mergePatch(volume),
      ...overlay('prod', 'components: [../storage]\n'),
      ...overlay('dev'),
    });
    expect(files).toEqual(['storage/volume.yaml']);
    expect([strategiesOf(folder, 'prod'), strategiesOf(folder, 'dev')]).toEqual([
      { web: RECREATE },
      { web: undefined },
    ]);
  });

  test('a CronJob gets its affinity in the overlay that has the hazard', async () => {
    const { folder } = await applyFix({
      ...base(),
      'base/app.yaml': documents(deployment({ spec: '  strategy: {type: Recreate}\n' }), cronJob()),
      ...overlay('prod'),
      ...safeOverlay,
    });
    const affinity = (directory) =>
      kustomize(folder, directory).find(({ kind }) => kind === 'CronJob').spec.jobTemplate.spec.template.spec
        .affinity;
    expect([affinity('prod'), affinity('dev')]).toEqual([{ podAffinity: expect.anything() }, undefined]);
  });
});

describe('a patch that sets the strategy is the one edited', () => {
  const withPatchFile = (baseSpec) => ({
    ...base({ spec: baseSpec }),
    ...overlay('prod', 'patchesStrategicMerge: [rolling.yaml]\n'),
    'prod/rolling.yaml': mergePatch(LIMITS),
  });

  test('a strategic merge loses its limits', async () => {
    const { folder, files } = await applyFix(withPatchFile(''));
    expect(files).toEqual(['prod/rolling.yaml']);
    expect(folder.read('prod/rolling.yaml')).toBe(mergePatch('  strategy:\n    type: Recreate\n'));
  });

  test("a strategic merge nulls the base's limits", async () => {
    const { folder } = await applyFix(withPatchFile(LIMITS));
    expect(folder.read('prod/rolling.yaml')).toBe(
      mergePatch('  strategy:\n    type: Recreate\n    rollingUpdate: null\n'),
    );
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE });
  });

  test('a merge that replaces the strategy needs no null', async () => {
    const replacing = (spec) => mergePatch(spec.replace('    type', '    $patch: replace\n    type'));
    const { folder } = await applyFix({ ...withPatchFile(LIMITS), 'prod/rolling.yaml': replacing(LIMITS) });
    expect(folder.read('prod/rolling.yaml')).toBe(replacing('  strategy:\n    type: Recreate\n'));
  });

  test('an inline merge is edited line by line', async () => {
    const inline = `patches:\n- patch: |\n${indented(mergePatch('  strategy:\n    type: RollingUpdate # on purpose\n'), 4)}`;
    const { changes } = await applyFix({ ...base(), ...overlay('prod', inline) });
    expect(changes).toEqual([
      '-        type: RollingUpdate # on purpose',
      '+        type: Recreate # on purpose',
    ]);
  });

  test('a JSON 6902 value is edited', async () => {
    const steps =
      '- op: add\n  path: /spec/strategy\n  value:\n    type: RollingUpdate\n    rollingUpdate: {maxUnavailable: 0}\n';
    const { folder, changes } = await applyFix({ ...base(), ...overlay('prod', jsonPatch(steps)) });
    expect(changes).toHaveLength(3);
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE });
  });

  test('a JSON 6902 step inside the limits goes with them', async () => {
    const steps =
      '# one at a time\n- op: replace\n  path: /spec/replicas\n  value: 1\n- op: replace\n  path: /spec/strategy/rollingUpdate/maxSurge\n  value: 2\n';
    const { folder } = await applyFix({ ...base({ spec: LIMITS }), ...overlay('prod', jsonPatch(steps)) });
    expect(folder.read('prod/kustomization.yaml')).toContain('# one at a time');
    expect(folder.read('prod/kustomization.yaml')).not.toContain('maxSurge');
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE });
  });

  test('a JSON 6902 file gets zero surge', async () => {
    const { folder, files } = await applyFix(
      {
        ...base(),
        ...overlay(
          'prod',
          'patchesJson6902:\n- path: p.json\n  target: {group: apps, version: v1, kind: Deployment, name: web}\n',
        ),
        'prod/p.json': '[{"op": "add", "path": "/spec/strategy", "value": {"type": "RollingUpdate"}}]\n',
      },
      { apply: 'server-side' },
    );
    expect(files).toEqual(['prod/p.json']);
    expect(JSON.parse(folder.read('prod/p.json'))[0].value.rollingUpdate).toEqual(ZERO_SURGE);
  });

  const SURGE = { op: 'replace', path: '/spec/strategy/rollingUpdate/maxSurge', value: 2 };
  test.each([
    ['on one line', JSON.stringify([SURGE]), 1],
    ['with a step on each line', `[\n  ${JSON.stringify(SURGE)}\n]`, 4],
    ['spread out', JSON.stringify([SURGE], null, 2), 11],
  ])('a JSON 6902 file in JSON %s stays so when a step goes', async (_, text, lines) => {
    const { folder, files } = await applyFix({
      ...base({ spec: LIMITS }),
      ...overlay('prod', 'patchesJson6902:\n- {path: p.json, target: {kind: Deployment, name: web}}\n'),
      'prod/p.json': text,
    });
    expect(files).toEqual(['prod/p.json']);
    expect(JSON.parse(folder.read('prod/p.json'))).toHaveLength(2);
    expect(folder.read('prod/p.json').split('\n')).toHaveLength(lines);
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE });
  });

  const ROLL = '- {op: add, path: /spec/strategy, value: {type: RollingUpdate}}\n';
  const transformer = (kind, rest) => `apiVersion: builtin\nkind: ${kind}\nmetadata: {name: roll}\n${rest}`;
  const forAll = transformer('PatchTransformer', `target: {kind: Deployment}\npatch: |\n  ${ROLL}`);
  const IN_FILE = 'transformers:\n- t.yaml\n';
  test.each([
    ['in a file', IN_FILE, { 'prod/t.yaml': forAll }, 'prod/t.yaml'],
    ['inline', `transformers:\n- |\n${indented(forAll, 2)}`, {}, 'prod/kustomization.yaml'],
    [
      'that names files',
      IN_FILE,
      {
        'prod/t.yaml': transformer('PatchStrategicMergeTransformer', 'paths: [p.yaml]\n'),
        'prod/p.yaml': mergePatch(LIMITS),
      },
      'prod/p.yaml',
    ],
  ])('the patch of a transformer %s is edited', async (_, more, others, edited) => {
    const { folder, files, changes } = await applyFix({ ...base(), ...overlay('prod', more), ...others });
    expect(files).toEqual([edited]);
    expect(changes[0]).toMatch(/^-.*RollingUpdate/);
    expect(strategiesOf(folder, 'prod')).toEqual({ web: RECREATE });
  });

  test('a transformer that also serves a safe Deployment is followed by new ones', async () => {
    const { folder } = await applyFix({
      ...base(),
      'base/app.yaml': documents(
        deployment(),
        deployment({ name: 'api', claimName: '' }),
        deployment({ name: 'db', claimName: 'rows' }),
        claim('rows'),
      ),
      ...overlay('prod', `namePrefix: eu-\n${IN_FILE}`),
      'prod/t.yaml': forAll,
    });
    expect(strategiesOf(folder, 'prod')).toEqual({
      'eu-web': RECREATE,
      'eu-db': RECREATE,
      'eu-api': { type: 'RollingUpdate' },
    });
  });

  test('unless it also serves a safe Deployment', async () => {
    const { folder } = await applyFix({
      ...base(),
      'base/app.yaml': documents(deployment(), deployment({ name: 'api', claimName: '' })),
      ...overlay('prod', 'patches:\n- {path: rolling.yaml, target: {kind: Deployment}}\n'),
      'prod/rolling.yaml': mergePatch(LIMITS),
    });
    expect(strategiesOf(folder, 'prod')).toEqual({
      web: RECREATE,
      api: expect.objectContaining({ type: 'RollingUpdate' }),
    });
  });
});

describe('a chart under helmCharts', () => {
  const inflated = (values) => ({
    ...chart(
      values,
      { 'app.yaml': deployment({ spec: '  strategy: {{ toJson .Values.strategy }}\n' }) },
      { folder: 'prod/charts/shop' },
    ),
    'prod/kustomization.yaml': 'helmCharts:\n- name: shop\n  releaseName: shop\n',
  });

  test.each([
    ['inline values', 'strategy: {}\n', '+  valuesInline:'],
    [
      'a patch where a default would need a null',
      'strategy: {rollingUpdate: {maxUnavailable: 0}}\n',
      '+patches:',
    ],
  ])('gets %s', async (_, values, first) => {
    const { folder, changes } = await applyFix(inflated(values), { paths: ['prod'] });
    expect(changes[0]).toBe(first);
    expect(strategies(kustomize(folder, 'prod', '--enable-helm'))).toEqual({ web: RECREATE });
  });
});

test('a base that many safe overlays share is not rendered again for each', async () => {
  const safe = Array.from({ length: 12 }, (_, index) => overlay(`dev${index}`, '', 'ReadWriteMany'));
  const folder = scratchFolder(Object.assign(base(), overlay('prod'), ...safe));
  const { findings, renders } = await inspect(folder, { paths: ['prod'] });
  expect(findings[0].fixes[0].location.file).toBe('prod/kustomization.yaml');
  expect(renders).toBeGreaterThan(1);
  // The overlay before and after its patch, and one batch of readers.
  expect(renders).toBeLessThanOrEqual(6);
});
