import { expect, test } from '@jest/globals';
import { FILE, finding, fix, reportWithText, reportOf, suggestion } from '../report/samples.js';
import { samplePullRequest } from './sample-pull-request.js';

const bodies = (github) => github.threads.map(({ body }) => body);

test('one review holds a comment for each cause, and none for a notice', async () => {
  const { github, post } = await samplePullRequest();
  const source = ({ file, line }) => `https://github.example/${file}#L${line}`;
  const findings = [
    ...['dev', 'staging', 'prod'].map((target) => finding({ target })),
    finding({
      name: 'cron',
      rule: 'claim-contention',
      severity: 'warning',
      line: 19,
      fixes: [],
      advice: 'Split it.',
    }),
    finding({ name: 'quiet', severity: 'notice', line: 20 }),
  ];
  await post(reportOf(findings), { links: { source } });
  expect(github.reviews).toMatchObject([
    { event: 'COMMENT', body: expect.stringContaining('3 errors, 1 warning') },
  ]);
  expect(github.threads).toMatchObject([
    { line: 17 },
    { line: 19, body: expect.stringContaining('Split it.') },
  ]);
  const [body] = bodies(github);
  expect(body.match(/^- .* in `\w+`$/gm)).toHaveLength(3);
  expect(body).toContain(`\`\`\`diff\n${fix().patch}\`\`\``);
  expect(body).toContain(`(https://github.example/${FILE}#L6)`);
  expect(body).toContain('`rwo-guard fix`');
});

test('a finding outside the diff goes to the summary only', async () => {
  const { github, post } = await samplePullRequest();
  const { log } = await post(
    reportOf([finding({ line: 2 }), finding({ name: 'b', file: 'k8s/claim.yaml' })]),
  );
  expect(github.writes()).toEqual(['issues/create-comment']);
  expect(log).toContain('No inline comment for 2 findings');
});

test.each([
  ['one line', { start: 17, end: 17 }, ['first', 'second']],
  ['several lines', { start: 18, end: 20 }, ['  key: "@a <b> ##[c]"', '', '  ```']],
  ['a removal', { start: 18, end: 19 }, []],
])('a suggestion for %s is committed exactly as it was proven', async (_, range, lines) => {
  const project = await samplePullRequest();
  const expected = project.read(FILE).split('\n');
  expected.splice(range.start - 1, range.end - range.start + 1, ...lines);
  await project.post(reportOf([finding({ suggestion: suggestion({ ...range, lines }) })]));
  project.github.commitSuggestion(project.github.threads[0].id);
  expect(project.read(FILE)).toBe(expected.join('\n'));
});

test('a re-run writes nothing, and a push that moves the line posts nothing new', async () => {
  const project = await samplePullRequest();
  const { github, post } = project;
  const at = (line) => reportOf([finding({ line, suggestion: suggestion({ start: line, end: line }) })]);
  await post(at(17));
  await post(at(17));
  expect(github.writes()).toEqual(['issues/create-comment', 'pulls/create-review']);
  project.commit({ [FILE]: `# One\n# Two\n${project.read(FILE)}` });
  await post(at(19));
  expect(github.reviews).toHaveLength(1);
  expect(bodies(github)).toEqual([expect.stringContaining('```suggestion')]);
});

test('an outdated thread is not posted again, and loses the suggestion that can no longer be applied', async () => {
  const project = await samplePullRequest();
  const report = reportOf([finding({ suggestion: suggestion() })]);
  await project.post(report);
  project.replace(FILE, '1.1', '1.2');
  project.commit();
  await project.post(report);
  expect(bodies(project.github)).toEqual([expect.stringContaining('```diff')]);
});

test('a thread is marked fixed once, and opens again if the finding returns', async () => {
  const project = await samplePullRequest();
  const { github, post } = project;
  await post(reportOf([finding({ suggestion: suggestion() })]));
  const fixed = project.push('2-use-recreate').slice(0, 7);
  await post(reportOf());
  project.commit();
  await post(reportOf());
  expect(bodies(github)[0]).toMatch(
    new RegExp(`-->\n✅ \\*\\*Fixed\\*\\* in ${fixed}\\.\n\n.*default/wiki.*$`),
  );
  await post(reportOf([finding({ line: 19 })]));
  expect(bodies(github)).toEqual([expect.stringContaining('can hang')]);
});

test("on a bot's pull request, an older hazard leads with the base branch and a new one does not", async () => {
  const { github, post } = await samplePullRequest();
  const fresh = finding({
    name: 'new',
    inherited: false,
    line: 19,
    suggestion: suggestion({ start: 19, end: 19 }),
  });
  await post(reportOf([finding(), fresh]), { botBase: '`main`' });
  expect(bodies(github)[0].split('\n')[1]).toMatch(/^\*\*Fix this on `main`, then rebase/);
  expect(bodies(github)[1]).not.toContain('then rebase');
  expect(bodies(github)[1]).toContain('stops the bot');
  expect(github.comments[0].body).toContain('then rebase');
});

test('thousands of findings stay within 50 threads and the size limit, also on a re-run', async () => {
  const project = await samplePullRequest();
  project.commit({ 'big.yaml': 'line\n'.repeat(80) });
  const [huge] = reportWithText('<*>'.repeat(40_000)).findings;
  const report = reportOf([
    ...['a', 'b'].map((claim) => ({ ...huge, claims: [claim], location: { file: FILE, line: 18 } })),
    ...Array.from({ length: 2000 }, (_, index) => finding({ target: `overlays/${index}` })),
    ...Array.from({ length: 80 }, (_, index) =>
      finding({ name: `n${index}`, file: 'big.yaml', line: index + 1 }),
    ),
  ]);
  await project.post(report);
  await project.post(report);
  expect(project.github.writes()).toEqual(['issues/create-comment', 'pulls/create-review']);
  expect(project.github.threads).toHaveLength(50);
});
