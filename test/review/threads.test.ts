import { expect, test } from '@jest/globals';
import { planReview } from '../../src/review/threads.js';
import { COMMENT_OPTIONS, FILE, finding, reportOf, suggestion } from '../report/samples.js';

/** The inline comments of a pull request whose diff shows lines 14 to 20. `post` carries out the plan for a report. */
function review() {
  const comments = [];
  const state = { head: 'a'.repeat(40), commentable: new Map([[FILE, [{ start: 14, end: 20 }]]]), comments };
  function post(report) {
    const { create, update } = planReview(report, state, COMMENT_OPTIONS);
    for (const { id, body } of update) comments[id].body = body;
    for (const comment of create) comments.push({ id: comments.length, ...comment });
  }
  return { comments, bodies: () => comments.map(({ body }) => body), post };
}

test('a suggestion outside the diff is replaced by the patch', () => {
  const { bodies, comments, post } = review();
  post(reportOf([finding({ suggestion: suggestion({ start: 6, end: 6 }) })]));
  expect(comments).toMatchObject([{ anchor: { start: 17 }, body: expect.stringContaining('```diff') }]);
  expect(bodies()[0]).not.toContain('```suggestion');
});

test('a suggestion is posted once, and says whom it leaves out', () => {
  const { bodies, post } = review();
  const other = suggestion({ lines: ['other'] });
  post(
    reportOf([
      finding({ name: 'a', suggestion: other }),
      ...['b', 'c'].map((name) => finding({ name, suggestion: suggestion() })),
      finding({ name: 'd', rule: 'rollout-overlap', suggestion: suggestion() }),
    ]),
  );
  expect(
    bodies()
      .join()
      .match(/```suggestion\n.*/g),
  ).toEqual(['```suggestion\nfirst']);
  expect(bodies()[0]).toMatch(/The suggestion fixes:\n\n.*default\/b.*\n.*default\/c.*\n\n/);
  expect(bodies()[0]).toMatch(/For Deployment <code>default\/a<[^]*```diff/);
});

test('a suggestion for other lines is never put into an existing comment', () => {
  const { bodies, post } = review();
  post(reportOf([finding({ suggestion: suggestion() })]));
  post(reportOf([finding({ suggestion: suggestion({ start: 18, end: 18 }) })]));
  expect(bodies()).toEqual([expect.stringContaining('```diff')]);
  expect(bodies()[0]).not.toContain('```suggestion');
});

test('another overlay joins the thread of its cause', () => {
  const { bodies, post } = review();
  post(reportOf([finding({ target: 'dev' })]));
  post(reportOf([finding({ target: 'dev' }), finding({ target: 'prod' })]));
  post(reportOf([finding({ target: 'prod' })]));
  expect(bodies()).toEqual([expect.stringContaining('in `prod`')]);
  expect(bodies()[0]).not.toMatch(/Fixed|`dev`/);
});

test.each([
  [
    'its target is unchecked',
    { unchecked: [{ target: 'k8s', reason: 'Offline.', fatal: false }] },
    'can hang',
  ],
  [
    'the run could not check',
    { unchecked: [{ target: '.', reason: 'Bad config.', fatal: true }] },
    'can hang',
  ],
  [
    'another target is unchecked',
    { unchecked: [{ target: 'db', reason: 'Offline.', fatal: false }], workloads: [{ target: 'k8s' }] },
    '**Fixed**',
  ],
  [
    'what is unchecked may hold its target',
    { unchecked: [{ target: 'helmfile.yaml', reason: 'It runs a script.', fatal: false }] },
    '**No longer reported**',
  ],
  [
    'it is suppressed',
    { suppressed: [{ ...finding(), source: 'config', reason: 'Known.' }] },
    '**Suppressed**',
  ],
  [
    'it is only a notice',
    { findings: [finding({ severity: 'notice' })] },
    '**No longer an error or warning**',
  ],
])('a thread says what happened when its finding is gone and %s', (_, parts, text) => {
  const { bodies, post } = review();
  post(reportOf([finding()]));
  post(reportOf([], parts));
  expect(bodies()).toEqual([expect.stringContaining(text)]);
});
