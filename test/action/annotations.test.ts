import { expect, test } from '@jest/globals';
import { writeAnnotations } from '../../src/action/log.js';
import { finding, reportOf, reportWithText } from '../report/samples.js';
import { commandsIn } from '../support/github-runner.js';
import { captureLog } from './sample-pull-request.js';

function annotate(report) {
  const log = captureLog();
  writeAnnotations(report);
  return log();
}

test('within the cap, what could not be checked comes first and no cause is left out', () => {
  const overlays = Array.from({ length: 30 }, (_, index) => finding({ target: `overlays/${index}` }));
  const others = [
    finding({ target: 'db', line: 3 }),
    finding({ severity: 'warning' }),
    finding({ severity: 'notice' }),
  ];
  const unchecked = [{ target: 'chart', reason: 'It does not render.', fatal: true }];
  const log = annotate(reportOf([...overlays, ...others], { unchecked }));
  const commands = commandsIn(log);
  expect(commands.map(({ command }) => command)).toEqual([...Array(10).fill('error'), 'warning']);
  expect(commands.slice(0, 3)).toMatchObject([
    { title: 'Not checked: chart' },
    { title: 'rollout-deadlock in overlays/0', file: 'k8s/deployment.yaml', line: '17' },
    { title: 'rollout-deadlock in db', line: '3' },
  ]);
  expect(log).toContain('22 more errors');
});

test('text from a manifest cannot start a command of its own', () => {
  const log = annotate(reportWithText('a,line=9::b\n::add-mask::c\r##[stop-commands]d'));
  expect(commandsIn(log).map(({ command, line }) => `${command} ${line}`)).toEqual([
    'error 1',
    'error 1',
    'warning 1',
  ]);
  expect(log).not.toContain('##[');
});
