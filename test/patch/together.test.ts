import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/repository.js';
import { claim, cure, deployment, documents, gitApply, inspect, kustomize, strategies } from './support.js';

test('fixes for many folders make one diff', async () => {
  const files = Array.from({ length: 40 }, (_, index) => [
    `app${index}/all.yaml`,
    documents(claim(), deployment()),
  ]);
  const { findings, files: patched } = await cure(Object.fromEntries(files));
  expect([findings.length, patched.length]).toEqual([40, 40]);
});

test('overlays of one base under different appliers each get a strategy that theirs accepts', async () => {
  const folder = scratchFolder({
    '.rwo-guard.yaml':
      'targets:\n  - {kustomize: old, apply: client-side}\n  - {kustomize: new, apply: server-side}\n',
    'base/kustomization.yaml': 'resources: [app.yaml]\n',
    'base/app.yaml': documents(claim(), deployment()),
    'old/kustomization.yaml': 'resources: [../base]\n',
    'new/kustomization.yaml': 'resources: [../base]\n',
  });
  const { findings, patch } = await inspect(folder, { apply: undefined });
  expect(findings.map(({ fixes }) => fixes.length)).toEqual([1, 1]);
  gitApply(folder, patch);
  expect((await inspect(folder, { apply: undefined })).findings).toEqual([]);
  expect(strategies(kustomize(folder, 'new')).web).toEqual({
    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 },
  });
});
