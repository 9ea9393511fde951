import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { configJsonSchema } from '../src/config/schema.js';
import { readDocuments } from '../src/yaml/read.js';
import { projectRoot } from './support/bundle.js';
import { cli, report } from './support/cli.js';
import { repository } from './support/repository.js';
import { app, chart, overlays } from './support/samples.js';

const project = { root: projectRoot };
const read = (page) => readFileSync(join(projectRoot, page), 'utf8');
const pages = readdirSync(join(projectRoot, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, body]) => body);

test("the README's first command prints the finding that it shows", async () => {
  const args = /^node dist\/cli\/index\.js (.*?) +#/.exec(blocks('README.md', 'sh')[0])[1].split(' ');
  const { stdout, exitCode } = await cli(project, args);
  expect(exitCode).toBe(1);
  for (const part of blocks('README.md', 'text')[0].split('  …\n')) expect(stdout).toContain(part);
});

test('the README lists every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test.each(['README.md', ...pages])('the links and source paths in %s lead somewhere', (page) => {
  const anchorsOf = (file) =>
    (read(file).match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(join(projectRoot, file)) || (anchor && !anchorsOf(file).includes(anchor));
    },
  );
  const paths = read(page).match(/(?<=`)(src|test|scripts|fixtures)\/[a-z/.-]+(?=`)/g) ?? [];
  expect([
    ...broken.map(([link]) => link),
    ...paths.filter((path) => !existsSync(join(projectRoot, path))),
  ]).toEqual([]);
});

test('the example config does what its page says', async () => {
  const folder = repository({
    '.rwo-guard.yaml': blocks('docs/configuration.md', 'yaml')[0],
    ...chart('charts/wiki'),
    'environments/live.yaml': 'a: 1\n',
    ...overlays('deploy/api'),
    'deploy/api/overlays/live/kustomization.yaml': 'resources: [../../base]\n',
    'deploy/edge/more/app.yaml': app(),
    'samples/app.yaml': app(),
  });
  const { findings } = await report(folder, ['audit']);
  const verdicts = Object.fromEntries(findings.map(({ target, rule }) => [target, rule]));
  expect(verdicts).toMatchObject({
    'charts/wiki[environments/live.yaml]': 'rollout-deadlock',
    'deploy/edge': 'rollout-overlap',
  });
  expect(verdicts).not.toHaveProperty('samples');
});

test('every config key, command and flag is documented', async () => {
  const keys = [
    ...JSON.stringify(configJsonSchema()).matchAll(/"(\w+)":\{(?:"[^"]+":[^{}]*?)?"description"/g),
  ].map(([, key]) => key);
  expect(keys).toContain('rollsWhen');
  expect(keys.filter((key) => !new RegExp(`[\`.]${key}\``).test(read('docs/configuration.md')))).toEqual([]);
  const commands = (await cli(project, ['--help'])).stdout
    .split('Commands:')[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  const helps = await Promise.all(commands.map((command) => cli(project, [command, '--help'])));
  const flags = new Set(helps.flatMap(({ stdout }) => stdout.match(/--(?!help)[a-z-]+/g) ?? []));
  expect([...commands, ...flags].filter((word) => !read('docs/cli.md').includes(word))).toEqual([]);
});

test("the pre-commit hook's command stops a staged bump", async () => {
  const [[hook]] = readDocuments(read('.pre-commit-hooks.yaml'));
  const folder = repository({ 'app.yaml': app() });
  folder.replace('app.yaml', '1.0', '1.1');
  folder.git('add', '.');
  expect((await cli(folder, hook.entry.split(' ').slice(1))).exitCode).toBe(1);
});
