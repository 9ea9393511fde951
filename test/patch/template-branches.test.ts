import { expect, test } from '@jest/globals';
import { TemplateDocument } from '../../src/gotemplate/index.js';
import { replaceLines } from '../../src/patch/edits/index.js';
import { claimCondition } from '../../src/patch/helm/template/conditions.js';
import { rewrite } from '../../src/patch/helm/template/rewrite.js';
import { indented, RECREATE, ZERO_SURGE } from './support.js';

const ROLLING = { type: 'RollingUpdate' };
const NO_SURGE = { ...ROLLING, rollingUpdate: ZERO_SURGE };
const NO_SURGE_LINES = '  type: RollingUpdate\n  rollingUpdate:\n    maxSurge: 0\n    maxUnavailable: 1\n';
const whole = (type) => `strategy:\n  type: ${type}\n`;
const when = (condition, body, otherwise) =>
  `{{- if ${condition} }}\n${body}${otherwise ? `{{- else }}\n${otherwise}` : ''}{{- end }}\n`;

/** The strategy's lines after the edit, in a template that mounts its claim inside these conditions. */
function edited(strategy, conditions, rendered, wanted) {
  const mount = conditions.reduceRight(
    (body, condition) => when(condition, body),
    'volumes:\n  - persistentVolumeClaim: {claimName: data}\n',
  );
  const [top, rest] = ['kind: Deployment\nspec:\n', `  template:\n    spec:\n${indented(mount, 6)}`];
  const text = top + indented(strategy, 2) + rest;
  const [document] = TemplateDocument.allIn(text);
  const edits = rewrite(
    document,
    { path: ['spec', 'strategy'], rendered, wanted },
    claimCondition(document, 1),
  );
  return replaceLines(text, edits).slice(top.length, -rest.length).replace(/^ {2}/gm, '');
}

test.each([
  [
    'the branch of the claim',
    [
      when('.Values.disk', whole('Recreate')),
      ['or .Values.disk .Values.files', '.Values.disk'],
      RECREATE,
      NO_SURGE,
    ],
    when('.Values.disk', `strategy:\n${NO_SURGE_LINES}`),
  ],
  [
    'a branch that says more than the condition of the claim, in other words',
    [when('and ($.Values.disk) .Values.one', whole('RollingUpdate')), ['.Values.disk'], ROLLING, RECREATE],
    when('and ($.Values.disk) .Values.one', whole('Recreate')),
  ],
  [
    'the second of two branches',
    [
      when('not .Values.disk', whole('RollingUpdate'), whole('RollingUpdate')),
      ['.Values.disk'],
      ROLLING,
      RECREATE,
    ],
    when('not .Values.disk', whole('RollingUpdate'), whole('Recreate')),
  ],
  [
    'the branch whose text is rendered',
    [when('.Values.cold', whole('Recreate'), whole('RollingUpdate')), [], ROLLING, NO_SURGE],
    when('.Values.cold', whole('Recreate'), `strategy:\n${NO_SURGE_LINES}`),
  ],
  [
    'a branch inside the field',
    [
      `strategy:\n${when('eq .Values.store "disk"', '  type: Recreate\n', '  type: RollingUpdate\n')}`,
      ['eq .Values.store "disk"'],
      RECREATE,
      NO_SURGE,
    ],
    `strategy:\n${when('eq .Values.store "disk"', NO_SURGE_LINES, '  type: RollingUpdate\n')}`,
  ],
  [
    'a plain else, where the only branch is for no claim',
    [when('not .Values.disk', whole('RollingUpdate')), ['.Values.disk'], undefined, RECREATE],
    when('not .Values.disk', whole('RollingUpdate'), whole('Recreate')),
  ],
  [
    'a new condition, without terms that add nothing',
    ['', ['or .Values.disk .Values.files', 'and .Values.disk (.Values.size | int)'], undefined, RECREATE],
    when('and .Values.disk (.Values.size | int)', whole('Recreate')),
  ],
  [
    'only the part of the condition that is still open',
    [when('.Values.on', whole('RollingUpdate')), ['.Values.on', '.Values.disk'], ROLLING, RECREATE],
    when('.Values.on', when('.Values.disk', whole('Recreate'), whole('RollingUpdate'))),
  ],
  [
    'the opposite condition around what has to go, and no empty branch',
    [whole('Recreate'), ['.Values.disk'], RECREATE, undefined],
    when('not .Values.disk', whole('Recreate')),
  ],
])('a template edit takes %s', (_, input, expected) => {
  expect(edited(...input)).toBe(expected);
});
