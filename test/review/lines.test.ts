import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { diffLines } from '../../src/repo/changes.js';
import { commentableRanges, lineAtHead, rangesInMerge } from '../../src/review/lines.js';

const hunksBetween = (merge, head) => diffLines(`${[...merge].join('\n')}\n`, `${[...head].join('\n')}\n`);

test.each([
  ['', ''],
  ['@@ -0,0 +1,2 @@\n+a\n+b\n\\ No newline at end of file', '1-2 1-2'],
  ['@@ -1,2 +0,0 @@\n-a\n-b', ''],
  ['@@ -4,3 +4,3 @@ spec:\n a\n-b\n+c\n d\n@@ -20 +20,2 @@\n e\n+f', '5-5 21-21 4-4 5-6 20-21'],
  ['@@ -1,2 +1,2 @@\n ---\n+@@ -1 +90 @@\n----', '2-2 1-2'],
])('commentable lines of %j', (patch, expected) => {
  const ranges = commentableRanges(patch).map(({ start, end }) => `${start}-${end}`);
  expect(ranges.join(' ')).toBe(expected);
});

// A letter is a line.
test.each([
  ['abc', 'abc', 2, 2],
  ['XYabc', 'abc', 5, 3],
  ['abc', 'XYabc', 3, 5],
  ['aXYb', 'ab', 3, 1],
  ['Xab', 'ab', 1, 1],
  ['aXYb', 'aZb', 3, 2],
])('merge %s, head %s: line %d is %d', (merge, head, line, expected) => {
  expect(lineAtHead(hunksBetween(merge, head), line)).toBe(expected);
});

test('suggestions keep a line away from what the base branch changed', () => {
  expect(rangesInMerge(hunksBetween('abcXYdef', 'abcdef'), { start: 1, end: 6 })).toEqual([
    { start: 1, end: 2 },
    { start: 7, end: 8 },
  ]);
});

test('every line offered for a suggestion reads the same on both sides', () => {
  const file = fc.subarray([...'abcdefghijklmnop'], { minLength: 10 });
  fc.assert(
    fc.property(file, file, (merge, head) => {
      const hunks = hunksBetween(merge, head);
      for (const { start, end } of rangesInMerge(hunks, { start: 1, end: head.length })) {
        expect(head.slice(lineAtHead(hunks, start) - 1, lineAtHead(hunks, end))).toEqual(
          merge.slice(start - 1, end),
        );
      }
    }),
    { seed: 5 },
  );
});
