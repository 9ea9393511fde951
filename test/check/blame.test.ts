import { expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, chart, lineWith, overlay, overlays } from '../support/samples.js';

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
