// Which steps a change gets. test/migrations/ runs them.
import { expect, test } from '@jest/globals';
import { formatReport } from '../../src/report/format.js';
import {
  app,
  compare,
  database,
  kustomization,
  shop,
  underArgo,
  underFlux,
  web,
  yaml,
} from './support/apps.js';
import { claim, daemonSet, storageClass } from './support/objects.js';

const IO2 = { storageClassName: 'io2' };
const plain = (...objects) => ({ 'k8s/app.yaml': yaml(...objects) });
const sized = (storage) => ({ resources: { requests: { storage } } });

function databaseOf(storage, options) {
  const { metadata, spec } = claim({ storageClassName: 'gp3', ...sized(storage) });
  return database({ replicas: 2, volumeClaimTemplates: [{ metadata, spec }], ...options });
}

async function stepsOf(before, after) {
  const { findings } = await compare(before, after);
  return findings.find(({ rule }) => /^(claim|update)-(rejected|deleted|replaced)/.test(rule)).steps;
}

const openings = (steps) => steps.map(({ text }) => text.split(' ')[0]).join(' ');

test("a larger claim template gets a command that grows each pod's claim", async () => {
  const text = formatReport(await compare(plain(databaseOf('10Gi')), plain(databaseOf('20Gi'))), 'text');
  const request = `-n default --type=merge -p '{"spec":{"resources":{"requests":{"storage":"20Gi"}}}}'`;
  for (const name of ['data-db-0', 'data-db-1'])
    expect(text).toContain(`kubectl patch pvc/${name} ${request}`);
  expect(text).toContain('storage: 20Gi');
});

test.each([
  ['kubectl deletes before the merge', plain, 'Grow Delete Merge'],
  ['Flux is suspended, and merges first', underFlux, 'Grow Suspend Merge Delete Once'],
  ['Argo CD is too', underArgo, 'Grow Suspend Merge Delete Once'],
  [
    'Argo CD without automation is not',
    (objects) => underArgo(objects, { automated: null }),
    'Grow Delete Merge',
  ],
  ['a forcing Flux deletes by itself', (objects) => underFlux(objects, { force: true }), 'Grow Merge'],
  [
    'what the repository suspends is not resumed',
    (objects) => underFlux(objects, { suspend: true }),
    'Grow Delete Merge',
  ],
])('%s', async (_, deployed, expected) => {
  expect(openings(await stepsOf(deployed(databaseOf('1Gi')), deployed(databaseOf('2Gi'))))).toBe(expected);
});

test('a parent that would reset `suspend: false` is suspended first, and resumed last', async () => {
  const [before, after] = [app(), app('data', IO2)].map((objects) => underFlux(objects, { suspend: false }));
  const steps = await stepsOf(before, after);
  const owners = ({ command }) => command.match(/(?<=fluxcd\.io\/)\S+/g);
  expect(owners(steps[0])).toEqual(['flux-system', 'shop']);
  expect(owners(steps.at(-2))).toEqual(['shop', 'flux-system']);
});

test('a writer that another Kustomization deploys is stopped, and that one suspended', async () => {
  const filesWith = (spec) => ({
    ...underFlux(app('data', spec)[0]),
    'cluster/apps.yaml': yaml(shop(), kustomization('web', './apps/web', { targetNamespace: 'shop' })),
    'apps/web/app.yaml': yaml(web()),
  });
  const [suspend, stop] = await stepsOf(filesWith(), filesWith(IO2));
  expect(suspend.text).toMatch(/`flux-system\/web` and .*`flux-system\/shop`/);
  expect(stop.command).toContain('kubectl scale deployment/web -n shop --replicas=0');
});

test('a writer that cannot be scaled is named', async () => {
  const [stop] = await stepsOf(plain(app()[0], daemonSet()), plain(app('data', IO2)[0], daemonSet()));
  expect(stop.text).toContain('No command here stops DaemonSet `default/agent`');
});

test('a claim whose class does not let it grow is copied', async () => {
  const fixed = storageClass('gp3', 'ebs.csi.aws.com');
  const steps = await stepsOf(plain(app(), fixed), plain(app('data', sized('2Gi')), fixed));
  expect(openings(steps)).toBe('Stop Copy Switch Start Merge Only');
});

test('a claim that is still declared is copied, and keeps its volume', async () => {
  const steps = await stepsOf(plain(app()), plain(app()[0], app('files')));
  expect(openings(steps)).toBe('Stop Copy Reserve Merge Once');
});

test("the Job's name and the volume's label fit, however long the claim's name is", async () => {
  const name = 'a'.repeat(100);
  const commands = (await stepsOf(plain(app(name)), plain(app(name, IO2))))
    .map(({ command }) => command)
    .join('\n');
  const names = commands.match(/(?<= job\/|replaced=)\S+/g);
  expect(new Set(names.map(({ length }) => length))).toEqual(new Set([63]));
});

test.each([
  ['a raw device', { volumeMode: 'Block' }],
  ['a volume made by hand', { ...IO2, volumeName: 'disk' }],
  ['a mode that nothing can write', { mode: 'ReadOnlyMany' }],
  ['a mode that the class cannot give', { mode: 'ReadWriteMany' }],
])('no steps copy to %s', async (_, spec) => {
  expect(await stepsOf(plain(app()), plain(app('data', spec)))).toBeUndefined();
});

test("the steps read a pod's placement and a claim's labels from the cluster, and print neither", async () => {
  const pod = {
    nodeSelector: { pool: 'hunter2' },
    tolerations: [{ key: 'tenant', value: 'hunter2' }],
    affinity: { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1 }] } },
  };
  const databaseOn = (storageClassName) => {
    const metadata = { name: 'data', labels: { owner: 'hunter2' } };
    return database({ pod, volumeClaimTemplates: [{ metadata, spec: claim({ storageClassName }).spec }] });
  };
  const steps = JSON.stringify(await stepsOf(plain(databaseOn('gp3')), plain(databaseOn('io2'))));
  expect(steps).not.toContain('hunter2');
  for (const field of ['nodeSelector', 'tolerations', 'affinity.nodeAffinity'])
    expect(steps).toContain(`statefulset/db -n default -o 'jsonpath={.spec.template.spec.${field}}'`);
});
