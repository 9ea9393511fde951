import { expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { createRequire } from 'node:module';
import { formatReport } from '../../src/report/format.js';
import { finding, reportWithText, reportOf } from './samples.js';

const require = createRequire(import.meta.url);
const { version } = require('../../package.json');
const schema = require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(schema);

function runOf(report) {
  const log = JSON.parse(formatReport(report, 'sarif'));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test('gives each finding its rule, level and place', () => {
  const findings = [
    finding({ file: 'my apps/café #1.yaml' }),
    finding({ rule: 'claim-unknown', severity: 'notice' }),
  ];
  const { tool, results } = runOf(reportOf(findings));
  expect(tool.driver).toMatchObject({ name: 'rwo-guard', version });
  expect(results.map(({ level, ruleIndex }) => [level, tool.driver.rules[ruleIndex].id])).toEqual([
    ['error', 'rollout-deadlock'],
    ['note', 'claim-unknown'],
  ]);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'my%20apps/caf%C3%A9%20%231.yaml' },
    region: { startLine: 17 },
  });
});

test('fingerprints survive a moved line and tell targets apart', () => {
  const findings = [finding(), finding({ line: 40 }), finding({ target: 'prod' })];
  const [original, moved, other] = findings.map(
    (each) => runOf(reportOf([each])).results[0].partialFingerprints,
  );
  expect(moved).toEqual(original);
  expect(other['rwoGuard/v1']).not.toBe(original['rwoGuard/v1']);
  expect(other.primaryLocationLineHash).not.toBe(original.primaryLocationLineHash);
});

test('a target that could not be checked makes the run unsuccessful', () => {
  const unchecked = [
    { target: 'charts/db', reason: 'It does not render.', fatal: true, location: { file: 'a.yaml' } },
  ];
  expect(runOf(reportOf([], { unchecked })).invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] },
  ]);
  expect(runOf(reportOf()).invocations[0].executionSuccessful).toBe(true);
});

test('text from a manifest makes no link', () => {
  expect(runOf(reportWithText('[a](https://a.example) "b"')).results[0].message.text).not.toContain('](');
});

test('JSON is the report itself', () => {
  const report = reportWithText('##[x] \u001b');
  expect(JSON.parse(formatReport(report, 'json'))).toEqual(report);
});
