import { objectAt, objectsAt, stringAt, stringsAt, valueAt, type Path } from '../yaml/index.js';
import { phaseOf, type Phase } from './applier.js';
import { keyOf, type Manifest } from './manifest.js';
import { ordinalMounts, ordinalsOf } from './mounts.js';
import { controllerOf, templateOf, type Controller, type PodTemplate } from './pod-template.js';
import { readPod, type Pod } from './pod.js';
import { parseCount } from './quantity.js';
import { readAutoscaler, restingReplicas, steeredKey, type Autoscaler } from './scaling.js';
import type { Applier } from './settings.js';
import { asApplied, readStrategy, type Strategy } from './strategy.js';
import { isUnknown } from './unknown.js';

/** Something that starts pods. */
export interface Workload {
  /** The object's key. A DeploymentConfig's lifecycle hook adds a suffix. */
  readonly id: string;
  readonly manifest: Manifest;
  readonly controller: Controller;
  readonly template: PodTemplate;
  /** What all its pods have in common. */
  readonly pod: Pod;
  /** Its pods as other workloads meet them: one for each ordinal of a StatefulSet, else just `pod`. */
  readonly members: readonly Pod[];
  /** A service holds its volumes for good. The others finish and let go. */
  readonly runs: 'service' | 'once' | 'on-schedule' | 'on-deploy' | 'on-rollout';
  readonly phase: Phase;
  /** 0 if it is scaled down or suspended. A DaemonSet counts as 1. */
  readonly replicas: number;
  /** Its replica count, or whether it is paused or suspended, cannot be known. */
  readonly replicasUnknown: boolean;
  readonly strategy: Strategy;
  /** A changed template waits: it is paused, or a DeploymentConfig without a ConfigChange trigger. */
  readonly waits: boolean;
  readonly autoscaler?: Autoscaler;
  /** The Flagger Canary that runs a copy beside it. */
  readonly canary?: Manifest;
  /** Where a DeploymentConfig's lifecycle hook is written. */
  readonly hookPath?: Path;
}

export interface Surroundings {
  readonly applier: Applier;
  readonly revision: string;
  find(key: string): Manifest | undefined;
  /** The autoscalers, Canaries and Rollouts that refer to a workload. */
  steering(key: string): readonly Manifest[];
}

export function readWorkloads(manifest: Manifest, around: Surroundings): Workload[] {
  const controller = controllerOf(manifest);
  const source = (controller === 'Rollout' && around.find(steeredKey(manifest) ?? '')) || manifest;
  const template = templateOf(source);
  if (!template || manifest.kind === 'PodTemplate' || isControlled(manifest)) return [];
  const phase = phaseOf(manifest, around.applier);
  if (phase === 'never') return [];

  const id = keyOf(manifest);
  const steerers = around.steering(id);
  const autoscaler = steerers.map(readAutoscaler).find(Boolean);
  const written = steerers.some(scalesItsSourceDown) ? 0 : writtenReplicas(manifest, controller);
  const replicas = restingReplicas(written ?? 1, autoscaler);
  const pod = readPod(id, template, around.revision);
  const workload: Workload = {
    id,
    manifest,
    controller,
    template,
    pod,
    members: controller === 'StatefulSet' ? ordinalPods(pod, template) : [pod],
    runs: runsOf(controller, template, phase),
    phase,
    replicas,
    replicasUnknown: written === undefined || isUnknown(valueAt(manifest.body, ['spec', 'paused'])),
    strategy: asApplied(readStrategy(manifest, replicas), manifest, around.applier),
    waits: isPaused(manifest) || lacksConfigTrigger(manifest),
    autoscaler,
    canary: steerers.find(({ kind }) => kind === 'Canary'),
  };
  return controller === 'DeploymentConfig' ? [workload, ...lifecycleHooks(workload)] : [workload];
}

export function isPaused({ body }: Manifest): boolean {
  return valueAt(body, ['spec', 'paused']) === true;
}

/** Whether an Argo Rollout takes the pods of the Deployment in its `workloadRef` away. */
export function scalesItsSourceDown({ body }: Manifest): boolean {
  return ['onsuccess', 'progressively'].includes(stringAt(body, 'spec', 'workloadRef', 'scaleDown') ?? '');
}

/** Saved cluster output lists the ReplicaSets, Jobs and Pods that a listed workload made. */
function isControlled({ kind, body }: Manifest): boolean {
  const owners = objectsAt(body, 'metadata', 'ownerReferences');
  return /^(Pod|Job|Replica.*)$/.test(kind) && owners.some(({ controller }) => controller === true);
}

function writtenReplicas({ body }: Manifest, controller: Controller): number | undefined {
  if (controller === 'Pod' || controller === 'DaemonSet') return 1;
  if (controller === 'Job' || controller === 'CronJob') {
    const suspend = valueAt(body, ['spec', 'suspend']) ?? false;
    return typeof suspend === 'boolean' ? Number(!suspend) : undefined;
  }
  return parseCount(valueAt(body, ['spec', 'replicas']) ?? (controller === 'DeploymentConfig' ? 0 : 1));
}

function runsOf(controller: Controller, template: PodTemplate, phase: Phase): Workload['runs'] {
  if (controller === 'CronJob') return 'on-schedule';
  const restartPolicy = stringAt(template.body, 'spec', 'restartPolicy') ?? '';
  const finishes = ['Pod', 'other'].includes(controller) && ['Never', 'OnFailure'].includes(restartPolicy);
  if (controller !== 'Job' && !finishes) return 'service';
  return phase === 'main' ? 'once' : 'on-deploy';
}

function lacksConfigTrigger({ kind, body }: Manifest): boolean {
  return (
    kind === 'DeploymentConfig' &&
    Array.isArray(valueAt(body, ['spec', 'triggers'])) &&
    !objectsAt(body, 'spec', 'triggers').some(({ type }) => type === 'ConfigChange')
  );
}

function ordinalPods(pod: Pod, template: PodTemplate): Pod[] {
  return ordinalsOf(template.source).map((ordinal) => ({
    ...pod,
    ordinal,
    labels: new Map(pod.labels)
      .set('statefulset.kubernetes.io/pod-name', `${template.source.name}-${ordinal}`)
      .set('apps.kubernetes.io/pod-index', String(ordinal)),
    mounts: [...pod.mounts, ...ordinalMounts(template, ordinal)],
  }));
}

/** `pre` runs beside the old pods and `post` beside the new. `mid` runs while there are none. */
function lifecycleHooks(parent: Workload): Workload[] {
  const { body } = parent.manifest;
  const params =
    stringAt(body, 'spec', 'strategy', 'type') === 'Recreate' ? 'recreateParams' : 'rollingParams';
  return (['pre', 'post'] as const).flatMap((name): Workload[] => {
    const hookPath = ['spec', 'strategy', params, name];
    const aliases = stringsAt(body, ...hookPath, 'execNewPod', 'volumes');
    if (aliases.length === 0) return [];
    const id = `${parent.id}#${name}`;
    // A hook's pod inherits the node selector, and no other placement.
    const spec = { nodeSelector: objectAt(parent.template.body, 'spec', 'nodeSelector') };
    const pod = {
      ...readPod(id, { ...parent.template, body: { spec } }, name),
      mounts: parent.pod.mounts.filter(({ alias }) => aliases.includes(alias)),
    };
    const phase = name === 'pre' ? 'before' : 'after';
    return [{ ...parent, id, pod, members: [pod], runs: 'on-rollout', phase, hookPath }];
  });
}
