// Stopping the workloads that use a claim, and starting them again.
import {
  deletesClaims,
  keyOf,
  readWorkloads,
  type ClaimRef,
  type Manifest,
  type Plan,
  type Workload,
} from '../../kubernetes/index.js';
import { shellCommand } from '../command.js';
import type { Instruction } from '../rule.js';
import { listed, named } from '../shared/wording.js';
import { kubectl, patch, script } from './kubectl.js';

const SCALABLE = [
  'Deployment',
  'StatefulSet',
  'ReplicaSet',
  'ReplicationController',
  'Rollout',
  'DeploymentConfig',
];
const KEDA_PAUSE = 'autoscaling.keda.sh/paused-replicas';
const POD_COLUMNS =
  'custom-columns=POD:.metadata.name,CLAIMS:.spec.volumes[*].persistentVolumeClaim.claimName';

const NO_CONTEXT = {
  settings: { applier: { mode: 'unknown' } },
  find: () => undefined,
  referrers: () => [],
} as const;

/** The workloads of the base that keep running pods on any of these claims, or start them on a schedule. */
export function writersOf(claims: readonly ClaimRef[], { before }: Plan, known?: Manifest): Workload[] {
  const users = claims.flatMap(({ namespace, name }) => before?.users(`${namespace}/${name}`) ?? []);
  // The plan of a removed target has no view of its objects.
  if (known && users.length === 0) users.push(...readWorkloads(known, NO_CONTEXT));
  const active = users.filter(
    ({ runs, replicas }) => replicas > 0 && ['service', 'on-schedule'].includes(runs),
  );
  return [...new Map(active.map((writer) => [keyOf(writer.manifest), writer])).values()];
}

/** The wait looks at the pods themselves, so it also sees those that the repository does not describe. */
export function stop(writers: readonly Workload[], claims: readonly ClaimRef[]): Instruction {
  const switches = writers.flatMap(switchesOf);
  const others = writers.filter((writer) => switchesOf(writer).length === 0);
  const pods = shellCommand('kubectl', 'get', 'pods', '-n', claims[0]?.namespace ?? '', '-o', POD_COLUMNS);
  const mounting = shellCommand('grep', '-E', `[ ,](${claims.map(({ name }) => name).join('|')})(,|$)`);
  const sentences = [
    writers.length > 0 ? `Stop ${namesOf(writers)}.` : 'Stop whatever uses the data.',
    others.length > 0 && `No command here stops ${namesOf(others)}, so do that first.`,
    'The last line lists the pods that still mount the data, until there is none. Delete any that has finished.',
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    command: script([...switches.map(({ off }) => off), `while ${pods} | ${mounting}; do sleep 2; done`]),
  };
}

export function start(writers: readonly Workload[], opening = 'Start'): Instruction[] {
  if (writers.length === 0) return [];
  const commands = writers.flatMap(switchesOf).map(({ on }) => on);
  const command = commands.length > 0 ? script(commands.toReversed()) : undefined;
  return [{ text: `${opening} ${namesOf(writers)} again.`, command }];
}

/** The deploy starts a renamed workload, but an autoscaler that keeps its own name would hold it at 0. */
export function resumeAutoscalers(writers: readonly Workload[]): Instruction[] {
  const autoscalers = writers.map(({ autoscaler }) => autoscaler).filter((each) => each !== undefined);
  return autoscalers
    .filter(({ scalesFromZero }) => scalesFromZero)
    .map(({ manifest }) => ({
      text: `If ${named(manifest)} is still there, let it scale again.`,
      command: kubectl('annotate', manifest, `${KEDA_PAUSE}-`),
    }));
}

/** In the order that stops it. An operator would undo each of them. */
function switchesOf({ manifest, autoscaler, replicas }: Workload): { off: string; on: string }[] {
  if (manifest.madeBy) return [];
  if (manifest.kind === 'CronJob')
    return [
      {
        off: patch(manifest, { spec: { suspend: true } }),
        on: patch(manifest, { spec: { suspend: false } }),
      },
    ];
  if (!SCALABLE.includes(manifest.kind)) return [];

  const switches = [];
  // Under this policy, scaling to 0 would delete the StatefulSet's claims.
  if (deletesClaims(manifest, 'whenScaled')) {
    const whenScaled = (policy: string): string =>
      patch(manifest, { spec: { persistentVolumeClaimRetentionPolicy: { whenScaled: policy } } });
    switches.push({ off: whenScaled('Retain'), on: whenScaled('Delete') });
  }
  if (autoscaler?.scalesFromZero)
    switches.push({
      off: kubectl('annotate', autoscaler.manifest, '--overwrite', `${KEDA_PAUSE}=0`),
      on: kubectl('annotate', autoscaler.manifest, `${KEDA_PAUSE}-`),
    });
  const scale = (count: number): string => kubectl('scale', manifest, `--replicas=${count}`);
  return [...switches, { off: scale(0), on: scale(replicas) }];
}

function namesOf(writers: readonly Workload[]): string {
  return listed(writers.map(({ manifest }) => named(manifest.madeBy?.resource ?? manifest)));
}
