import { expect, test } from '@jest/globals';
import { archiveOf } from '../support/chart-servers.js';
import { expand } from './expansion.js';
import { yaml } from './objects.js';
import { deployedValues, valuesChart } from './values-chart.js';

const metadata = { name: 'wiki', namespace: 'kube-system' };
const object = (kind, spec) => ({ apiVersion: 'helm.cattle.io/v1', kind, metadata, spec });
const chartContent = archiveOf(valuesChart()).toString('base64');

test('a HelmChartConfig beats the values of its HelmChart, and "set" beats both', async () => {
  const expansion = await expand({
    'manifests/wiki.yaml': yaml(
      object('HelmChart', {
        chartContent,
        valuesContent: '{a: content, b: content}',
        values: { b: 'values', c: 'values' },
        valuesSecrets: [{ name: 'wiki', keys: ['more'] }],
        set: { e: 'x,y', number: 1, text: '1', flag: 'true' },
      }),
      object('HelmChartConfig', { valuesContent: '{d: config, e: config}' }),
      { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { more: '{c: secret, d: secret}' } },
    ),
  });
  expect(await deployedValues(expansion)).toEqual({
    'kube-system/wiki': {
      a: 'content',
      b: 'values',
      c: 'secret',
      d: 'config',
      e: 'x,y',
      number: 1,
      text: '1',
      flag: true,
    },
  });
});

test.each([
  [object('HelmChartConfig', { valuesContent: 'a: b' }), 'ships with k3s'],
  [
    object('HelmChart', { chart: 'https://%{KUBERNETES_API}%/static/charts/a.tgz' }),
    'Give "repo" and "chart"',
  ],
  [object('HelmChart', { chartContent, valuesContent: { a: 'b' } }), 'spec.valuesContent must be text'],
  [object('HelmChart', { chartContent, set: [{ a: 'b' }] }), 'spec.set must be a mapping'],
  [object('HelmChart', { chartContent: 'YQ==' }), 'the embedded chart cannot be used'],
])('says why it cannot render: %#', async (resource, reason) => {
  const { failures } = await (await expand({ 'manifests/wiki.yaml': yaml(resource) })).render('/wiki');
  expect(failures.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  [':1.2.0_build.3', '1.2.0+build.3'],
  [`@sha256:${'a'.repeat(64)}`, `sha256:${'a'.repeat(64)}`],
  [`:1.2.0@sha256:${'a'.repeat(64)}`, `sha256:${'a'.repeat(64)}`],
  ['', '*'],
])('the address of a chart may end in %j', async (ending, version) => {
  const resource = object('HelmChart', { chart: `oci://registry.invalid:5000/charts/wiki${ending}` });
  const { recipe } = (await expand({ 'manifests/wiki.yaml': yaml(resource) })).target('/wiki');
  expect(recipe.chart).toEqual({ repository: 'oci://registry.invalid:5000/charts', name: 'wiki', version });
});
