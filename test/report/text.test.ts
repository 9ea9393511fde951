import { expect, test } from '@jest/globals';
import { stripVTControlCharacters } from 'node:util';
import { formatReport } from '../../src/report/format.js';
import { finding, fix, reportOf } from './samples.js';

const skipped = { target: 'charts/db', reason: 'The chart is remote.', fatal: false };

test('shows the line, the cause, the cost, the patch and the verdict', () => {
  expect(formatReport(reportOf([finding()]), 'text')).toBe(`error rollout-deadlock in k8s
  at k8s/deployment.yaml:17
  17 | image: registry.example/wiki:1.1

  Deployment \`default/wiki\` can hang on this rollout (image 1.0 → 1.1)

  The old pod holds \`data\`.

  Fix: Use the Recreate strategy. Each rollout has a short outage.

${fix().patch}
Failed: 1 error. Checked 1 target that the change reaches.
`);
});

test('the same finding in several targets is one entry that lists them', () => {
  const text = formatReport(reportOf([finding(), finding({ target: 'prod' })]), 'text');
  expect(text).toMatch(/^error rollout-deadlock in 2 targets\n[^]* in k8s\n.* in prod\n/);
  expect([text.match(/type: Recreate/g).length, text.match(/can hang/g).length]).toEqual([1, 1]);
});

test('prints a patch that cures two rules once', () => {
  const text = formatReport(reportOf([finding(), finding({ rule: 'rollout-overlap' })]), 'text');
  expect(text.match(/type: Recreate/g)).toHaveLength(1);
  expect(text).toContain('above, does this too');
});

test('shows one patch, names the others, and keeps the details for --verbose', () => {
  const report = reportOf([finding({ fixes: [fix(), fix({ title: 'Surge less', patch: '+other\n' })] })]);
  const text = formatReport(report, 'text');
  expect(text).toContain('Other patches, in --format json: "Surge less".');
  expect(text).not.toMatch(/\+other|depends on the node/);
  expect(formatReport(report, 'text', { verbose: true })).toContain('It depends on the node.');
});

test('colours only on request, and changes no word', () => {
  const report = reportOf([finding()]);
  const coloured = formatReport(report, 'text', { color: true });
  expect(coloured).toContain('\u001b[32m+  strategy:');
  expect(stripVTControlCharacters(coloured)).toBe(formatReport(report, 'text'));
});

test('keeps the layout of a block in advice', () => {
  const advice = 'Add this:\n```yaml\nstrategy:\n  type: Recreate\n```\nThen render again.';
  expect(formatReport(reportOf([finding({ fixes: [], advice })]), 'text')).toContain(
    '  Fix: Add this:\n\n    strategy:\n      type: Recreate\n\n  Then render again.',
  );
});

test('lists what was unchecked and suppressed', () => {
  const text = formatReport(
    reportOf([], {
      unchecked: [
        {
          ...skipped,
          reason: `charts/db/Chart.yaml:5: ${skipped.reason}`,
          location: { file: 'charts/db/Chart.yaml', line: 5 },
        },
      ],
      suppressed: [{ ...finding(), source: 'config', reason: 'Moves in May.', until: '2027-05-01' }],
      suppressionNotes: [{ status: 'expired', message: 'It ended in March.' }],
    }),
    'text',
  );
  expect(text).toContain('not checked charts/db\n  charts/db/Chart.yaml:5: The chart is remote.');
  expect(text).toContain('by the config file until 2027-05-01: Moves in May.');
  expect(text).toContain('Expired: It ended in March.');
  expect(text).toContain('1 finding suppressed.');
});

test.each([
  [reportOf(), 'error', 'Passed: no errors or warnings. Checked 1 target that the change reaches.'],
  [reportOf([finding({ severity: 'notice' })]), 'warning', 'Passed: no errors or warnings, 1 notice.'],
  [reportOf([finding({ severity: 'warning' })]), 'error', 'Passed with 1 warning.'],
  [reportOf([finding({ severity: 'warning' })]), 'warning', 'Failed: 1 warning.'],
  [reportOf([finding(), finding()]), 'never', 'Passed with 2 errors.'],
  [reportOf([], { unchecked: [skipped] }), 'error', 'Passed with 1 target not checked.'],
  [
    reportOf([finding()], { unchecked: [{ ...skipped, fatal: true }] }),
    'never',
    'Could not check 1 target; found 1 error.',
  ],
  [reportOf([], { targets: { checked: 0 } }), 'error', 'The change reaches nothing that gets deployed.'],
  [
    reportOf([], { targets: { checked: 0, removed: 1 } }),
    'error',
    'Checked 1 target that the change removes.',
  ],
  [
    reportOf([], { targets: { found: 0, checked: 0, removed: 1 } }),
    'error',
    'Passed: no errors or warnings.',
  ],
  [
    reportOf([], { targets: { checked: 0 }, unchecked: [{ ...skipped, accepted: { reason: 'Private.' } }] }),
    'error',
    'Passed with 1 target not checked (accepted). No target was checked.',
  ],
  [reportOf([], { targets: { found: 0, checked: 0 } }), 'error', 'Nothing to check. Found no manifests'],
  [reportOf([], { mode: 'audit', targets: { found: 4, checked: 4 } }), 'error', 'Audited 4 targets.'],
])('verdict %#', (report, failOn, verdict) => {
  expect(formatReport(report, 'text', { failOn }).trimEnd().split('\n').at(-1)).toContain(verdict);
});

test.each(['text', 'markdown'])('%s gives advice once, though the message ends with it', (format) => {
  const advised = finding({
    message: 'It hangs. Copy the data over.',
    advice: 'Copy the data over.\n\nNo key sets it.',
    fixes: [],
  });
  const text = formatReport(reportOf([advised]), format);
  expect([text.split('Copy the data over').length - 1, text.includes('No key sets it')]).toEqual([1, true]);
});

test('advice beside a patch is pointed to, and shown with --verbose', () => {
  const report = reportOf([finding({ advice: 'Or delete it first.' })]);
  expect(formatReport(report, 'text')).toMatch(/^(?![^]*delete it)[^]*More advice with --verbose/);
  expect(formatReport(report, 'text', { verbose: true })).toMatch(/^(?![^]*More advice)[^]*delete it first/);
});

test('names a file that was not checked once', () => {
  const entry = {
    target: 'a.jsonnet',
    location: { file: 'a.jsonnet' },
    reason: 'a.jsonnet: It is never run.',
    fatal: false,
  };
  expect(formatReport(reportOf([], { unchecked: [entry] }), 'text')).toContain(
    'not checked a.jsonnet\n  It is never run.',
  );
});
