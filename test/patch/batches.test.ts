import { expect, jest, test } from '@jest/globals';
import { findFixes } from '../../src/patch/find-fixes.js';
import { readDocuments } from '../../src/yaml/read.js';
import { TextFile } from '../../src/yaml/text-file.js';
import { scratchFolder } from '../support/repository.js';
import { toYaml } from '../support/yaml.js';
import { applyFix, claim, deployment, documents, evaluatorFor, inspect } from './support.js';

const names = (count) =>
  Array.from({ length: count }, (_, index) => `web-${String.fromCharCode(97 + index)}`);
const app = (name, spec) => documents(claim(name), deployment({ name, claimName: name, spec }));
const apps = (count) => documents(...names(count).map((name) => app(name)));
const editsSource = ({ fixes }) => fixes[0].location.file === 'k8s/all.yaml';

/** Searches for the fixes of the target `k8s`, and counts the edited trees that are rendered. */
async function searchIn(files) {
  const evaluator = await evaluatorFor(files, { apply: 'client-side' });
  const { findings } = await evaluator.judged('k8s');
  const evaluate = evaluator.evaluate.bind(evaluator);
  let trees = 0;
  evaluator.evaluate = (tree) => (trees++, evaluate(tree));
  const { results } = await findFixes(findings, evaluator);
  const alone = async (index) => (await findFixes([findings[index]], evaluator)).results[0];
  return { results, trees, alone };
}

test.each([
  ['one file', { 'k8s/all.yaml': apps(20) }],
  ['one kustomization', { 'k8s/all.yaml': apps(20), 'k8s/kustomization.yaml': 'resources: [all.yaml]\n' }],
])('independent fixes in %s are proven in one render, and each has its own patch', async (_, files) => {
  const { results, trees, alone } = await searchIn(files);
  expect([results.length, trees]).toEqual([20, 1]);
  expect(results[7].fixes).toHaveLength(1);
  expect(results[7]).toEqual(await alone(7));
});

test.each([
  ['YAML', 'k8s/all.yaml', toYaml],
  ['JSON', 'k8s/all.json', (list) => `${JSON.stringify(list, null, 2)}\n`],
])('the objects of a List in %s are proven in one render too', async (_, file, write) => {
  const list = { apiVersion: 'v1', kind: 'List', items: readDocuments(apps(6)) };
  const { results, trees, alone } = await searchIn({ [file]: write(list) });
  expect([results.map(({ fixes }) => fixes.length), trees]).toEqual([Array(6).fill(1), 1]);
  expect(results[3]).toEqual(await alone(3));
});

test('without shortcuts each fix is rendered alone, and the patches are the same', async () => {
  const files = { 'k8s/all.yaml': apps(4) };
  const batched = await searchIn(files);
  const alone = await withoutShortcuts(() => searchIn(files));
  expect([batched.trees, alone.trees]).toEqual([1, 5]);
  expect(alone.results).toEqual(batched.results);
});

test('fixes that are written in one list each have their own patch', async () => {
  const patch = (name) =>
    `  - target: {kind: Deployment, name: ${name}}\n    patch: '[{"op": "add", "path": "/spec/strategy", "value": {"type": "RollingUpdate"}}]'\n`;
  const { results, alone } = await searchIn({
    'k8s/all.yaml': apps(12),
    'k8s/kustomization.yaml': `resources: [all.yaml]\npatches:\n${names(12).map(patch).join('')}`,
  });
  expect(results.map(({ fixes }) => fixes.length)).toEqual(Array(12).fill(1));
  expect(results[5]).toEqual(await alone(5));
});

test('a side effect in a joint render is laid to the edit that causes it', async () => {
  const replacement = `replacements:
  - source: {kind: Deployment, name: web-b, fieldPath: spec.strategy.type}
    targets: [{select: {kind: ConfigMap}, fieldPaths: [data.mode]}]
`;
  const rolling = '  strategy:\n    type: RollingUpdate\n';
  const settings = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {mode: none}\n';
  const { results, alone } = await searchIn({
    'k8s/all.yaml': documents(...names(3).map((name) => app(name, rolling)), settings),
    'k8s/kustomization.yaml': `resources: [all.yaml]\n${replacement}`,
  });
  expect(results.map(editsSource)).toEqual([true, false, true]);
  expect(results[1]).toEqual(await alone(1));
});

test('an edit that breaks the joint render is found by halving', async () => {
  const guard = `patches:
  - target: {kind: Deployment, name: web-c}
    patch: |
      - op: test
        path: /spec/strategy/type
        value: RollingUpdate
`;
  const rolling = '  strategy:\n    type: RollingUpdate\n';
  const { results, alone } = await searchIn({
    'k8s/all.yaml': documents(...names(6).map((name) => app(name, rolling))),
    'k8s/kustomization.yaml': `resources: [all.yaml]\n${guard}`,
  });
  expect(results.map(editsSource)).toEqual([true, true, false, true, true, true]);
  expect(results[2]).toEqual(await alone(2));
});

const withoutShortcuts = (work) => {
  const environment = jest.replaceProperty(process, 'env', { ...process.env, RWO_GUARD_SHORTCUTS: 'off' });
  return work().finally(() => environment.restore());
};

/** Requires the node of its own old pod. */
const following = (name) => {
  const [object] = readDocuments(deployment({ name }));
  const terms = [{ labelSelector: object.spec.selector, topologyKey: 'kubernetes.io/hostname' }];
  object.spec.template.spec.affinity = {
    podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms },
  };
  return toYaml(object);
};

test.each([
  ['in one render', 0, 1],
  ['apart from those with affinity, which each take a render', 2, 4],
])('fixes of workloads that share a claim are proven %s', async (_, followers, renders) => {
  const sharing = names(12).map((name, index) =>
    index < followers ? following(name) : deployment({ name }),
  );
  const files = { 'k8s/all.yaml': documents(claim(), ...sharing) };
  const { results, trees } = await searchIn(files);
  expect([results.filter(({ fixes }) => fixes.length > 0).length, trees]).toEqual([12, renders]);
  expect(results).toEqual((await withoutShortcuts(() => searchIn(files))).results);
});

test('bumps of many workloads in one file are blamed without a render each', async () => {
  const [base, head] = ['1.0', '1.1'].map((tag) =>
    scratchFolder({
      'k8s/all.yaml': apps(10).replaceAll('1.0', tag),
      'k8s/kustomization.yaml': 'resources: [all.yaml]\n',
    }),
  );
  const { findings, renders } = await inspect(head, { base });
  const images = head
    .read('k8s/all.yaml')
    .split('\n')
    .flatMap((line, index) => (line.includes('image:') ? index + 1 : []));
  expect(findings.map(({ location }) => location.line)).toEqual(images);
  expect(renders).toBe(3);
});

const listed = (text, indent) =>
  text
    .split('---\n')
    .map((object) => `${indent}- ${object.replace(/\n(?=.)/g, `\n${indent}  `)}`)
    .join('');

test.each([
  ['in the column of its key', `kind: List\napiVersion: v1\nitems:\n${listed(apps(3), '')}metadata: {}\n`],
  [
    'indented, after a document',
    `${claim()}---\nkind: List\napiVersion: v1\nitems:\n  # apps\n${listed(apps(3), '  ')}`,
  ],
  [
    'with a string that looks like an item',
    `kind: List\napiVersion: v1\nitems:\n- {apiVersion: v1, kind: Service, metadata: {name: a}, note: "a\n- b"}\n${listed(apps(3), '')}`,
  ],
])('the objects of a List %s are each edited in their own lines', async (_, text) => {
  const { findings, changes } = await applyFix({ 'k8s/all.yaml': text });
  expect(changes.map((line) => line.replace(/ +/, ''))).toEqual(
    Array(3).fill(['+strategy:', '+type: Recreate']).flat(),
  );
  const lines = text.split('\n');
  expect(findings.map(({ location }) => lines[location.line - 2].trim())).toEqual(
    names(3).map((name) => `name: ${name}`),
  );
});

test.each([
  ['as kubectl prints it', (list) => `${JSON.stringify(list, null, 4)}\n`],
  ['with CRLF', (list) => JSON.stringify(list, null, 2).replaceAll('\n', '\r\n')],
  [
    'with an object on each line',
    ({ items }) =>
      `{"apiVersion": "v1", "kind": "List", "items": [\n${items.map((item) => JSON.stringify(item).replace(/"[:,]/g, '$& ').replace(/\},/g, '$& ')).join(',\n')}\n]}\n`,
  ],
])('the objects of a JSON List %s are each edited in their own lines', async (_, write) => {
  const annotations = { run: 'a && b "}" ]\\' };
  const note = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'a', annotations } };
  const items = [note, ...readDocuments(apps(2))];
  const text = write({ apiVersion: 'v1', kind: 'List', items });
  const file = new TextFile(Buffer.from(text));
  expect(items.map((__, index) => readDocuments(file.item(0, ['items', index, 'spec']).text))).toEqual(
    items.map((item) => [[item]]),
  );
  const { folder } = await applyFix({ 'k8s/all.json': text });
  const fixed = folder.read('k8s/all.json');
  const spec = ({ replicas, ...rest }) => ({ replicas, strategy: { type: 'Recreate' }, ...rest });
  const wanted = items.map((item) =>
    item.kind === 'Deployment' ? { ...item, spec: spec(item.spec) } : item,
  );
  expect(JSON.parse(fixed).items).toEqual(wanted);
  expect(fixed).toBe(write({ apiVersion: 'v1', kind: 'List', items: wanted }));
});
