import { expect, test } from '@jest/globals';
import { compare, database, inNamespace, yaml } from '../rules/support/apps.js';
import { mount, PG } from '../rules/support/engines.js';

const databases = (namespace, image) => {
  const container = { image, volumeMounts: [mount(PG)] };
  const all = Array.from({ length: 15 }, (_, index) => database({ name: `db-${index + 10}`, container }));
  return { 'k8s/all.yaml': yaml(all.map((each) => inNamespace(namespace, each))) };
};

test.each([
  ['a major version', databases('shop', 'postgres:17'), 'image: postgres:17'],
  ['another namespace', databases('store', 'postgres:16'), 'namespace: store'],
])('each of many databases that get %s is shown its own line', async (_, after, text) => {
  const { findings } = await compare(databases('shop', 'postgres:16'), after);
  const lines = after['k8s/all.yaml']
    .split('\n')
    .flatMap((line, index) => (line.includes(text) ? index + 1 : []));
  expect(findings.map(({ location }) => location.line)).toEqual(lines);
});
