import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/validate.js';
import { cli, report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, brief, overlays } from '../support/samples.js';

const ignoring = (...entries) => ({
  '.rwo-guard.yaml': `ignore:\n${entries.map((entry) => `  - { ${entry}, reason: Agreed. }\n`).join('')}`,
});
const statuses = ({ suppressionNotes }) => suppressionNotes.map(({ status }) => status);

describe('rule: unchecked', () => {
  const unrenderable = (folder) => ({ [`${folder}/kustomization.yaml`]: 'resources: [absent.yaml]\n' });
  const audit = (...entries) =>
    report(repository({ ...unrenderable('private'), 'k8s/app.yaml': app(), ...ignoring(...entries) }), [
      'audit',
      '--fail-on-unchecked',
      '--fail-on',
      'never',
    ]);

  test.each(['private', '"priv*"', 'private/kustomization.yaml'])(
    'with the target %s, it stays listed, is not fatal, and hides no finding',
    async (target) => {
      const result = await audit(`rule: unchecked, target: ${target}`);
      expect(result).toMatchObject({
        exitCode: 0,
        unchecked: [{ target: 'private', fatal: false, accepted: { reason: 'Agreed.' } }],
        suppressionNotes: [],
      });
      expect(brief(result)).toEqual(['error rollout-deadlock k8s']);
    },
  );

  test.each([
    ['names another target', 'rule: unchecked, target: k8s', []],
    ['has ended', 'rule: unchecked, target: private, until: 2020-01-01', ['expired']],
    ['names no rule', 'target: private', ['unused']],
  ])('an entry that %s accepts nothing', async (_, entry, notes) => {
    const result = await audit(entry);
    expect(result).toMatchObject({ exitCode: 2, unchecked: [{ fatal: true }] });
    expect(result.unchecked[0].accepted).toBeUndefined();
    expect(statuses(result)).toEqual(notes);
  });

  test('one that accepts nothing in a whole audit is called unused', async () => {
    const folder = repository({ 'k8s/app.yaml': app(), ...ignoring('rule: unchecked, target: k8s') });
    expect(statuses(await report(folder, ['audit']))).toEqual(['unused']);
  });

  test('a change that accepts what it breaks leaves a trace', async () => {
    const folder = repository({ 'k8s/app.yaml': app() });
    folder.commit({ ...unrenderable('private'), ...ignoring('rule: unchecked, target: private') });
    const { stdout, exitCode } = await cli(folder, ['check', '--format', 'markdown']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /1 target not checked \(accepted\)[^]*`private`.*Accepted: Agreed\.[^]*\*\*Added\*\*/,
    );
  });
});

describe('severity', () => {
  test('lowers the findings of dev, keeps their patch, and leaves prod an error', async () => {
    const folder = repository({ ...overlays('shop'), ...ignoring('target: "**/dev", severity: warning') });
    const result = await report(folder, ['audit']);
    expect(brief(result)).toEqual([
      'error rollout-deadlock shop/overlays/prod',
      'warning rollout-deadlock shop/overlays/dev',
    ]);
    expect(result).toMatchObject({ suppressed: [], suppressionNotes: [] });
    expect(result.findings[1].message).toContain('This is only a warning: the config lowers it ("Agreed.")');
    expect(result.findings[1].fixes).not.toEqual([]);
  });

  test('never raises a notice', async () => {
    const folder = repository({ 'k8s/app.yaml': app(), ...ignoring('target: k8s, severity: warning') });
    folder.replace('k8s/app.yaml', '1Gi', '2Gi');
    const result = await report(folder, ['check']);
    expect([brief(result), statuses(result)]).toEqual([['notice rollout-deadlock k8s'], []]);
  });

  test.each([
    [['target: k8s, severity: warning', 'workload: web, severity: notice'], ['notice rollout-deadlock k8s']],
    [['target: k8s, severity: warning', 'workload: web'], []],
    [['target: k8s, severity: notice, until: 2020-01-01'], ['error rollout-deadlock k8s']],
  ])('%j gives %j', async (entries, expected) => {
    const folder = repository({ 'k8s/app.yaml': app(), ...ignoring(...entries) });
    expect(brief(await report(folder, ['audit']))).toEqual(expected);
  });
});

test.each([
  ['target: a, severity: error', 'must be one of: warning, notice'],
  ['severity: warning', 'would suppress everything'],
  ['rule: unchecked, workload: web', 'beside "rule: unchecked"'],
  ['rule: unchecked, severity: notice', 'beside "rule: unchecked"'],
])('the entry { %s } is refused', (entry, message) => {
  expect(() => parseConfig(ignoring(entry)['.rwo-guard.yaml'], 'config.yaml')).toThrow(message);
});
