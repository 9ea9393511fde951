import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { globFault, globMatcher } from '../../src/glob/index.js';
import { pathMatcher } from '../../src/repo/paths.js';

const RUNS = { seed: 17, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) };
const joined = (parts, separator, maxLength) =>
  fc.array(parts, { minLength: 1, maxLength, size: 'max' }).map((some) => some.join(separator));

test('a glob matches what picomatch matches, whichever engine runs it', () => {
  const piece = fc.constantFrom('a', 'b', '*', '*', '?', '[ab]', '{a,b}', '{a,ab}', '@(a|b)', '+(a|b)');
  const glob = joined(fc.oneof(fc.constant('**'), joined(piece, '', 4)), '/', 3);
  const path = joined(joined(fc.constantFrom('a', 'b', '.a'), '', 3), '/', 3);
  let matched = 0;
  const property = fc.property(glob, fc.array(path, { minLength: 10 }), (pattern, paths) => {
    const expected = paths.filter((each) => picomatch.isMatch(each, pattern, { dot: true }));
    expect(paths.filter(globMatcher(pattern))).toEqual(expected);
    matched += expected.length;
  });
  fc.assert(property, RUNS);
  expect(matched).toBeGreaterThan(200);
});

// With backtracking, none of these would ever end.
test.each([
  [`${'*a'.repeat(14)}*b`, 'a'.repeat(200)],
  [`${'**/a/'.repeat(14)}b`, `${'a/'.repeat(200)}c`],
  [`${'{a,a}'.repeat(60)}b`, 'a'.repeat(61)],
  ['{a,a}+b', 'a'.repeat(200)],
  ['(a+)+b', 'a'.repeat(200)],
])('%s is decided', (glob, path) => {
  expect(globMatcher(glob)(path)).toBe(false);
});

test('any glob is decided or refused', () => {
  const syntax = fc.constantFrom(
    ...'aaa**?+@!(){}[],|/\\.^$-1',
    '**',
    '*a',
    '(a|a)',
    '{a,a}',
    '!(',
    '+(',
    '..',
  );
  const property = fc.property(joined(syntax, '', 40), (glob) => {
    if (globFault(glob) !== undefined) return expect(() => globMatcher(glob)).toThrow('simpler');
    expect([`${'a'.repeat(60)}#`, `${'a/'.repeat(30)}#`].map(globMatcher(glob))).toEqual([
      expect.any(Boolean),
      expect.any(Boolean),
    ]);
  });
  fc.assert(property, RUNS);
});

test('a negation works, and is refused where it could take too long', () => {
  expect(['apps/dev/a.yaml', 'apps/prod/a.yaml'].map(pathMatcher(['**/!(prod)/*.yaml']))).toEqual([
    true,
    false,
  ]);
  expect(() => pathMatcher([`!(b)${'*a'.repeat(14)}`])).toThrow('Split it into simpler ones');
});
