import type { Manifest } from '../kubernetes/manifest.js';
import type { ClusterSettings } from '../kubernetes/settings.js';

/** One target on one side of a change, with what surrounds it. */
export interface State {
  /** The target's own objects. Findings are about these. */
  readonly objects: readonly Manifest[];
  /** Objects of other targets that are deployed with it. They supply claims and contend for them. */
  readonly neighbours: readonly Manifest[];
  /** Claims and storage objects elsewhere in the repository. Where they disagree, nothing is known. */
  readonly elsewhere: readonly Manifest[];
}

export interface Change {
  /** `audit` judges each workload's next rollout. `unknown` is a base that does not render. */
  readonly before: State | 'audit' | 'unknown';
  readonly after: State;
  /** Claims and storage objects saved from the cluster. */
  readonly clusterState: readonly Manifest[];
  readonly settings: ClusterSettings;
  /** False for a target that the change leaves alone, judged only because a claim changed elsewhere. */
  readonly deployed: boolean;
  /** A changed file that matches the target's `rollsWhen`: every workload in it rolls. */
  readonly rolledBy?: string;
}
