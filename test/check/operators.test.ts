import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { applyFix, claim, inspect } from '../patch/support.js';
import { object } from '../rules/support/objects.js';
import { scratchFolder } from '../support/repository.js';
import { toYaml } from '../support/yaml.js';

const resource = (apiVersion, kind, spec) => toYaml(object(apiVersion, kind, 'a', { spec }));

test("the manual's example of `kinds` turns an unchecked resource into a finding with a patch", async () => {
  const page = readFileSync(new URL('../../docs/storage.md', import.meta.url), 'utf8');
  const [config] = /^kinds:[^`]+/m.exec(page);
  const spec = { image: 'wiki:1.0', storage: { existingClaim: 'data' } };
  const files = {
    'claims/data.yaml': claim(),
    'wiki/wiki.yaml': resource('apps.example.com/v1', 'Wiki', spec),
  };
  expect(await inspect(scratchFolder(files))).toMatchObject({
    findings: [],
    unchecked: [{ location: { file: 'wiki/wiki.yaml' } }],
  });
  const { changes } = await applyFix({ ...files, '.rwo-guard.yaml': config });
  expect(changes).toEqual(['+  strategy:', '+    type: Recreate']);
});

test('one patch gives each part of a resource its strategy', async () => {
  const folder = scratchFolder({
    'pulp.yaml': `${claim()}---\n${resource('repo-manager.pulpproject.org/v1', 'Pulp', { pvc: 'data' })}`,
  });
  const { findings } = await inspect(folder);
  const [{ fixes }] = findings.filter(({ rule }) => rule === 'rollout-deadlock');
  expect(fixes[0].patch.match(/type: Recreate/g)).toHaveLength(3);
});
