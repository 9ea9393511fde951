import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { RULE_IDS, RULES } from '../../src/rules/catalog.js';
import { projectRoot } from '../support/bundle.js';
import { report } from '../support/cli.js';
import { filesIn, repository } from '../support/repository.js';

/**
 * Makes an edit as a reader would. Its lines are looked for in order, with any others between them, at the
 * least indentation at which a file has them all.
 */
function edited(files, { diff, file }) {
  const lines = diff.split('\n').map((line) => ({ sign: line[0], text: line.slice(1) }));
  if (file) return { ...files, [file]: (files[file] ?? '') + lines.map(({ text }) => `${text}\n`).join('') };
  for (let indent = ''; indent.length < 20; indent += ' ') {
    for (const [name, content] of Object.entries(files)) {
      const rest = content.split('\n');
      const done = [];
      const fits = lines.every(({ sign, text }) => {
        const index = sign === '+' ? 0 : rest.indexOf(indent + text);
        if (sign !== '+') done.push(...rest.splice(0, index + 1).slice(0, -1));
        if (sign !== '-') done.push(indent + text);
        return index >= 0;
      });
      if (fits) return { ...files, [name]: [...done, ...rest].join('\n') };
    }
  }
  throw new Error(`No file has the lines of this edit:\n${diff}`);
}

async function check(base, head) {
  const folder = repository(base);
  folder.commit(head);
  const { findings, unchecked } = await report(folder, ['check', '--base', 'main', '--offline']);
  expect(unchecked).toEqual([]);
  return findings.filter(({ severity }) => severity !== 'notice').map(({ rule }) => rule);
}

test.each(RULE_IDS)(
  'the manual of %s opens with a change that it finds, and a fix that works',
  async (id) => {
    const [, change, , fix] = RULES[id].manual;
    expect([change, fix]).toMatchObject([{ diff: expect.any(String) }, { diff: expect.any(String) }]);
    const base = filesIn(join(projectRoot, 'fixtures/manual', id));
    const head = edited(base, change);
    expect(await check(base, head)).toEqual([id]);

    const fixed = edited(fix.made ? base : head, fix);
    expect(await check(base, fixed)).toEqual([]);
    if (fix.made === 'first') expect(await check(fixed, edited(fixed, change))).toEqual([]);
  },
);
