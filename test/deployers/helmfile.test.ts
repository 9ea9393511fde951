// What helmfile itself cannot be asked about. The rest is in helmfile-parity.test.ts.
import { describe, expect, test } from '@jest/globals';
import { holdsUnknown, unknownValue } from '../../src/kubernetes/index.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { chart } from '../support/samples.js';
import { expand } from './expansion.js';
import { deployedIds, deployedValues, valuesChart } from './values-chart.js';

const withRelease = (fields, files = {}, top = '') =>
  expand({ ...valuesChart(), 'helmfile.yaml': `${top}releases: [{name: a, ${fields}}]\n`, ...files });

test('secrets, variables and the output of a program are unknown values', async () => {
  const expansion = await withRelease('chart: ./chart, values: [v.gotmpl], secrets: [s.yaml]', {
    'v.gotmpl': `variable: {{ requiredEnv "PATH" | quote }}
output: {{ exec "pass" (list "db") | trim | b64enc }}
stored: ref+vault://db#/password
`,
    's.yaml': 'secret: ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]\nsops: {mac: a, version: 3.9.0}\n',
  });
  const values = (await deployedValues(expansion))['default/a'];
  expect(Object.keys(values).filter((key) => holdsUnknown(values[key]))).toEqual([
    'output',
    'secret',
    'stored',
    'variable',
  ]);
});

test('a helmfile from before version 1 may use the values of its own environments as .StateValues', async () => {
  const expansion = await withRelease(
    'chart: ./chart, values: [{a: "{{ .StateValues.size }}"}]',
    {},
    'environments: {default: {values: [{size: large}]}}\n',
  );
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { a: 'large' } });
});

test('an entry of "env" gives an unknown value, which beats "set"', async () => {
  const expansion = await withRelease(
    'chart: ./chart, set: [{name: a, value: b}], env: [{name: a, value: TAG}]',
  );
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { a: unknownValue('TAG') } });
});

test('a release is checked without a secrets file that is kept elsewhere', async () => {
  const expansion = await withRelease('chart: ./chart, values: [{count: 1}], secrets: [private/s.yaml]');
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { count: 1 } });
});

test('a switch from the environment is checked with its default, and also listed', async () => {
  const expansion = await withRelease('chart: ./chart, values: [v.gotmpl]', {
    'v.gotmpl': 'count: {{ env "COUNT" | default "2" }}',
  });
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { count: 2 } });
  expect(expansion.target('/a').lenient).toContain('COUNT');
  expect(expansion.target('[unknown]').recipe.reason).toContain('checked without that');
});

test.each([
  ['chart: ./chart, values: [branch.gotmpl]', 'depends on the value of CI', false],
  ['chart: ./chart, values: ["https://example.invalid/v.yaml"]', 'is not fetched', false],
  ['chart: ./chart, values: [../v.yaml]', 'leaves the repository', false],
  ['chart: ./chart, postRenderer: ./edit', 'is never run', false],
  ['chart: "git::https://example.invalid/a.git@chart"', 'another repository', false],
  ['chart: ./chart, values: [none.yaml]', 'none.yaml does not exist', true],
  ['chart: ./chart, values: [open.gotmpl]', 'Correct it', true],
  ['chart: ./chart, inherit: [{template: none}]', '"none", which is not defined', true],
])('%s is not resolved', async (fields, reason, broken) => {
  const files = { 'branch.gotmpl': '{{ if env "CI" }}a: b{{ end }}', 'open.gotmpl': '{{ if true }}' };
  expect((await withRelease(fields, files)).target('/a').recipe).toMatchObject({
    type: 'opaque',
    reason: expect.stringContaining(reason),
    broken,
  });
});

test.each([
  [
    'chart: web/wiki, version: 1.10',
    { repository: 'https://example.invalid', name: 'wiki', version: '1.10' },
  ],
  ['chart: web/locked, version: ~2.0', { name: 'locked', version: '2.0.3' }],
  ['chart: registry/wiki, version: 1.0.0', { repository: 'oci://example.invalid/charts', name: 'wiki' }],
  ['chart: "oci://example.invalid/charts/wiki:3.0.0"', { name: 'wiki', version: '3.0.0' }],
])('%s names a published chart', async (fields, chart) => {
  const top =
    'repositories: [{name: web, url: "https://example.invalid"}, {name: registry, url: example.invalid/charts, oci: true}]\n';
  const lock = 'dependencies: [{name: locked, repository: "https://example.invalid", version: 2.0.3}]\n';
  expect((await withRelease(fields, { 'helmfile.lock': lock }, top)).target('/a').recipe.chart).toMatchObject(
    chart,
  );
});

test('a helmfile that takes any environment is checked in those that have a values file', async () => {
  const expansion = await expand({
    ...valuesChart(),
    'helmfile.yaml.gotmpl':
      'environments:\n  {{ .Environment.Name }}:\n    values: [env/{{ .Environment.Name }}.yaml]\n---\nreleases: [{name: a, chart: ./chart}]\n',
    'env/prod.yaml': 'a: 1\n',
    'env/test.yaml': 'a: 2\n',
  });
  expect(deployedIds(expansion)).toEqual([
    'helmfile.yaml@prod:Release/default/a',
    'helmfile.yaml@test:Release/default/a',
  ]);
});

test('a helmfile from before version 1 is a template that sees its own environments', async () => {
  const top = 'environments: {default: {values: [{tag: own}]}}\n';
  const expansion = await withRelease('chart: ./chart, values: [{tag: {{ .Values.tag }} }]', {}, top);
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { tag: 'own' } });
});

test("syncArgs come before a release's own values", async () => {
  const top = 'helmDefaults: {syncArgs: ["--set a=sync,b=sync"]}\n';
  const expansion = await withRelease('chart: ./chart, set: [{name: a, value: own}]', {}, top);
  expect(await deployedValues(expansion)).toEqual({ 'default/a': { a: 'own', b: 'sync' } });
});

test('a flag for Helm that is not followed leaves the release unchecked', async () => {
  const expansion = await withRelease('chart: ./chart', {}, 'helmDefaults: {args: [--set-file=a=b]}\n');
  expect(expansion.target('/a').recipe).toMatchObject({ type: 'opaque', broken: false });
});

test.each([
  ['force: true', '', true],
  ['wait: true', 'helmDefaults: {args: [--force]}\n', true],
  ['force: false', 'helmDefaults: {force: true}\n', undefined],
])('with %s and %j, whether objects are replaced is %s', async (field, top, replace) => {
  expect((await withRelease(`chart: ./chart, ${field}`, {}, top)).target('/a').applier.replace).toBe(replace);
});

describe.each(['reuseValues: true', 'syncArgs: [--reuse-values]'])('a release with %s', (setting) => {
  const files = {
    ...chart('wiki'),
    'helmfile.yaml': `helmDefaults: {${setting}}
releases: [{name: a, chart: ./wiki, values: [v.yaml], set: [{name: more, value: b}]}]
`,
    'v.yaml': 'image: {tag: old, repository: wiki}\n',
  };
  const outcome = async (file, from, to) => {
    const { findings, unchecked } = await checkFiles(files, replacing(files, file, from, to));
    return [findings.some(({ severity }) => severity === 'error'), unchecked.map(({ reason }) => reason)];
  };

  test('is judged as any other when a value is set', async () => {
    expect(await outcome('v.yaml', 'old', 'new')).toEqual([true, []]);
  });

  test.each([
    ['v.yaml', 'tag: old, ', ''],
    ['helmfile.yaml', '{name: more, value: b}', ''],
    ['wiki/values.yaml', '1.0', '2.0'],
  ])('is listed when it may keep a value that %s loses', async (...edit) => {
    expect(await outcome(...edit)).toEqual([false, [expect.stringContaining('reuseValues')]]);
  });
});
