// Follows the steps of each migration, and the manuals' recoveries, with every command run as it is printed.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { applyPatch, parsePatch } from 'diff';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { formatReport } from '../../src/report/format.js';
import { RULES } from '../../src/rules/index.js';
import { GUIDES } from '../../src/rules/guides.js';
import { SAVE_CLUSTER_STATE } from '../../src/rules/manual.js';
import {
  app,
  application,
  compare,
  database,
  inNamespace,
  REPOSITORY,
  without,
  yaml,
} from '../rules/support/apps.js';
import { object, storageClass } from '../rules/support/objects.js';
import { checkFiles } from '../support/in-process.js';
import { CHANGES } from './changes.js';
import { ControlPlane, pathOf, PATIENCE, until } from './control-plane.js';
import { byKubectl, DEFINITIONS } from './deployers.js';
import { DRIVER, Node } from './node.js';

const plane = new ControlPlane();
const node = new Node(plane);
const DEFAULT_CLASS = { 'storageclass.kubernetes.io/is-default-class': 'true' };
const scenarios = [];

beforeAll(async () => {
  await plane.start(DEFINITIONS);
  await plane.apply(storageClass('gp3', DRIVER, { allowVolumeExpansion: true }, DEFAULT_CLASS));
  await plane.apply(storageClass('io2', DRIVER));
  await createNamespaces('flux-system', 'argocd');
  node.start();
  await pLimit(6).map(scenarios, (each) => each.run().catch((error) => (each.error = error)));
}, 6 * PATIENCE);

/** They mostly wait, so they run side by side. `test.concurrent` would refuse the product's `import()` calls. */
function scenario(title, run) {
  const each = { run, error: undefined };
  scenarios.push(each);
  test(title, () => {
    if (each.error) throw each.error;
  });
}

afterAll(() => node.stop()?.finally(() => plane.stop()) ?? plane.stop());

const createNamespaces = (...names) =>
  Promise.all(names.map((name) => plane.apply(object('v1', 'Namespace', name))));
const claimNamed = (namespace, name) =>
  plane.call('GET', `/api/v1/namespaces/${namespace}/persistentvolumeclaims/${name}`);
const volumeNamed = (name) => plane.call('GET', `/api/v1/persistentvolumes/${name}`);
const dataFile = (volume) => `${node.folderOf(volume)}/data`;
const renamed = (value, name) => JSON.parse(JSON.stringify(value).replaceAll('shop', name));

/** Waits until a pod runs on the claim, and no other pod is left on it. */
function usedVolume(namespace, name) {
  return until(`one pod runs on ${namespace}/${name}`, async () => {
    const mounts = ({ spec }) => spec.volumes.some((each) => each.persistentVolumeClaim?.claimName === name);
    const [pod, ...others] = (await plane.list('pods', namespace)).filter(mounts);
    const isSettled =
      pod?.status.phase === 'Running' && !pod.metadata.deletionTimestamp && others.length === 0;
    return isSettled && node.starts.find(({ uid }) => uid === pod.metadata.uid).volumes[0];
  });
}

/** Writes each claim's name into its volume, and gives the volumes. */
async function fill(namespace, claims) {
  const volumes = [];
  for (const name of claims) {
    volumes.push(await usedVolume(namespace, name));
    writeFileSync(dataFile(volumes.at(-1)), name);
  }
  return volumes;
}

function patched(files, patch) {
  const edits = parsePatch(patch).map((each) => {
    const file = each.newFileName.replace(/^b\//, '');
    return [file, applyPatch(files[file] ?? '', each, { fuzzFactor: 2 })];
  });
  return { ...files, ...Object.fromEntries(edits) };
}

async function expectToPass(before, after) {
  const { findings, unchecked } = await compare(before, after);
  expect([...findings.filter(({ severity }) => severity === 'error'), ...unchecked]).toEqual([]);
}

/** Once it is rebased, the check has the patch for the setting that the step names. */
async function withSetting(main, branch, text) {
  const [{ title, patch }] = (await compare(main, branch)).findings[0].fixes;
  expect(text).toContain(/`.*`/.exec(title)[0]);
  return patched(branch, patch);
}

/** The change with the entry that the terminal shows for it. */
function accepted(files, text) {
  const entry = /^ +ignore:\n(?: {6}.*\n)+/m
    .exec(text)[0]
    .replace(/^ {4}/gm, '')
    .replace(/reason: .*/g, 'reason: Migrated.');
  expect(entry).toContain('once: true');
  return { ...files, '.rwo-guard.yaml': (files['.rwo-guard.yaml'] ?? '') + entry };
}

for (const [index, [title, change]] of Object.entries(CHANGES).entries())
  scenario(title, () => migrate(change, `app${index}`));

async function migrate(change, name) {
  const {
    before,
    after,
    claims,
    namespace = name,
    copied,
    size,
    labels,
    placement,
    keepsPods,
  } = renamed(change, name);
  const deployer = change.deployer(plane, name);
  await createNamespaces(name, namespace);
  await deployer.deploy(before);
  const oldVolumes = await fill(name, Object.keys(claims));
  const installed = node.starts.length;

  const report = await compare(before, after);
  const errors = report.findings.filter(({ severity }) => severity === 'error');
  expect(errors).toHaveLength(1);
  const terminal = formatReport(report, 'text');
  let [main, branch] = [before, after];
  for (const { text, command, patch } of errors[0].steps) {
    let next;
    if (patch) [next, branch] = [patched(main, patch), patched(branch, patch)];
    else if (text.startsWith('Then rebase and merge')) next = branch;
    else if (text.startsWith('Then rebase')) next = branch = await withSetting(main, branch, text);
    else if (text.startsWith('Merge')) next = accepted(branch, terminal);
    if (next) {
      await expectToPass(main, next);
      await deployer.deploy(next, /--force-conflicts/.exec(text)?.[0]);
      main = next;
    }
    expect(oldVolumes.filter((volume) => !existsSync(dataFile(volume)))).toEqual([]);
    if (command) {
      const printed = command.replace(/^/gm, '     ');
      expect(terminal).toContain(printed);
      await plane.shell(printed);
      if (placement && text.startsWith('Copy')) {
        const { items } = await plane.call('GET', `/apis/batch/v1/namespaces/${name}/jobs`);
        expect(items[0].spec.template.spec).toMatchObject(placement);
      }
    }
    if (deployer.isContinuous) await deployer.deploy(main);
  }

  expect(without(main, '.rwo-guard.yaml')).toEqual(without(branch, '.rwo-guard.yaml'));
  for (const [index, [former, current]] of Object.entries(claims).entries()) {
    const volume = await usedVolume(namespace, current);
    expect(readFileSync(dataFile(volume), 'utf8')).toBe(former);
    if (size) expect((await claimNamed(namespace, current)).spec.resources.requests.storage).toBe(size);
    if (labels) expect((await claimNamed(namespace, current)).metadata.labels).toEqual(labels);
    if (!copied) expect(volume).toBe(oldVolumes[index]);
    else {
      expect((await volumeNamed(volume)).spec).toMatchObject(copied);
      await until('the old volume is deleted', async () => !(await volumeNamed(oldVolumes[index])));
    }
  }
  const starts = node.starts.slice(installed).filter((start) => [name, namespace].includes(start.namespace));
  // An owner that is replaced deletes its pods as the new one starts others, whatever the steps are.
  const mayOverlap = errors[0].steps.some(({ patch }) => patch);
  expect(starts.filter(({ isEmpty, isShared }) => isEmpty || (isShared && !mayOverlap) || keepsPods)).toEqual(
    [],
  );
}

async function stepsOf(before, after) {
  return (await compare(before, after)).findings[0].steps;
}

async function install(name, objects) {
  await createNamespaces(name);
  const files = { [`apps/${name}/app.yaml`]: yaml(objects.map((each) => inNamespace(name, each))) };
  await byKubectl(plane, name).deploy(files);
  return files;
}

scenario('the switch does nothing without a complete copy', async () => {
  const before = await install('hasty', app());
  const [volume] = await fill('hasty', ['data']);
  const steps = await stepsOf(before, {
    'apps/hasty/app.yaml': before['apps/hasty/app.yaml'].replace('gp3', 'absent'),
  });
  const commandOf = (opening) => steps.find(({ text }) => text.startsWith(opening)).command;
  const run = (opening) => plane.shell(commandOf(opening));
  await run('Stop');
  // No provisioner has this class, so the Job never starts.
  await expect(plane.shell(commandOf('Copy').replace('24h', '1s'))).rejects.toThrow('timed out waiting');
  await expect(run('Switch')).rejects.toThrow('condition not met');
  await expect(run('Only when')).rejects.toThrow('out of bounds');
  await plane.shell('kubectl delete job --all -n hasty --cascade=foreground');
  await run('Start');
  expect(await usedVolume('hasty', 'data')).toBe(volume);
});

for (const [kind, maker, made, suspended] of [
  [
    'an ApplicationSet',
    inNamespace(
      'argocd',
      object('argoproj.io/v1alpha1', 'ApplicationSet', 'apps', {
        spec: {
          generators: [{ list: { elements: [{ name: 'generated' }] } }],
          template: { metadata: { name: '{{name}}' }, spec: application('', 'apps/shop').spec },
        },
      }),
    ),
    inNamespace('argocd', object('argoproj.io/v1alpha1', 'Application', 'generated', { spec: {} })),
    [
      { spec: { preservedFields: { annotations: ['argocd.argoproj.io/skip-reconcile'] } } },
      { metadata: { annotations: { 'argocd.argoproj.io/skip-reconcile': 'true' } } },
    ],
  ],
  [
    'a FluxInstance',
    inNamespace(
      'flux-system',
      object('fluxcd.controlplane.io/v1', 'FluxInstance', 'flux', {
        spec: { sync: { kind: 'GitRepository', url: REPOSITORY, ref: 'refs/heads/main', path: 'apps/shop' } },
      }),
    ),
    inNamespace(
      'flux-system',
      object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'flux-system', { spec: {} }),
    ),
    [
      { metadata: { annotations: { 'fluxcd.controlplane.io/reconcile': 'disabled' } } },
      { spec: { suspend: true } },
    ],
  ],
])
  scenario(`what ${kind} makes is suspended with it, and resumed`, async () => {
    const filesWith = (options) => ({
      'cluster/maker.yaml': yaml(maker),
      'apps/shop/app.yaml': yaml(database(options)),
    });
    const steps = await stepsOf(filesWith(), filesWith({ serviceName: 'other' }));
    for (const each of [maker, made]) await plane.apply(each);
    const live = () => Promise.all([maker, made].map((each) => plane.call('GET', pathOf(each))));
    await plane.shell(steps[0].command);
    expect(await live()).toMatchObject(suspended);
    await plane.shell(steps.at(-1).command);
    const settings = (await live()).map(({ metadata, spec }) => [metadata.annotations, spec]);
    expect(JSON.stringify(settings)).not.toMatch(/reconcile|suspend/);
  });

for (const [kind, objectWith] of [
  ['StorageClass', (on) => storageClass('edited', DRIVER, { parameters: { encrypted: String(on) } })],
  ['CSIDriver', (on) => object('storage.k8s.io/v1', 'CSIDriver', 'edited', { spec: { attachRequired: on } })],
])
  scenario(`a ${kind} is replaced`, async () => {
    await plane.apply(objectWith(false));
    await expect(plane.apply(objectWith(true))).rejects.toThrow('Invalid');
    const [before, after] = [false, true].map((on) => ({ 'k8s/storage.yaml': yaml(objectWith(on)) }));
    await plane.shell((await stepsOf(before, after))[0].command);
    expect(await plane.apply(objectWith(true))).toMatchObject(objectWith(true));
  });

scenario('the advice about a version label gets the next version in, and keeps the pod', async () => {
  const labelled = (labels) => {
    const [{ metadata, spec }] = database().spec.volumeClaimTemplates;
    return database({ volumeClaimTemplates: [{ metadata: { ...metadata, labels }, spec }] });
  };
  const files = await install('labelled', [labelled({ 'helm.sh/chart': 'db-1.0.0' })]);
  const [volume] = await fill('labelled', ['data-db-0']);
  const [{ advice }] = (await checkFiles(files)).findings;
  await plane.shell(/`(kubectl .*?)`/.exec(advice)[1]);
  await install('labelled', [labelled({})]);
  expect(await usedVolume('labelled', 'data-db-0')).toBe(volume);
  expect(node.starts.filter(({ namespace }) => namespace === 'labelled')).toHaveLength(1);
});

/** The blocks of commands in a part of the manual, with the reader's names filled in. */
function commandsIn(blocks, names) {
  const commands = blocks.map(({ code }) => code).filter((code) => code?.startsWith('kubectl'));
  return commands.map((code) => `set -e\n${code.replace(/\b[A-Z]{4,}\b/g, (word) => names[word])}`);
}

scenario('the manual frees a rollout, and its Retain keeps the volume through a forced sync', async () => {
  await install('stuck', app());
  const [volume] = await fill('stuck', ['data']);
  const { blocks } = GUIDES.find(({ title }) => title === 'Freeing a stuck rollout');
  const names = { NAMESPACE: 'stuck', NAME: 'web', SELECTOR: 'app=web', VOLUME: volume };
  const [restart, retain, ...others] = commandsIn(blocks, names);
  expect(others).toEqual([]);
  await plane.shell(restart);
  expect(await usedVolume('stuck', 'data')).toBe(volume);
  expect(node.starts.filter(({ namespace }) => namespace === 'stuck')).toMatchObject([
    {},
    { isShared: false },
  ]);

  await plane.shell(retain);
  await plane.shell('kubectl delete deployment/web pvc/data -n stuck');
  const released = await until('it is released', async () => {
    const live = await volumeNamed(volume);
    return live.status.phase === 'Released' && live;
  });
  expect(released.spec.persistentVolumeReclaimPolicy).toBe('Retain');
  expect((await plane.shell(SAVE_CLUSTER_STATE)).stdout).toContain(volume);
});

scenario('the manual recovers a claim that is Terminating', async () => {
  await install('deleted', app());
  const [volume] = await fill('deleted', ['data']);
  await plane.shell('kubectl delete pvc/data -n deleted --wait=false');
  const [retain, free, ...others] = commandsIn(RULES['claim-deleted'].manual, { VOLUME: volume });
  expect(others).toEqual([]);
  await plane.shell(retain);
  await plane.shell('kubectl delete deployment/web -n deleted');
  await until('the claim is gone', async () => !(await claimNamed('deleted', 'data')));
  await plane.shell(free);
  await install('deleted', app());
  expect(await usedVolume('deleted', 'data')).toBe(volume);
  expect(readFileSync(dataFile(volume), 'utf8')).toBe('data');
});
