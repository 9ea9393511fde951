import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { report } from '../support/cli.js';
import { scratchFolder } from '../support/repository.js';
import { app } from '../support/samples.js';

const setStrategy = (type) =>
  `apiVersion: builtin\nkind: PatchTransformer\nmetadata: { name: ${type.toLowerCase()} }\ntarget: { kind: Deployment }\npatch: '[{ "op": "add", "path": "/spec/strategy", "value": { "type": "${type}" } }]'\n`;

test.each([
  ['Recreate', 'RollingUpdate'],
  ['RollingUpdate', 'Recreate'],
])(
  'a file that sets %s and an inline transformer that sets %s run in the order of kustomize itself',
  async (inFile, inline) => {
    const folder = scratchFolder({
      'app.yaml': app(),
      'first.yaml': setStrategy(inFile),
      'kustomization.yaml': JSON.stringify({
        resources: ['app.yaml'],
        transformers: ['first.yaml', setStrategy(inline)],
      }),
    });
    const { stdout } = await execa('kustomize', ['build', folder.root]);
    expect((await report(folder, ['audit'])).exitCode).toBe(stdout.includes('type: Recreate') ? 0 : 1);
  },
);
