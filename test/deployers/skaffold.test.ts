import { expect, test } from '@jest/globals';
import { holdsUnknown } from '../../src/kubernetes/index.js';
import { expand } from './expansion.js';
import { deployedIds, deployedValues, valuesChart } from './values-chart.js';

const withConfig = (config, files = {}) =>
  expand({
    ...valuesChart(),
    'skaffold.yaml': `apiVersion: skaffold/v4beta11\nkind: Config\n${config}`,
    ...files,
  });

test("values are laid in skaffold's order, and a built image is unknown", async () => {
  const config = `
deploy:
  helm:
    releases:
      - name: wiki
        chartPath: chart
        setFiles: {e: note.txt}
        setValueTemplates: {d: template, e: template, tag: "{{ .IMAGE_TAG_wiki }}"}
        setValues: {c: set, d: set, deep: {list: [1]}}
        overrides: {b: override, c: override}
        valuesFiles: [file.yaml]
`;
  const expansion = await withConfig(config, { 'file.yaml': '{a: file, b: file}', 'note.txt': 'note' });
  const { tag, ...rest } = (await deployedValues(expansion))['default/wiki'];
  expect(rest).toEqual({ a: 'file', b: 'override', c: 'set', d: 'template', e: 'note', deep: { list: [1] } });
  expect(holdsUnknown(tag)).toBe(true);
});

test('a profile replaces the releases or patches them', async () => {
  const expansion = await withConfig(`
deploy: {helm: {releases: [{name: wiki, chartPath: chart, setValues: {a: own, b: own}}]}}
profiles:
  - {name: replaced, deploy: {helm: {releases: [{name: other, chartPath: chart}]}}}
  - {name: patched, patches: [{path: /deploy/helm/releases/0/setValues/a, value: patched}]}
  - {name: built, build: {local: {push: false}}}
  - {name: wrong, patches: [{path: /deploy/helm/releases/3/name, value: a}]}
`);
  expect(deployedIds(expansion)).toHaveLength(4);
  expect(await deployedValues(expansion, 'replaced')).toEqual({ 'default/other': {} });
  expect(await deployedValues(expansion, 'patched')).toEqual({ 'default/wiki': { a: 'patched', b: 'own' } });
  expect(expansion.target('@wrong:skaffold.yaml').recipe.reason).toContain(
    'releases/3/name, which does not exist',
  );
});

test('kubectl applies a chart that skaffold only renders', async () => {
  const expansion = await withConfig('manifests: {helm: {releases: [{name: wiki, chartPath: chart}]}}');
  expect(expansion.target('/wiki').applier).toEqual({ mode: 'client-side' });
});

test('the Helm deployer installs the releases of "manifests" in place of its own', async () => {
  const expansion = await withConfig(`
manifests: {helm: {releases: [{name: wiki, chartPath: chart}]}}
deploy: {helm: {releases: [{name: other, chartPath: chart}], flags: {upgrade: [--set=a=b]}}}
`);
  expect(deployedIds(expansion)).toEqual(['skaffold.yaml:Release/default/wiki']);
});

test.each([
  ['deploy', 'chartPath: chart', false],
  ['deploy', 'chartPath: chart, upgradeOnChange: false', true],
  ['deploy', 'remoteChart: web/wiki', true],
  ['deploy', 'remoteChart: web/wiki, upgradeOnChange: true', false],
  ['manifests', 'remoteChart: web/wiki', false],
])('under %s, whether a release with %s is never upgraded is %s', async (section, fields, isLeft) => {
  const expansion = await withConfig(`${section}: {helm: {releases: [{name: wiki, ${fields}}]}}`);
  expect(expansion.target('/wiki').lenient?.includes('does not upgrade') ?? false).toBe(isLeft);
});

test.each([
  ['{name: wiki}', 'deploy.helm.releases must be a list'],
  ['[{name: wiki, chartPath: chart, valuesFiles: a.yaml}]', 'releases[0].valuesFiles must be a list'],
  ['[{name: wiki, chartPath: chart, setValues: [a=b]}]', 'releases[0].setValues must be a mapping'],
])('the releases %s are not checked without what skaffold would refuse', async (releases, reason) => {
  const expansion = await withConfig(`deploy: {helm: {releases: ${releases}}}`);
  expect(expansion.target(':skaffold.yaml').recipe.reason).toContain(reason);
});

test('a config may be indented, with its keys in quotes', async () => {
  const text =
    '  "apiVersion": skaffold/v3\n  "deploy": {helm: {releases: [{name: wiki, chartPath: chart}]}}\n';
  const expansion = await expand({ ...valuesChart(), 'skaffold.yaml': text });
  expect(deployedIds(expansion)).toEqual(['skaffold.yaml:Release/default/wiki']);
});
