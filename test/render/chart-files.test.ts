import { expect, test } from '@jest/globals';
import { loadedFiles, mayReadFiles } from '../../src/render/helm/chart-files.js';
import { helmInputs } from '../../src/render/helm/inputs.js';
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
  ['a computed path', '.Files.Get (printf "%s/%s" "values" "live")', [], 'values/live'],
  ['prose', '.Files.Get (print "READ" "ME" ".m" "d")', [], 'README.md'],
])('Helm sees a file that is read through %s', async (_, expression, values, name) => {
  const files = chart(expression, { 'prod.yaml': `conf: '${READ}'\n`, [`app/${name}`]: 'content' });
  expect(objectsOf(await render(files, recipe(values)))[0].body.data).toEqual({ a: 'content' });
});

test.each([
  ['{{ .Files.Get "a" }}', true],
  ['{{ index . "Files" }}', true],
  ['{{ toYaml . | sha256sum }}', true],
  ['{{ with .Values.a }}{{ toJson $ }}{{ end }}', true],
  ['{{ with .Values.a }}{{ toYaml . }}{{ end }}', false],
  ['{{ range .Values.a }}{{ . | quote }}{{ end }}{{ include "a" . | quote }}', false],
])('whether %s may read files is %s', (text, expected) => {
  expect(mayReadFiles(text)).toBe(expected);
});

test.each([
  ['big/\n# a\n*.bak\n', ['a.bak', 'docs/big', 'docs/notes']],
  ['big\n/notes\n', ['a.bak', 'docs/notes']],
  ['docs/notes\n', ['a.bak', 'big/a', 'docs/big']],
  ['big\n!big/a\n', ['a.bak', 'big/a', 'docs/big', 'docs/notes']],
])('the scratch copy leaves out only what Helm surely ignores under %j', async (rules, kept) => {
  const names = ['a.bak', 'big/a', 'docs/big', 'docs/notes'];
  const tree = treeOf({
    'app/.helmignore': rules,
    ...Object.fromEntries(names.map((name) => [`app/${name}`, ''])),
  });
  expect(await loadedFiles(tree, 'app')).toEqual(['.helmignore', ...kept].map((name) => `app/${name}`));
});

test.each(['.Values.image.tag', 'index .Values.hosts 0', '.Values.password | b64enc', 'len .Values.hosts'])(
  '%s without its value is incomplete with the defaults, and broken with values',
  async (expression) => {
    const failuresWith = async (values) => (await render(chart(expression), recipe(values))).failures;
    expect(await failuresWith([])).toMatchObject([{ fault: { kind: 'incomplete' }, place: { line: 5 } }]);
    expect(await failuresWith([{ set: 'a=1' }])).toMatchObject([{ fault: { kind: 'broken' } }]);
  },
);
