import { expect, test } from '@jest/globals';
import { withIgnoredFieldsKept } from '../../src/deployers/ignored-fields.js';
import { parseJqPaths } from '../../src/deployers/jq-path.js';
import { manifestsIn } from '../../src/kubernetes/index.js';
import { differingPaths, formatPath } from '../../src/yaml/index.js';
import { claim, deployment } from './objects.js';

const IMAGE = 'spec.template.spec.containers[0].image';
const live = deployment();
live.metadata.labels = { team: 'a' };
const written = { ...deployment({ image: 'web:2.0', replicas: 3 }), metadata: live.metadata };

/** The fields that still change. */
async function changes(tool, rule, before = live, after = written) {
  const target = { applier: { tool }, ignoreRules: [rule] };
  const [{ body }] = await withIgnoredFieldsKept(target, manifestsIn(after), manifestsIn(before));
  return differingPaths(before, body).map(formatPath).sort();
}

const apps = { group: 'apps', kind: 'Deployment' };
const replicas = { jsonPointers: ['/spec/replicas'] };
const jq = (expression) => ({ ...apps, jqPathExpressions: [expression] });

test.each([
  [{ ...apps, ...replicas }, [IMAGE]],
  [{ group: '*', kind: 'Deploy*', name: 'web', namespace: 'default', ...replicas }, [IMAGE]],
  [{ kind: 'Deployment', ...replicas }, ['spec.replicas', IMAGE]],
  [{ ...apps, name: 'w*', ...replicas }, ['spec.replicas', IMAGE]],
  [{ ...apps, jsonPointers: ['/spec/template/spec/containers/0/image', '/spec/none/3'] }, ['spec.replicas']],
  [jq('.spec.template.spec.containers[]?.image'), ['spec.replicas']],
  [jq('.spec.template.spec.containers[] | select(.name == "web") | .image'), ['spec.replicas']],
  [jq('.spec.template.spec.containers[] | select(.name != "web")'), ['spec.replicas', IMAGE]],
  [jq('.spec["replicas"], .spec."template"'), []],
  [jq('.spec | to_entries'), ['spec.replicas', IMAGE]],
  [{ ...apps, managedFieldsManagers: ['keda'] }, ['spec.replicas', IMAGE]],
])("Argo CD's rule %j leaves %j to change", async (rule, expected) => {
  expect(await changes('argocd', rule)).toEqual(expected);
});

test.each([
  [undefined, [IMAGE]],
  [{ group: 'apps', version: 'v1', kind: '(Deployment|StatefulSet)', name: 'w.*' }, [IMAGE]],
  [{ labelSelector: 'team in (a, b),!old,tier!=db' }, [IMAGE]],
  [{ labelSelector: 'team=b' }, ['spec.replicas', IMAGE]],
  [{ name: 'we' }, ['spec.replicas', IMAGE]],
  [{ name: '(' }, ['spec.replicas', IMAGE]],
])("Flux's rule for %j leaves %j to change", async (target, expected) => {
  expect(await changes('flux', { paths: ['/spec/replicas'], target })).toEqual(expected);
});

test('an ignored field that the change adds, or an ignored item that it removes, stays as it is', async () => {
  const sidecar = structuredClone(live);
  sidecar.spec.template.spec.containers.unshift({ name: 'proxy', image: 'proxy:1' });
  const rule = jq('.spec.template.spec.containers[] | select(.name == "proxy")');
  expect(await changes('argocd', rule, sidecar, live)).toEqual([]);
  expect(await changes('argocd', rule, live, sidecar)).toEqual([]);
});

test("Flux's dry run still meets an ignored edit that the API server refuses", async () => {
  const rule = { paths: ['/spec'] };
  expect(await changes('flux', rule, claim(), claim('data', 'ReadWriteMany'))).toEqual([
    'spec.accessModes[0]',
  ]);
  const refused = deployment({ image: 'web:2.0', strategy: { type: 'Recreate' } });
  refused.spec.selector = { matchLabels: { app: 'other' } };
  expect(await changes('flux', rule, deployment(), refused)).toEqual([
    'spec.selector.matchLabels.app',
    'spec.strategy',
  ]);
});

test('a new object is created as it is written', async () => {
  const objects = manifestsIn(written);
  expect(await withIgnoredFieldsKept({ ignoreRules: [{ ...apps, ...replicas }] }, objects, [])).toEqual(
    objects,
  );
});

test('an ignored field no longer differs on every deploy', async () => {
  const volatile = [
    ['spec', 'replicas'],
    ['spec', 'paused'],
  ].map((path) => ({ path, cause: 'random' }));
  const [object] = manifestsIn(live);
  const [kept] = await withIgnoredFieldsKept(
    { ignoreRules: [{ ...apps, ...replicas }] },
    [{ ...object, volatile }],
    [object],
  );
  expect(kept.volatile).toEqual(volatile.slice(1));
});

test.each([
  '',
  '.',
  '.a[',
  '.a | select(.b == "c")',
  '.a, .b | .c',
  '.a[] | select(.b | test("c"))',
  '.a'.repeat(5000),
])('the expression %# names no path', (expression) => {
  expect(parseJqPaths(expression)).toEqual([]);
});
