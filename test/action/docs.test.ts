import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { summaryMarker, threadMarker } from '../../src/review/comments.js';
import { projectRoot } from '../support/bundle.js';
import { hosted } from '../support/github-runner.js';
import { scratchFolder } from '../support/repository.js';

const read = (file) => readFileSync(join(projectRoot, file), 'utf8');
const action = parse(read('action.yml'));
const examplesIn = (page) => [...read(page).matchAll(/^```yaml\n([^]*?)^```$/gm)].map(([, text]) => text);
const stepsOf = (example) => Object.values(parse(example).jobs ?? {}).flatMap(({ steps }) => steps);

function tableUnder(heading) {
  const section = read('docs/action.md').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test('the tables of inputs and outputs say what action.yml says', () => {
  expect(tableUnder('Inputs')).toEqual(
    Object.entries(action.inputs).map(([name, input]) => [
      `\`${name}\``,
      input.default ? `\`${input.default}\`` : '',
      input.description,
    ]),
  );
  expect(tableUnder('Outputs')).toEqual(
    Object.entries(action.outputs).map(([name, { description }]) => [`\`${name}\``, description]),
  );
});

test('the action reads every input and sets every output that action.yml declares, and no other', () => {
  const names = (file, pattern) => [...read(file).matchAll(pattern)].map(([, name]) => name).sort();
  expect(names('src/action/inputs.ts', /(?:text|lines|flag)\('([\w-]+)'\)/g)).toEqual(
    Object.keys(action.inputs).sort(),
  );
  expect(names('src/action/outputs.ts', /setOutput\(\s*'([\w-]+)'/g)).toEqual(
    Object.keys(action.outputs).sort(),
  );
});

test('the markers are as documented', () => {
  const thread = threadMarker({ key: 'KEY', findings: ['ID', 'ID'], isClosed: false }).replace(
    'open',
    'STATE',
  );
  expect(read('docs/architecture.md')).toContain(`${summaryMarker('KEY')}\n${thread}`);
});

test.each(['README.md', 'docs/action.md'])('the workflows in %s use declared inputs', (page) => {
  const steps = examplesIn(page)
    .flatMap(stepsOf)
    .filter(({ uses }) => uses?.includes('rwo-guard'));
  expect(steps).not.toEqual([]);
  expect(Object.keys(action.inputs)).toEqual(
    expect.arrayContaining(steps.flatMap((step) => Object.keys(step.with ?? {}))),
  );
});

test('the scheduled workflow pushes a branch that passes the check', async () => {
  const [, audit, publish] = stepsOf(
    examplesIn('docs/action.md').find((text) => text.includes('gh pr create')),
  );
  const project = await hosted('overlays');
  const event = { name: 'schedule', sha: project.github.head() };
  const { exitCode, outputs, workspace } = await project.run({ event, inputs: audit.with });
  expect(exitCode).toBe(0);

  const programs = scratchFolder({ gh: '#!/bin/sh\necho "gh $1 $2" >&2\n' });
  chmodSync(programs.path('gh'), 0o755);
  workspace.git('remote', 'set-url', 'origin', `file://${project.root}`);
  project.git('config', 'receive.shallowUpdate', 'true');
  const { stderr } = await execa('bash', ['-e', '-c', publish.run], {
    cwd: workspace.root,
    extendEnv: false,
    env: {
      PATH: programs.root + delimiter + process.env.PATH,
      HOME: programs.root,
      PATCH: outputs['patch-file'],
    },
  });
  expect(stderr).toContain('gh pr create');

  project.git('merge', '-q', '--ff-only', 'rwo-guard/fix');
  project.push('2-bump-prod');
  expect(await project.run()).toMatchObject({ exitCode: 0, commands: [] });
});
