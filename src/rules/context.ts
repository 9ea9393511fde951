import {
  ClusterView,
  keyOf,
  Volumes,
  withOperands,
  type ClusterSettings,
  type Manifest,
  type ObjectRef,
} from '../kubernetes/index.js';

/** One target on one side of a change, with what surrounds it. */
export interface TargetState {
  /** The target's own objects. Findings are about these. */
  readonly objects: readonly Manifest[];
  /** Objects of other targets that are deployed with it. They supply claims and contend for them. */
  readonly neighbours: readonly Manifest[];
  /** Claims and storage objects elsewhere in the repository. Where they disagree, nothing is known. */
  readonly elsewhere: readonly Manifest[];
}

/** What a target is compared with. */
export type Base =
  | { readonly type: 'rendered'; readonly state: TargetState }
  /** Nothing: each workload's next rollout is judged. */
  | { readonly type: 'audit' }
  /** A base that does not render. */
  | { readonly type: 'unknown' };

export interface Change {
  readonly before: Base;
  readonly after: TargetState;
  /** Claims and storage objects saved from the cluster. */
  readonly clusterState: readonly Manifest[];
  readonly settings: ClusterSettings;
  /** False for a target that the change leaves alone, judged only because a claim changed elsewhere. */
  readonly deployed: boolean;
  /** A changed file that matches the target's `rollsWhen`: every workload in it rolls. */
  readonly rolledBy?: string;
  /** Replaces `rolledBy` where `rollsWhen` names workloads: the changed file for each one that rolls, by its key. */
  readonly rolledWorkloads?: ReadonlyMap<string, string>;
}

/** The changed file that makes CI roll a workload out. */
export function fileThatRolls(
  { rolledBy, rolledWorkloads }: Change,
  workload: ObjectRef,
): string | undefined {
  return rolledWorkloads ? rolledWorkloads.get(keyOf(workload)) : rolledBy;
}

/** An object on both sides of a change. One that moves to or from a neighbour is found there. */
export interface ObjectPair {
  /** Absent if the change adds it, or if there is no rendered base. */
  readonly before?: Manifest;
  /** Absent if the change removes it. */
  readonly after?: Manifest;
}

/** A change as the rules see it. */
export class RuleContext {
  /** Absent in an audit, and when the base does not render. */
  readonly before?: ClusterView;
  readonly after: ClusterView;
  /** The objects that the target has after the change, followed by those that it had only before. */
  readonly pairs: readonly ObjectPair[];

  constructor(readonly change: Change) {
    const { clusterState, settings } = change;
    const view = (state: TargetState, base?: ClusterView): ClusterView => {
      const objects = withOperands(state.objects, settings.kinds);
      const neighbours = withOperands(state.neighbours, settings.kinds);
      // A claim that the change stops declaring, but still mounts, is still what the base made it.
      const sources = [objects, neighbours, state.elsewhere, clusterState, base?.objects ?? []];
      const volumes = new Volumes(sources, clusterState, settings);
      return new ClusterView(objects, neighbours, volumes, settings, base, clusterState);
    };
    if (change.before.type === 'rendered') this.before = view(change.before.state);
    this.after = view(change.after, this.before);
    // What an operator makes is neither applied nor pruned, so it has no pair.
    const applied = [...this.after.objects, ...(this.before?.objects ?? [])].filter(({ madeBy }) => !madeBy);
    const keys = new Set(applied.map(keyOf));
    this.pairs = [...keys].map((key) => ({ before: this.before?.find(key), after: this.after.find(key) }));
  }
}
