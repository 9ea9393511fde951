import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { accessSync, constants, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { configJsonSchema } from '../src/config/schema.js';
import { parseConfig } from '../src/config/validate.js';
import { bundled, projectRoot } from './support/bundle.js';
import { cli, report } from './support/cli.js';
import { repository, scratchFolder } from './support/repository.js';
import { app, chart } from './support/samples.js';
import { shell } from './support/shell.js';

const project = { root: projectRoot };
const read = (page) => readFileSync(join(projectRoot, page), 'utf8');
const pages = readdirSync(join(projectRoot, 'docs'), { recursive: true })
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

test.each(['README.md', 'CHANGELOG.md', ...pages])(
  'the links and source paths in %s lead somewhere',
  (page) => {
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
  },
);

test('the example config does what its page says', async () => {
  const folder = repository({
    '.rwo-guard.yaml': blocks('docs/configuration.md', 'yaml')[0],
    ...chart('charts/wiki'),
    'environments/live.yaml': 'a: 1\n',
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

test('every config on that page is valid', () => {
  const configs = blocks('docs/configuration.md', 'yaml');
  expect(configs.length).toBeGreaterThan(3);
  for (const text of configs) expect(parseConfig(text, 'configuration.md')).toEqual(parse(text));
});

test('the recipe for other CI systems fails the job and leaves a comment to post', async () => {
  const origin = repository({ 'app.yaml': app() });
  origin.commit({ 'app.yaml': app({ image: 'shop:1.1' }) });
  const clone = scratchFolder();
  clone.git('clone', '-q', '--single-branch', '--branch', 'change', origin.root, '.');
  const recipe = blocks('docs/cli.md', 'sh').find((text) => text.includes('TARGET_BRANCH'));
  expect((await shell(clone.root, `TARGET_BRANCH=main\n${recipe}`)).exitCode).toBe(1);
  expect(readFileSync(clone.path('rwo-guard.md'), 'utf8')).toContain('can hang on this rollout');
});

test('every config key, command and flag is documented', async () => {
  const keysIn = (schema) =>
    [...JSON.stringify(schema).matchAll(/"(\w+)":\{(?:"[^"]+":[^{}]*?)?"description"/g)].map(
      ([, key]) => key,
    );
  const missing = (schema, page) =>
    keysIn(schema).filter((key) => !new RegExp(`[\`.]${key}\`|\\b${key}: `).test(read(page)));
  const { kinds, images, ...others } = configJsonSchema().properties;
  expect(keysIn(others)).toContain('rollsWhen');
  expect(missing(others, 'docs/configuration.md')).toEqual([]);
  expect(missing(images.items, 'docs/data.md')).toEqual([]);
  expect(missing(kinds.items, 'docs/storage.md')).toEqual([]);
  const commands = (await cli(project, ['--help'])).stdout
    .split('Commands:')[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  const helps = await Promise.all(commands.map((command) => cli(project, [command, '--help'])));
  const flags = new Set(helps.flatMap(({ stdout }) => stdout.match(/--(?!help)[a-z-]+/g) ?? []));
  expect([...commands, ...flags].filter((word) => !read('docs/cli.md').includes(word))).toEqual([]);
});

test('the pre-commit hook, run as pre-commit runs it, stops a staged bump and nothing else', async () => {
  const [hook] = parse(read('.pre-commit-hooks.yaml'));
  expect(hook).toMatchObject({ language: 'script', pass_filenames: false, always_run: true });
  expect(read('docs/cli.md')).toContain(`- id: ${hook.id}\n`);
  // A script's path starts from the hook's own repository, and it is started without an interpreter.
  const [script, ...args] = hook.entry.split(' ');
  accessSync(join(projectRoot, script), constants.X_OK);
  const hookRepository = scratchFolder();
  cpSync(dirname(bundled('cli')), hookRepository.path('dist/cli'), { recursive: true });
  const folder = repository({ 'app.yaml': app() });
  const commitAfter = (from, to) => {
    folder.replace('app.yaml', from, to);
    folder.git('add', '.');
    return execa(hookRepository.path(script), args, { cwd: folder.root, reject: false });
  };
  expect(await commitAfter('1.0', '1.1')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('rollout-deadlock'),
  });
  folder.git('reset', '--hard');
  expect(await commitAfter('1Gi', '2Gi')).toMatchObject({ exitCode: 0 });
});
