// One target on both sides of a change, and the update that each of its objects gets.

import { isForced, refusalsOf, strategyRefusals, type Refusal } from '../apply/refusals.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { withOperands } from '../operators/operands.js';
import { ClusterView, type ClusterSettings } from '../scheduling/index.js';
import { storageLike } from '../storage/behaviour.js';
import { deletesClaims } from '../storage/claims.js';
import { Volumes } from '../storage/index.js';

/** One target on one side of a change, with what surrounds it. */
export interface TargetState {
  /** The target's own objects. Findings are about these. */
  readonly objects: readonly Manifest[];
  /** Objects of other targets that are deployed with it. They supply claims and contend for them. */
  readonly neighbours: readonly Manifest[];
  /** Claims and storage objects elsewhere in the repository. Where they disagree, nothing is known. */
  readonly elsewhere: readonly Manifest[];
}

/** What a target is compared with. A new target has a `rendered` base without objects. */
export type Base =
  | { readonly type: 'rendered'; readonly state: TargetState }
  /** Nothing: each workload's next rollout is judged. */
  | { readonly type: 'audit' }
  /** A base that does not render. */
  | { readonly type: 'unknown' };

/** Why CI rolls a workload out. */
export interface Roll {
  /** The changed file. */
  readonly file: string;
  /** The file and line of the command that deploys it. Absent if `rollsWhen` says so. */
  readonly command?: string;
  readonly doubt?: string;
}

/** Values that nothing here deploys, and that a chart's users may have. */
export interface SampleValues {
  /** A file of the chart, or settings in the syntax of Helm's `--set`. */
  readonly values: string;
  /** They were worked out from the templates. */
  readonly isSwitch?: boolean;
}

export interface Change {
  /** The target's id. */
  readonly target: string;
  readonly before: Base;
  /** The files that did not parse in a base that otherwise renders. */
  readonly brokenInBase?: ReadonlySet<string>;
  readonly after: TargetState;
  /** Claims and storage objects saved from the cluster. */
  readonly clusterState: readonly Manifest[];
  readonly settings: ClusterSettings;
  /** False for a target that the change moves or leaves alone. */
  readonly deployed: boolean;
  /** Whether Helm's `lookup` sees the live cluster when it is deployed. */
  readonly answersLookup?: boolean;
  /** The change does not reach it. It is judged because something that it uses changes. */
  readonly isDependant?: boolean;
  /** Flux or Argo CD deploys the repository, but not this target. */
  readonly isAppliedByHand?: boolean;
  /** By key, the workloads that CI gives a new image. Absent where nothing says that CI sets an image. */
  readonly rolls?: ReadonlyMap<string, Roll>;
  /** Why it may not be deployed as it is rendered, or not over this base. */
  readonly doubt?: string;
  /** The claims that it starts to mount, that nothing rendered declares, and that something unrendered may. */
  readonly mayBeDeclared?: ReadonlySet<string>;
  /** Both sides are rendered with such values. `doubt` counts for all but what breaks the upgrade itself. */
  readonly sample?: SampleValues & { readonly doubt: string };
  /** The folder of its chart, if that is in the repository. */
  readonly chart?: string;
  /** A script installs it on a throwaway cluster, or never upgrades it. */
  readonly isInstallOnly?: boolean;
  /** Why its neighbours may not be deployed with it. */
  readonly neighbourDoubt?: string;
}

/** What is sent for one live object. One that moves to or from a neighbour is found there. */
export interface ObjectUpdate {
  /** Absent if the change adds it, or if there is no rendered base. */
  readonly before?: Manifest;
  /** Absent if the change removes it. */
  readonly after?: Manifest;
  /** What the API server refuses in it. */
  readonly refusals: readonly Refusal[];
  /** The applier answers the refusals by deleting the object and making it anew. */
  readonly isRecreated: boolean;
  /** It is a StatefulSet that is recreated, and whose policy then deletes its claims. */
  readonly deletesClaims: boolean;
}

export interface TargetUpdate {
  readonly change: Change;
  /** Absent in an audit, and when the base does not render. */
  readonly before?: ClusterView;
  readonly after: ClusterView;
  /** The objects that the target has after the change, followed by those that it had only before. */
  readonly objects: readonly ObjectUpdate[];
}

export function updateOf(change: Change): TargetUpdate {
  const before = change.before.type === 'rendered' ? viewOf(change.before.state, change) : undefined;
  const after = viewOf(change.after, change, before);
  // What an operator makes is neither applied nor pruned, but some operators update it.
  const applied = [...after.objects, ...(before?.objects ?? [])].filter(
    ({ madeBy }) => !madeBy || madeBy.mergesEdits,
  );
  const objects = [...new Set(applied.map(keyOf))].map((key): ObjectUpdate => {
    const next = after.find(key);
    const old = before?.find(key) ?? (before && next && storageLike(before.objects, next));
    const isUpdated = before && old && next && after.owns(next) && (old !== next || change.deployed);
    const refusals = isUpdated
      ? [...refusalsOf(old, next, before, after), ...strategyRefusals(after.workload(key))]
      : [];
    // A bad selector or strategy is refused in a new object too.
    const isRecreated =
      !!isUpdated &&
      refusals.some(({ type }) => type !== 'selector' && type !== 'strategy') &&
      isForced(old, next, change.settings.applier);
    return {
      before: old,
      after: next,
      refusals,
      isRecreated,
      deletesClaims: isRecreated && deletesClaims(old, 'whenDeleted'),
    };
  });
  return { change, before, after, objects };
}

function viewOf(state: TargetState, { clusterState, settings }: Change, base?: ClusterView): ClusterView {
  const objects = withOperands(state.objects, settings.kinds);
  const neighbours = withOperands(state.neighbours, settings.kinds);
  // A claim that the change stops declaring, but still mounts, is still what the base made it.
  const sources = [objects, neighbours, state.elsewhere, clusterState, base?.objects ?? []];
  const volumes = new Volumes(sources, clusterState, settings);
  return new ClusterView(objects, neighbours, volumes, settings, base, clusterState);
}

/** Whether the base tells what this object was, or that there was none. */
export function hasKnownPast({ before, brokenInBase }: Change, object: Manifest): boolean {
  const { origin } = object.madeBy?.resource ?? object;
  return before.type === 'rendered' && !(origin && brokenInBase?.has(origin.file));
}
