import type { ClusterSettings, Manifest } from '../kubernetes/index.js';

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
}
