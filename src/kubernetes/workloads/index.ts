// Workloads: the objects that start pods, read into one form whatever their kind.
import { objectAt, valueAt } from '../../yaml/index.js';
import { applyPlanOf, type Applier, type ApplyPlan } from '../apply/index.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { isUnknown } from '../objects/unknown.js';
import type { LifecycleHook, WorkloadKind } from './kinds/adapter.js';
import { kindOf, runsOwnPods, templateOf, type PodTemplate } from './kinds/index.js';
import { ordinalMounts, type Mount } from './mounts.js';
import { hasVolume, POD_NAME_LABEL, readPod, type Pod } from './pod.js';
import { idleReplicas, readAutoscaler, scalesItsSourceDown, type Autoscaler } from './scaling.js';
import { readStrategy, type Strategy, type Update } from './strategy.js';

export interface Workload {
  /** The object's key. A lifecycle hook adds `#` and its name. */
  readonly id: string;
  readonly manifest: Manifest;
  readonly kind: WorkloadKind;
  readonly template: PodTemplate;
  /** What all its pods have in common. */
  readonly pod: Pod;
  /** Its pods that differ: one for each ordinal of a StatefulSet, else just `pod`. */
  readonly pods: readonly Pod[];
  /** A service holds its volumes for good. `on-deploy` is a Helm or Argo CD hook. */
  readonly runs: 'service' | 'once' | 'on-schedule' | 'on-deploy' | 'on-rollout';
  readonly apply: ApplyPlan;
  /** 0 if it is scaled down or suspended. A DaemonSet counts as 1. */
  readonly replicas: number;
  /** Its replica count, or whether it is paused or suspended, cannot be known. */
  readonly replicasUnknown: boolean;
  readonly strategy: Strategy;
  readonly paused: boolean;
  /** A changed template starts no rollout by itself: it is paused, or waits for a trigger. */
  readonly defersRollout: boolean;
  readonly autoscaler?: Autoscaler;
  /** The Flagger Canary that runs a copy beside it. */
  readonly canary?: Manifest;
  /** Set if it stands for a lifecycle hook of `manifest`. */
  readonly hook?: LifecycleHook;
  /** The workload of the base whose pods it replaces. Absent if it is new, or if there is no rendered base. */
  readonly previous?: Workload;
}

/** The side of a change that a workload is read from. */
interface WorkloadContext {
  readonly settings: { readonly applier: Applier };
  readonly base?: { workload(id: string): Workload | undefined };
  find(key: string): Manifest | undefined;
  referrers(key: string): readonly Manifest[];
}

const RECREATED: Update = {
  order: 'simultaneous',
  reason: 'Force and Replace delete the old pod as the new one starts',
};

/** An object's workload, followed by its lifecycle hooks. Empty if it starts no pods. */
export function readWorkloads(manifest: Manifest, context: WorkloadContext): Workload[] {
  const kind = kindOf(manifest);
  const reference = kind.templateRef?.(manifest);
  const template = templateOf((reference ? context.find(reference) : undefined) ?? manifest);
  if (!template || !runsOwnPods(manifest)) return [];
  const apply = applyPlanOf(manifest, context.settings.applier);
  if (apply.phase === 'never') return [];

  const id = keyOf(manifest);
  const referrers = context.referrers(id);
  const autoscaler = referrers.map(readAutoscaler).find(Boolean);
  const takenOver = referrers.some(scalesItsSourceDown);
  const written = takenOver ? 0 : kind.replicas(valueAt(manifest.body, kind.replicasPath));
  const replicas = idleReplicas(written ?? 1, autoscaler);
  const pod = readPod(id, template, context.base ? 'new' : 'old');
  const runs = kind.runs(template.body);
  const strategy = readStrategy(manifest, kind.strategy, replicas);
  const paused = valueAt(manifest.body, ['spec', 'paused']);
  const replaced = scalesItsSourceDown(manifest) ? keyOf(template.source) : id;
  const workload: Workload = {
    id,
    manifest,
    kind,
    template,
    pod,
    pods: kind.ordinals?.(manifest).map((ordinal) => ordinalPod(pod, template, ordinal)) ?? [pod],
    runs: runs === 'once' && apply.phase !== 'main' ? 'on-deploy' : runs,
    apply,
    replicas,
    replicasUnknown: written === undefined || isUnknown(paused),
    strategy:
      apply.alwaysRecreated && strategy.order === 'start-first' ? { ...strategy, ...RECREATED } : strategy,
    paused: paused === true,
    defersRollout: paused === true || kind.defersRollout?.(manifest) === true,
    autoscaler,
    canary: referrers.find((referrer) => referrer.kind === 'Canary'),
    previous: context.base?.workload(id) ?? context.base?.workload(replaced),
  };
  const hooks = kind.hooks?.(manifest).filter(({ volumes }) => volumes.length > 0) ?? [];
  return [workload, ...hooks.map((hook) => hookWorkload(workload, hook, context))];
}

/** Whether it keeps at least one pod running. */
export function isRunning(workload: Workload | undefined): workload is Workload {
  return workload?.runs === 'service' && workload.replicas > 0;
}

/** Whether its pods were running on this volume before the change. */
export function alreadyHolds({ previous }: Workload, { key }: Mount): boolean {
  return isRunning(previous) && previous.pods.some((pod) => hasVolume(pod, key));
}

function ordinalPod(pod: Pod, template: PodTemplate, ordinal: number): Pod {
  const labels = new Map(pod.labels)
    .set(POD_NAME_LABEL, `${template.source.name}-${ordinal}`)
    .set('apps.kubernetes.io/pod-index', String(ordinal));
  return { ...pod, ordinal, labels, mounts: [...pod.mounts, ...ordinalMounts(template, ordinal)] };
}

function hookWorkload(parent: Workload, hook: LifecycleHook, { base }: WorkloadContext): Workload {
  const id = `${parent.id}#${hook.name}`;
  // A hook's pod inherits the node selector, and no other placement.
  const spec = { nodeSelector: objectAt(parent.template.body, 'spec', 'nodeSelector') };
  const pod = {
    ...readPod(id, { ...parent.template, body: { spec } }, hook.name),
    mounts: parent.pod.mounts.filter(({ alias }) => hook.volumes.includes(alias)),
  };
  const apply = { ...parent.apply, phase: hook.phase };
  return { ...parent, id, pod, pods: [pod], runs: 'on-rollout', apply, hook, previous: base?.workload(id) };
}
