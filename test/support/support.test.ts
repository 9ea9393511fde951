// Tests of what the other tests rest on.
import { expect, test } from '@jest/globals';
import { describeRequest } from './github-schema.js';
import { realProgram } from './samples.js';

test.each(['git', 'helm', 'kustomize', 'helmfile', 'jsonnet', 'docker-registry'])(
  '%s is on PATH, as "npm test" puts it there',
  (name) => {
    expect(realProgram(name)).toBeDefined();
  },
);

const REVIEWS = '/repos/acme/deploy/pulls/7/reviews';
const comment = { path: 'a.yaml', body: 'Text', line: 3 };
const describe = (method, path, query, body) =>
  describeRequest(method, path, new URLSearchParams(query), body);

test("a request that fits GitHub's API is known by its operation", () => {
  expect(describe('POST', REVIEWS, '', { event: 'COMMENT', comments: [comment] })).toEqual({
    id: 'pulls/create-review',
    parameters: { owner: 'acme', repo: 'deploy', pull_number: '7' },
    faults: [],
  });
});

test.each([
  ['an unknown path', 'POST', `${REVIEWS}s`, '', {}],
  ['an unknown method', 'DELETE', REVIEWS, '', {}],
  ['a misspelt query', 'GET', REVIEWS, 'perpage=100', null],
  ['a value that is no choice', 'POST', REVIEWS, '', { event: 'comment' }],
  ['a misspelt field', 'POST', REVIEWS, '', { comments: [{ ...comment, startLine: 1 }] }],
  ['a missing field', 'POST', REVIEWS, '', { comments: [{ body: 'Text' }] }],
  ['a field of the wrong type', 'POST', REVIEWS, '', { comments: [{ ...comment, line: '3' }] }],
])("a request with %s does not fit GitHub's API", (_, ...request) => {
  expect(describe(...request).faults).toHaveLength(1);
});
