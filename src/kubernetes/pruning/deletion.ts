// Follows a deletion down the tree of owners: from the object that leaves the manifests to each one that goes with it.
import { cached } from '../../collections/index.js';
import { sameValue, valueAt, type Path } from '../../yaml/index.js';
import { isUncertain, timeToLive, type Refusal } from '../apply/refusals.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { withKey } from '../objects/lookup.js';
import { parseCount } from '../objects/quantity.js';
import { isUnknown, mayBeEqual } from '../objects/unknown.js';
import { CLAIM_KIND, deletesClaims } from '../storage/claims.js';
import { holds, liveKey, type Applied, type ApplySet, type Transition } from './apply-sets.js';
import {
  cascades,
  CERTAINTIES,
  identityChange,
  isHook,
  isRecreatedHook,
  isReplacedOnSync,
  protectionOf,
  prunerOf,
  pruning,
  takesOver,
  type Certainty,
  type Removal,
} from './owners.js';

/** One link of a deletion. `object` is the base's, and `set` applies it. */
export interface DeletionStep extends Applied {
  /**
   * - `prune`, `cascade`: the set's owner deletes the object
   * - `reinstall`: the object is a release's, and a change of its identity uninstalls the release
   * - `not-generated`: the object is an ApplicationSet, which deletes the set's Application
   * - `hook`: the object is a hook, which each upgrade deletes and makes anew
   * - `force`: the API server refuses the object's update, so the applier deletes it and makes it anew
   * - `refused`: the API server refuses the object's update, so the deployer reinstalls its release
   * - `owner-deleted`: the object is a custom resource, whose claims go with it
   * - `definition-deleted`: the object is a custom resource, whose definition is deleted
   * - `replace`: each sync deletes the object and makes it anew
   * - `when-deleted`, `when-scaled`: the object is a StatefulSet, whose policy deletes its claims
   */
  readonly action:
    | Removal
    | 'reinstall'
    | 'not-generated'
    | 'hook'
    | 'force'
    | 'refused'
    | 'owner-deleted'
    | 'definition-deleted'
    | 'replace'
    | 'when-deleted'
    | 'when-scaled';
  readonly certainty: Certainty;
  /** Who else applies the object after the change. */
  readonly otherOwner?: ApplySet;
  /** The folder that the object is moved to, if nothing deploys that. */
  readonly undeployed?: ApplySet;
  /** For `force` and `refused`: what the API server refuses, and the object that was sent. */
  readonly refusal?: Refusal & { readonly after: Manifest };
  /** The field of the object whose edit causes it. */
  readonly edit?: { readonly what: string; readonly from: string; readonly to: string; readonly path: Path };
}

/** The root cause first. */
export type Deletion = readonly [DeletionStep, ...DeletionStep[]];

export function certaintyOf(deletion: Deletion): Certainty {
  return CERTAINTIES.findLast((level) => deletion.some(({ certainty }) => certainty === level)) ?? 'certain';
}

const HOLDS_CLAIMS = [CLAIM_KIND, 'StatefulSet', 'Namespace'];

/** Tells what a change deletes of the base's objects. */
export class Deletions {
  private readonly owners = new Map<ApplySet, Deletion | undefined>();
  private readonly namespaces = new Map<Manifest, Deletion | undefined>();

  constructor(private readonly change: Transition) {}

  of({ set, object }: Applied): Deletion | undefined {
    const own = object.madeBy ? this.withResource(set, object) : this.byOwner(set, object);
    return strongest([own, this.ofNamespace(set, object.namespace)]);
  }

  /** No applier knows of what an operator makes. It goes with its resource, if the operator has it so. */
  private withResource(set: ApplySet, { madeBy, namespace }: Manifest): Deletion | undefined {
    if (!madeBy?.isOwned) return undefined;
    const object = { ...madeBy.resource, namespace };
    const removal = strongest([this.byOwner(set, object), this.withDefinition(set, object)]);
    return removal && [...removal, { set, object, action: 'owner-deleted', certainty: 'certain' }];
  }

  /** Deleting a CustomResourceDefinition deletes every resource of its kind, however annotated. */
  private withDefinition(set: ApplySet, object: Manifest): Deletion | undefined {
    const definitions = this.change.before.definitionsOf(set, object);
    const removal = strongest(
      definitions.map((definition) => this.byOwner(definition.set, definition.object)),
    );
    return removal && [...removal, { set, object, action: 'definition-deleted', certainty: 'certain' }];
  }

  /** Deleting a Namespace deletes all that is in it, however annotated. */
  ofNamespace(near: ApplySet, name: string): Deletion | undefined {
    const declared = this.change.before.find(near, { kind: 'Namespace', namespace: '', name });
    return strongest(
      declared.map(({ set, object }) => once(this.namespaces, object, () => this.byOwner(set, object))),
    );
  }

  /** For the claim that one pod of a StatefulSet has from a template. No applier knows of such a claim. */
  ofTemplateClaim(statefulSet: Applied, ordinal: number): Deletion | undefined {
    const { set, object } = statefulSet;
    const removal = deletesClaims(object, 'whenDeleted') ? this.byOwner(set, object) : undefined;
    const next = this.change.declarers(set, object)[0]?.object;
    const edit = next && deletesClaims(next, 'whenScaled') ? scaleDown(object, next, ordinal) : undefined;
    return strongest([
      removal && [...removal, { ...statefulSet, action: 'when-deleted', certainty: 'certain' }],
      edit && [{ ...statefulSet, action: 'when-scaled', certainty: 'certain', edit }],
      this.ofNamespace(set, object.namespace),
    ]);
  }

  /** For a claim that gets a new name on each deploy. The old name leaves the manifests, as in any rename. */
  ofRenamed({ set, object }: Applied): Deletion | undefined {
    const [next] = this.change.successors(set);
    const certainty = next && pruning(set.owner, next.owner, false);
    const step = certainty && this.step(set, object, 'prune', certainty);
    const edit = {
      what: 'name',
      from: object.name,
      to: 'a new one on each deploy',
      path: ['metadata', 'name'],
    };
    return step && [{ ...step, edit }];
  }

  /** What ends a set's owner, or makes it start over. */
  ofOwner(set: ApplySet): Deletion | undefined {
    return once(this.owners, set, () => {
      const { owner } = set;
      const [next] = this.change.successors(set);
      const reinstall = next && this.afterRefusal(set, next);
      if (!('object' in owner) || !cascades(owner)) return reinstall;
      const { object } = owner;
      const parent = this.change.before.target(set.parent);
      const generated = owner.type === 'application' ? owner.generated : undefined;
      const removal =
        parent && generated?.deletedWithSet !== false ? this.of({ set: parent, object }) : undefined;
      const edit = next && identityChange(owner, next.owner);
      return strongest([
        edit && [{ set, object, action: 'reinstall', certainty: 'certain', edit }],
        removal,
        generated?.deletedWhenDropped ? this.notGenerated(set, object, next) : undefined,
        reinstall,
      ]);
    });
  }

  /** Some deployers answer a failed upgrade by uninstalling the release, and installing it anew. */
  private afterRefusal(set: ApplySet, next: ApplySet): Deletion | undefined {
    if (next.onRefusal !== 'reinstall-release') return undefined;
    const deletions = [...(next.refused?.values() ?? [])].map(
      ({ before, after, refusals }): Deletion | undefined => {
        const [refusal] = refusals.toSorted((a, b) => Number(isUncertain(a)) - Number(isUncertain(b)));
        if (
          !before ||
          !after ||
          !refusal ||
          after.madeBy ||
          next.reinstallsOnlyFor?.includes(after.kind) === false
        )
          return undefined;
        // A Job that expires may be gone by then.
        const certainty = isUncertain(refusal) || timeToLive(before) !== undefined ? 'unknown' : 'certain';
        return [{ set, object: before, action: 'refused', certainty, refusal: { after, ...refusal } }];
      },
    );
    return strongest(deletions);
  }

  /**
   * Whether an Application may be deleted on some clusters, because its set now selects others.
   * Which clusters a selector matches is not known.
   */
  mayLoseClusters(set: ApplySet): boolean {
    const { owner, destination } = set;
    if (owner.type !== 'application' || !owner.generated?.deletedWhenDropped || !owner.cascades) return false;
    if (this.change.after.ownedLike(set).length > 0 || this.ofOwner(set)) return false;
    const isStandIn = (other: ApplySet): boolean => isUnknown(other.destination);
    const remains = this.change.after.sets.some((other) => isOfOneSet(set, other));
    return (
      remains &&
      (isUnknown(destination) || this.change.successors(set).some(isStandIn) || this.mayBeRenamed(set))
    );
  }

  /** `web-east` from a list of clusters may be what a cluster generator now gives as `web-${CLUSTER}`. */
  private mayBeRenamed(set: ApplySet): boolean {
    return this.change
      .newOwners()
      .some((other) => isOfOneSet(set, other) && mayBeEqual(other.owner.id, set.owner.id));
  }

  private notGenerated(set: ApplySet, object: Manifest, next: ApplySet | undefined): Deletion | undefined {
    const made = this.change.after.sets.filter((other) => isOfOneSet(set, other));
    // The Application may have another destination now, or come from a generator that cannot be expanded.
    const mayRemain = made.some(
      ({ owner }) => owner.id === set.owner.id || (owner.type === 'application' && !owner.generated),
    );
    const parent = this.change.before.target(set.parent);
    if (mayRemain || this.mayBeRenamed(set) || !parent || this.change.declarers(parent, object).length === 0)
      return undefined;
    return [{ set, object, action: 'not-generated', certainty: next ? 'race' : 'certain', otherOwner: next }];
  }

  private byOwner(set: ApplySet, object: Manifest): Deletion | undefined {
    if (object.madeBy) return undefined;
    const ended = isHook(set.owner, object) ? undefined : this.ofOwner(set);
    const cascade = ended && this.step(set, object, 'cascade', 'certain');
    return strongest([
      cascade && [...ended, cascade],
      this.onUpgrade(set, object),
      this.byForce(set, object),
    ]);
  }

  private byForce(set: ApplySet, object: Manifest): Deletion | undefined {
    const update = this.change.declarers(set, object)[0]?.set.refused?.get(keyOf(object));
    const [refusal] = update?.refusals ?? [];
    if (!update?.isRecreated || !update.after || !refusal) return undefined;
    const certainty = update.refusals.every(isUncertain) ? 'unknown' : 'certain';
    return [{ set, object, action: 'force', certainty, refusal: { after: update.after, ...refusal } }];
  }

  /** What an owner that lives on does to an object. */
  private onUpgrade(set: ApplySet, object: Manifest): Deletion | undefined {
    const successors = this.change.successors(set);
    const [next] = successors;
    // Whoever applied a folder that is gone may have applied the folder above it.
    const { owner } = set;
    if (!next && owner.type !== 'unknown' && !(owner.type === 'helm' && owner.uninstalledWhenRemoved))
      return undefined;
    if (next && identityChange(set.owner, next.owner)) return undefined;
    const kept = this.change.declarers(set, object).find((other) => successors.includes(other.set));
    if (kept && isRecreatedHook(kept.set.owner, kept.object) && isUpgraded(set, kept.set))
      return [{ set, object, action: 'hook', certainty: 'certain' }];
    if (isHook(set.owner, object) || hasRandomName(object)) return undefined;
    if (kept && isReplacedOnSync(kept.set.owner, object, kept.object) && isUpgraded(set, kept.set))
      return (HOLDS_CLAIMS.includes(object.kind) || kept.object.operated) &&
        !kept.set.refused?.has(keyOf(object))
        ? [{ set, object, action: 'replace', certainty: 'certain' }]
        : undefined;
    // An object that becomes a hook leaves a release's manifest.
    const stays = kept
      ? !isHook(kept.set.owner, kept.object) || kept.set.owner.type === 'application'
      : this.change.unrenderedSuccessor(set) !== undefined ||
        successors.some((other) => holds(other, object));
    if (stays) return undefined;
    const isEmptied = successors.every(({ objects }) => objects.length === 0);
    const certainty = pruning(prunerOf(owner, object), prunerOf(next?.owner ?? owner, object), isEmptied);
    const step = certainty && this.step(set, object, 'prune', certainty);
    // By the time that a person prunes, the new owner has long taken it over.
    const isHandedOver = step?.otherOwner && (certainty === 'manual' || set.owner.type === 'unknown');
    return step && !isHandedOver ? [step] : undefined;
  }

  private step(set: ApplySet, object: Manifest, action: Removal, given: Certainty): DeletionStep | undefined {
    const [live] = withKey(set.clusterState, liveKey(object));
    const protection = protectionOf(set.owner, action, object, live);
    if (protection === 'kept') return undefined;
    const otherOwner = this.change
      .declarers(set, object)
      .find((other) => other.set.owner.id !== set.owner.id || other.set.root !== set.root);
    const isRace =
      given === 'certain' && otherOwner && takesOver(set.owner, otherOwner.set.owner, otherOwner.object);
    const certainty = protection === 'confirm' ? 'manual' : isRace ? 'race' : given;
    const undeployed = otherOwner ? undefined : this.change.undeployedHolder(object);
    return { set, object, action, certainty, otherOwner: otherOwner?.set, undeployed };
  }
}

/** Whether one object, such as an ApplicationSet, stands behind both. */
function isOfOneSet({ root, owner }: ApplySet, other: ApplySet): boolean {
  if (root !== other.root || !('object' in owner) || !('object' in other.owner)) return false;
  return keyOf(owner.object) === keyOf(other.owner.object);
}

/** Owners often apply their own object, so a question that comes back to itself has no answer. */
function once<Key>(
  known: Map<Key, Deletion | undefined>,
  key: Key,
  find: () => Deletion | undefined,
): Deletion | undefined {
  return cached(known, key, () => {
    known.set(key, undefined);
    return find();
  });
}

function strongest(deletions: readonly (Deletion | undefined)[]): Deletion | undefined {
  const rank = (deletion: Deletion): number => CERTAINTIES.indexOf(certaintyOf(deletion));
  return deletions.filter((deletion) => deletion !== undefined).sort((a, b) => rank(a) - rank(b))[0];
}

function hasRandomName({ volatile = [] }: Manifest): boolean {
  return volatile.some(({ path }) => path.join('.') === 'metadata.name');
}

export function isUpgraded(before: ApplySet, after: ApplySet): boolean {
  const bodies = ({ objects }: ApplySet): Manifest['body'][] => objects.map(({ body }) => body);
  return before.objects !== after.objects && !sameValue(bodies(before), bodies(after));
}

/** The edit that takes the pod of this ordinal away. Without a written count, an autoscaler decides. */
function scaleDown(before: Manifest, after: Manifest, ordinal: number): DeletionStep['edit'] {
  const [replicas, start]: [Path, Path] = [
    ['spec', 'replicas'],
    ['spec', 'ordinals', 'start'],
  ];
  const count = ({ body }: Manifest, path: Path): number | undefined => parseCount(valueAt(body, path));
  const edit = (what: string, path: Path, fallback: number): DeletionStep['edit'] => ({
    what,
    from: String(count(before, path) ?? fallback),
    to: String(count(after, path) ?? fallback),
    path,
  });
  const first = count(after, start) ?? 0;
  if (count(before, replicas) === 0) return undefined;
  if (ordinal < first) return edit('first ordinal', start, 0);
  if (ordinal < first + (count(after, replicas) ?? Infinity)) return undefined;
  return first < (count(before, start) ?? 0)
    ? edit('first ordinal', start, 0)
    : edit('replicas', replicas, 1);
}
