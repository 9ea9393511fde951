// Who has each claim's data before and after a change.
import type { ClaimRef, Declaration } from '../storage/claims.js';
import type { DataFolder, Mount } from '../workloads/mounts.js';
import type { Applied, ApplySet } from './apply-sets.js';
import type { Deletion } from './deletion.js';
import type { Reclaim } from './reclaim.js';

/** A workload's use of a claim. */
export interface ClaimUser extends Applied {
  readonly mount: Mount;
  /** Through any of the pod's volumes that name the claim. */
  readonly folders: readonly DataFolder[];
}

/** The claim that a workload gets in the place of another. */
export interface Replacement extends ClaimUser {
  readonly declaration?: Declaration;
  /** The base or the cluster has it already, so the data may have been copied. */
  readonly exists: boolean;
  /** Nothing declares it, but something that does not render may. */
  readonly mayBeDeclared: boolean;
  /** The applier tries to update the workload, and does not prune or uninstall it. */
  readonly isInPlace: boolean;
  /** Its Application has another destination, so this claim is on another cluster. */
  readonly isOnOtherCluster?: boolean;
}

/** A workload of the head that mounts the claim too. */
export interface OtherUser extends ClaimUser {
  /** It did not mount the claim before. */
  readonly isNew: boolean;
}

/** What becomes of the app that uses a claim. */
export type AppFate =
  /** `restarts`: its pod template changes. */
  | { readonly type: 'still-mounts'; readonly user: ClaimUser; readonly restarts: boolean }
  | { readonly type: 'other-claim'; readonly user: Replacement }
  /**
   * `volume` is a type such as `emptyDir`; absent if the app only stops mounting the claim.
   * `unseen` is a target that does not render, and that may take the claim over.
   */
  | {
      readonly type: 'no-claim';
      readonly user: Applied;
      readonly volume?: string;
      readonly unseen?: ApplySet;
    }
  | { readonly type: 'gone' }
  /** Nothing that renders mounts the claim. */
  | { readonly type: 'unused' }
  /** A target that does not render may mount it. `names`: its values do name it. */
  | { readonly type: 'unseen'; readonly set: ApplySet; readonly names: boolean };

/** A claim of the base that the change deletes, or whose workload changes. One for each workload. */
export interface ClaimFate {
  readonly claim: ClaimRef;
  /** The base set that declares it, or else mounts it. */
  readonly set: ApplySet;
  readonly declaration?: Declaration;
  readonly deletion?: Deletion;
  /** How the head declares a claim of this name. */
  readonly redeclared?: Declaration;
  /** Some workload of the head mounts it. */
  readonly isInUse: boolean;
  /** The workload as it was. */
  readonly user?: ClaimUser;
  readonly app: AppFate;
  readonly otherUsers: readonly OtherUser[];
}

/** A claim's fate, with what the rest of the repository says about it. */
export interface DataPair extends ClaimFate {
  readonly reclaim: Reclaim;
  /** Of the claim that takes its place. */
  readonly nextReclaim?: Reclaim;
  /** The new version of a downloaded chart or base that drops it, changes its workload, or brings the claim in its place. */
  readonly upgrade?: string;
  /** Why the sets that decide its fate may not be deployed as they are rendered. */
  readonly doubt?: string;
}
