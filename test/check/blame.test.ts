import { expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, brief, chart, lineWith, overlay, overlays } from '../support/samples.js';

const PROD = 'shop/overlays/prod/kustomization.yaml';
const locations = async (folder) =>
  (await report(folder, ['check'])).findings.map(({ location }) => location);

test('the tag in the overlay, among other changed lines', async () => {
  const folder = repository(overlays('shop'));
  folder.write({
    [PROD]: `# now at 1.1\nlabels:\n  - pairs: { version: "1.1" }\n${overlay('prod').replace('1.0', '1.1')}`,
  });
  expect(await locations(folder)).toEqual([lineWith(folder, PROD, 'newTag')]);
});

test('the tag in the values file that counts, not a decoy with the same text', async () => {
  const values = (version) =>
    `docs:\n  image:\n    tag: "${version}"\nother: x\nimage:\n  tag: "${version}"\n`;
  const folder = repository({ ...chart('shop'), 'shop/values-prod.yaml': values('1.0') });
  folder.write({ 'shop/values-prod.yaml': values('1.1') });
  expect(await locations(folder)).toEqual([{ file: 'shop/values-prod.yaml', line: 6 }]);
});

test('the line of the env file behind a hash, without its value', async () => {
  const generators =
    'secretGenerator:\n  - { name: unused, envs: [a.env] }\n  - { name: site, envs: [b.env] }\n';
  const folder = repository({
    ...overlays('shop', { container: '          envFrom: [{ secretRef: { name: site } }]\n' }),
    [PROD]: overlay('prod', generators),
    'shop/overlays/prod/a.env': 'A=1\n',
    'shop/overlays/prod/b.env': '# note\nA=1\nB=old\n',
  });
  folder.write({
    'shop/overlays/prod/a.env': 'A=2\n',
    'shop/overlays/prod/b.env': '# other note\nA=1\nB=hunter2\n',
  });
  const result = await report(folder, ['check']);
  expect(result.findings).toMatchObject([
    { location: { file: 'shop/overlays/prod/b.env', line: 3 }, excerpt: 'B=…' },
  ]);
  expect(JSON.stringify(result)).not.toContain('hunter2');
});

test('each workload of a file gets its own line', async () => {
  const both = (tag) =>
    `${app({ image: `a:${tag}` })}---\n${app({ name: 'worker', image: `a:${tag}`, claimName: 'work', claim: { name: 'work' } })}`;
  const folder = repository({ 'k8s/app.yaml': both('1') });
  folder.write({ 'k8s/app.yaml': both('2') });
  const lines = both('2')
    .split('\n')
    .flatMap((line, at) => (line.includes('image:') ? [at + 1] : []));
  expect((await locations(folder)).map(({ line }) => line)).toEqual(lines);
});

test.each([
  ['plain manifests', { 'shop/app.yaml': app() }, 'app.yaml', 'image:', ['store']],
  ['overlays', overlays('shop'), 'overlays/prod/kustomization.yaml', 'newTag', ['store/overlays/prod']],
  ['a chart', chart('shop'), 'values.yaml', 'tag:', ['store']],
])('moving %s with a new tag is still a rollout', async (_, files, file, text, targets) => {
  const folder = repository(files);
  folder.git('mv', 'shop', 'store');
  expect((await report(folder, ['check'])).findings.every(({ existing }) => existing)).toBe(true);
  folder.replace(`store/${file}`, '1.0', '1.1');
  const errors = (await report(folder, ['check'])).findings.filter(({ existing }) => !existing);
  expect(errors).toMatchObject(
    targets.map((target) => ({
      severity: 'error',
      target,
      location: lineWith(folder, `store/${file}`, text),
    })),
  );
});

test('a workload keeps its past when it moves to another renderer, and a new overlay has none', async () => {
  const folder = repository({ 'k8s/app.yaml': app(), ...overlays('shop') });
  folder.commit({ k8s: null, ...chart('chart'), 'shop/overlays/edge/kustomization.yaml': overlay('edge') });
  folder.replace('chart/values.yaml', '1.0', '1.1');
  expect(brief(await report(folder, ['check']))).toEqual([
    'error rollout-deadlock chart',
    'warning rollout-deadlock shop/overlays/edge',
  ]);
});
