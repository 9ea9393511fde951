import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/repository.js';
import { chart, claim, deployment, documents, inspect, LIMITS } from './support.js';

const messageFor = async (files) => (await inspect(scratchFolder(files))).findings[0].message;
const plain = (text) => ({ 'app.yaml': documents(claim(), text) });

test.each([
  ['spec.updateStrategy', deployment({ spec: '  updateStrategy: {type: Recreate}\n' })],
  ['spec.type', deployment({ spec: '  strategy:\n  type: Recreate\n' })],
  ['spec.strategy.maxSurge', deployment({ spec: '  strategy: {maxSurge: 0}\n' })],
  ['spec.template.spec.strategy', `${deployment()}      strategy: {type: Recreate}\n`],
  ['strategy', `${deployment()}strategy: {type: Recreate}\n`],
])('%s on a Deployment is mentioned', async (field, text) => {
  expect(await messageFor(plain(text))).toContain(
    `\`${field}\` has no effect on a Deployment, whose strategy is \`spec.strategy\`.`,
  );
});

test('a strategy in its place is not', async () => {
  expect(await messageFor(plain(deployment({ spec: LIMITS })))).not.toContain('no effect');
});

test.each([
  ['updateStrategy: {type: Recreate}\n', 'updateStrategy'],
  ['strategy: Recreate\n', 'strategy'],
  ['database: {strategy: Recreate}\n', undefined],
  ['updateStrategy: {type: RollingUpdate}\n', undefined],
])('of the values %j, the one that is mentioned as unread is %s', async (values, key) => {
  const spec = '  strategy: {{ toJson .Values.deployment.strategy }}\n';
  const message = await messageFor(
    chart(`deployment: {strategy: {}}\n${values}`, { 'app.yaml': deployment({ spec }) }),
  );
  expect(/values set `(.*?)`/.exec(message)?.[1]).toBe(key);
});
