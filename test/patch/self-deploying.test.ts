import { expect, test } from '@jest/globals';
import { application, FLUX, yaml } from '../rules/support/apps.js';
import { claim, deployment } from '../rules/support/objects.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { chart } from '../support/samples.js';

test('a chart that renders its own Application gets a patch', async () => {
  const own = application('shop', 'shop', { source: { helm: { valuesObject: 'INLINE' } } });
  const files = {
    ...chart('shop', {
      spec: '  strategy: {{ toJson .Values.strategy }}\n',
      values: 'strategy: {}\ninline: { note: a }\n',
    }),
    'shop/templates/own.yaml': yaml(own).replace('INLINE', '{{ toJson .Values.inline }}'),
  };
  const { findings } = await checkFiles(files, replacing(files, 'shop/values.yaml', '1.0', '1.1'));
  expect(findings).toMatchObject([
    { rule: 'rollout-deadlock', target: expect.stringContaining('Application') },
  ]);
  expect(findings[0].fixes[0].patch).toContain('Recreate');
});

test('a Kustomization that renders itself, and patches its own patches, gets a patch', async () => {
  const rolling = [{ op: 'add', path: '/spec/strategy', value: { type: 'RollingUpdate' } }];
  const onDeployments = { target: { kind: 'Deployment' }, patch: JSON.stringify(rolling) };
  const aimed = [{ op: 'replace', path: '/spec/patches/0/target/kind', value: 'Deployment' }];
  const onItself = { target: { kind: 'Kustomization' }, patch: JSON.stringify(aimed) };
  const patches = yaml({ patches: [onDeployments, onItself] }).replace(/\n/g, '\n  ');
  const files = {
    'cluster/sync.yaml': FLUX['cluster/sync.yaml'].replace('prune: true\n  ', `prune: true\n  ${patches}`),
    'cluster/app.yaml': yaml(claim(), deployment()),
  };
  const { findings } = await checkFiles(files, replacing(files, 'cluster/app.yaml', '1.0', '1.1'));
  expect(findings[0].fixes[0].patch).toContain('maxSurge');
});
