import { expect, test } from '@jest/globals';
import { holdsUnknown } from '../../src/kubernetes/index.js';
import { checkFiles } from '../support/in-process.js';
import { chart, deployment } from '../support/samples.js';
import { expand, imageOf } from './expansion.js';
import { deployedIds, deployedValues, valuesChart } from './values-chart.js';

test('each customization is laid over the bundle, up to one that matches every cluster', async () => {
  const expansion = await expand({
    ...valuesChart('apps/wiki/chart'),
    'apps/wiki/fleet.yaml': `
defaultNamespace: shop
helm: {chart: chart, values: {a: inline, b: inline}, valuesFiles: [file.yaml]}
targetCustomizations:
  - {name: prod, clusterGroup: prod, namespace: live, helm: {releaseName: wiki, values: {c: prod}}}
  - {name: edge, clusterGroup: edge, doNotDeploy: true}
  - {name: rest, clusterSelector: {}}
  - {name: never, clusterGroup: other}
`,
    'apps/wiki/file.yaml': '{b: file, c: file}',
  });
  expect(deployedIds(expansion)).toHaveLength(2);
  expect(await deployedValues(expansion, 'prod')).toEqual({
    'live/wiki': { a: 'inline', b: 'file', c: 'prod' },
  });
  expect(await deployedValues(expansion, 'rest')).toEqual({
    'shop/apps-wiki': { a: 'inline', b: 'file', c: 'file' },
  });
});

test("a cluster's data are unknown values, and its ConfigMaps are listed", async () => {
  const expansion = await expand({
    ...valuesChart('wiki'),
    'wiki/fleet.yaml':
      'helm:\n  values: {name: "${ .ClusterName }", label: global.fleet.clusterLabels.env}\n  valuesFrom: [{configMapKeyRef: {name: site}}]\n',
  });
  expect(Object.values((await deployedValues(expansion))['default/wiki']).map(holdsUnknown)).toEqual([
    true,
    true,
  ]);
  expect(expansion.target('[unknown]').recipe.reason).toContain('ConfigMap site');
});

test('an overlay patches raw manifests', async () => {
  const expansion = await expand({
    'web/fleet.yaml': 'targetCustomizations: [{name: prod, clusterGroup: prod, yaml: {overlays: [new]}}]\n',
    'web/web.yaml': deployment(),
    'web/overlays/new/web_patch.yaml':
      'spec: {template: {spec: {containers: [{name: app, image: "shop:2.0"}]}}}\n',
  });
  const objects = await Promise.all(
    deployedIds(expansion)
      .sort()
      .map((id) => expansion.object(id)),
  );
  expect(objects.map(imageOf)).toEqual(['shop:1.0', 'shop:2.0']);
});

test("a kustomization patches the chart's output, and is no target of its own", async () => {
  const expansion = await expand({
    ...valuesChart(),
    'wiki/fleet.yaml': 'helm: {chart: ../chart}\nkustomize: {dir: dev}\n',
    'wiki/dev/kustomization.yaml': 'patches: [{path: label.yaml, target: {kind: ConfigMap}}]\n',
    'wiki/dev/label.yaml': '{apiVersion: v1, kind: ConfigMap, metadata: {name: wiki, labels: {tier: dev}}}',
  });
  expect(expansion.ids).toEqual(['wiki/fleet.yaml:Bundle/default/wiki']);
  expect(await deployedValues(expansion)).toEqual({ 'default/wiki': { tier: 'dev' } });
});

test("another tool's fleet.yaml declares nothing", async () => {
  expect(deployedIds(await expand({ 'fleet.yaml': 'hosts: [a]\n' }))).toEqual([]);
});

test.each([
  ['correctDrift: {force: true}', { mode: 'client-side', replace: true }],
  ['helm: {takeOwnership: true}', { mode: 'unknown', chart: true }],
])('an upgrade with %s is applied as %j', async (text, applier) => {
  const expansion = await expand({ ...valuesChart('wiki'), 'wiki/fleet.yaml': text });
  expect(expansion.target('/wiki').applier).toEqual(applier);
});

test.each([
  ['helm: {chart: ../chart, valuesFiles: a.yaml}', 'helm.valuesFiles must be a list'],
  ['helm: {chart: ../chart, values: "a: b"}', 'helm.values must be a mapping'],
  ['targetCustomizations: {name: prod}', 'targetCustomizations must be a list'],
])('a bundle with %s is not checked without what Fleet would refuse', async (text, reason) => {
  const expansion = await expand({ ...valuesChart(), 'wiki/fleet.yaml': text });
  expect(expansion.target(':wiki/fleet.yaml').recipe.reason).toContain(reason);
});

test.each(['helm: {chart: ../chart, valuesFiles: a.yaml}', 'helm: [', '- ['])(
  'a change to %j, which Fleet refuses, fails without uninstalling anything',
  async (text) => {
    const files = { ...chart('chart'), 'wiki/fleet.yaml': 'helm: {chart: ../chart}' };
    const { findings, unchecked } = await checkFiles(files, { 'wiki/fleet.yaml': text });
    expect(findings.filter(({ severity }) => severity !== 'notice')).toEqual([]);
    expect(unchecked).toMatchObject([{ location: { file: 'wiki/fleet.yaml' }, fatal: true }]);
  },
);
