import { expect, test } from '@jest/globals';
import { helmInputs } from '../../src/render/helm/inputs.js';
import { chartInputs } from '../../src/render/helm/layout.js';
import { Tree } from '../../src/repo/tree.js';
import { yaml } from '../deployers/objects.js';
import { objectsOf, render } from './run.js';

const metadata = { apiVersion: 'v2', name: 'app', version: '1.0.0' };
const recipe = (values = []) => ({ type: 'helm', chart: { directory: 'app' }, releaseName: 'app', values });
const treeOf = (files) => Tree.of(Object.entries(files));

function chart(expression, files = {}) {
  return {
    'app/Chart.yaml': yaml(metadata),
    'app/values.yaml': 'conf: ""\n',
    'app/templates/a.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: {{ ${expression} | quote }}\n`,
    ...files,
  };
}

test("other environments' values and prose are no inputs of a chart with dependencies", async () => {
  const bystanders = [
    'dev-values.yaml',
    'qa.values.yml',
    'values_x.yaml',
    'README.md.gotmpl',
    'README',
    '_a.gotmpl',
  ];
  const files = chart('1', {
    'app/Chart.yaml': yaml({ ...metadata, dependencies: [{ name: 'db', version: '1.0.0' }] }),
    'app/values.yaml': '# See README and dev-values.yaml\n',
    'app/templates/b.gotmpl': '',
    ...Object.fromEntries(bystanders.map((name) => [`app/${name}`, ''])),
  });
  expect((await helmInputs(treeOf(files), recipe())).sort()).toEqual([
    'app/Chart.yaml',
    'app/templates/a.yaml',
    'app/templates/b.gotmpl',
    'app/values.yaml',
  ]);
});

const READ = '{{ .Files.Get "files/app.conf" }}';

test.each([
  ['a values file', 'tpl .Values.conf .', [{ file: 'prod.yaml' }], 'files/app.conf'],
  ['inline values', 'tpl .Values.conf .', [{ values: { conf: READ } }], 'files/app.conf'],
  ['a name in values', '.Files.Get .Values.conf', [{ set: 'conf=app.gotmpl' }], 'app.gotmpl'],
  ['a format', '.Files.Get (printf "%s-values.yaml" "dev")', [], 'dev-values.yaml'],
])('a file that is read through %s is an input, and Helm sees it', async (_, expression, values, name) => {
  const files = chart(expression, { 'prod.yaml': `conf: '${READ}'\n`, [`app/${name}`]: 'content' });
  expect(await helmInputs(treeOf(files), recipe(values))).toContain(`app/${name}`);
  expect(objectsOf(await render(files, recipe(values)))[0].body.data).toEqual({ a: 'content' });
});

test("a file that one environment reads is the chart's input, but not that of its other targets", async () => {
  const tree = treeOf(chart('1', { 'app/values-prod.yaml': `conf: '${READ}'\n`, 'app/files/app.conf': '' }));
  expect(await chartInputs(tree, 'app')).toContain('app/files/app.conf');
  expect(await helmInputs(tree, recipe())).not.toContain('app/files/app.conf');
});

test.each(['.Values.image.tag', 'index .Values.hosts 0', '.Values.password | b64enc', 'len .Values.hosts'])(
  '%s without its value is incomplete with the defaults, and broken with values',
  async (expression) => {
    const failuresWith = async (values) => (await render(chart(expression), recipe(values))).failures;
    expect(await failuresWith([])).toMatchObject([{ fault: { kind: 'incomplete' }, place: { line: 5 } }]);
    expect(await failuresWith([{ set: 'a=1' }])).toMatchObject([{ fault: { kind: 'broken' } }]);
  },
);
