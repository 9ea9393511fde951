// Follows each claim of the base, and each workload that mounts it, through a change.
import { cached } from '../../collections/index.js';
import { isObject, sameValue, type Json } from '../../yaml/index.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { lookupBy } from '../objects/lookup.js';
import {
  CLAIM_KIND,
  declarationIn,
  declarationKeys,
  declarersOf,
  type ClaimRef,
  type Declaration,
} from '../storage/claims.js';
import { containersIn, filesOf, variablesOf } from '../workloads/container.js';
import { runsOf, templateOf } from '../workloads/kinds/index.js';
import { claimTemplateMounts, foldersOf, type Mount } from '../workloads/mounts.js';
import {
  definedBy,
  DEFINITION_KIND,
  mayBeSame,
  mayShareCluster,
  onOneCluster,
  Transition,
  type Applied,
  type ApplySet,
  type Side,
} from './apply-sets.js';
import { AppPairing, claimMountsOf, volumeInPlaceOf } from './apps.js';
import type { AppFate, ClaimFate, ClaimUser, OtherUser, Replacement } from './data-pairs.js';
import { Deletions, isUpgraded, type Deletion } from './deletion.js';

type BaseClaim = Pick<ClaimFate, 'claim' | 'set' | 'declaration' | 'deletion'>;

const mounters = lookupBy((object) => claimMountsOf(object).map(({ key }) => key));

/** The claims of a change. */
export class ClaimChanges {
  readonly transition: Transition;
  readonly deletions: Deletions;
  private readonly apps: AppPairing;
  private readonly userIndexes = new Map<Side, Map<string, ClaimUser[]>>();

  constructor(before: readonly ApplySet[], after: readonly ApplySet[]) {
    this.transition = new Transition(before, after);
    this.deletions = new Deletions(this.transition);
    this.apps = new AppPairing(this.transition);
  }

  fates(): ClaimFate[] {
    return this.transition.before.sets
      .flatMap((set) => this.claimsOf(set))
      .flatMap((claim) => this.fatesOf(claim));
  }

  private claimsOf(set: ApplySet): BaseClaim[] {
    const { deletions, transition } = this;
    const declared = set.objects.flatMap((object): BaseClaim[] => {
      const of = (claim: ClaimRef, deletion: Deletion | undefined): BaseClaim => ({
        claim: { namespace: claim.namespace, name: claim.name },
        set,
        declaration: declarationIn(object, claim.name),
        deletion,
      });
      if (object.kind === CLAIM_KIND || definesSnapshots(object))
        return [of(object, deletions.of({ set, object }))];
      return claimTemplateMounts(object).map((mount) =>
        of(mount, deletions.ofTemplateClaim({ set, object }, Number(/(?<!\d)\d+$/.exec(mount.name)?.[0]))),
      );
    });
    // A claim that was made elsewhere still goes with its namespace, and can be replaced.
    const namespaces = set.objects.filter(({ kind }) => kind === 'Namespace').map(({ name }) => name);
    const saved = set.clusterState.filter(
      (claim) =>
        claim.kind === CLAIM_KIND &&
        namespaces.includes(claim.namespace) &&
        this.usersOf(transition.before, set, claim).length === 0,
    );
    const others = new Map(
      [...set.objects.flatMap(claimMountsOf), ...saved]
        .filter((claim) => !declarationOn(transition.before.around(set), claim, set))
        .map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }]),
    );
    return [
      ...declared,
      ...[...others.values()].map((claim) => ({
        claim,
        set,
        deletion: deletions.ofNamespace(set, claim.namespace),
      })),
    ];
  }

  private fatesOf(base: BaseClaim): ClaimFate[] {
    const { before, after } = this.transition;
    const { claim, set, declaration } = base;
    const users = this.usersOf(before, set, claim).filter((user) => declaration ?? user.set === set);
    const followed = users.map((user) => ({ user, app: this.follow(user) }));
    const isRenamed = followed.some(
      ({ user, app }) => app.type === 'other-claim' && isRenamedByDeploy(user, app.user),
    );
    const renamed = isRenamed ? declaration?.source : undefined;
    const deletion = base.deletion ?? (renamed && this.deletions.ofRenamed({ set, object: renamed }));
    const changed = followed.filter(
      ({ user, app }) => app.type !== 'still-mounts' || app.restarts || isReconfigured(user, app.user),
    );
    if (!deletion && changed.length === 0) return [];

    const redeclared =
      declarationOn(after.around(set), claim, set) ??
      this.transition
        .declarers(set, { kind: CLAIM_KIND, ...claim })
        .map(({ object }) => declarationIn(object, claim.name))[0];
    const current = this.usersOf(after, set, claim);
    const staying = new Set(
      followed.flatMap(({ app }) => (app.type === 'still-mounts' ? app.user.object : [])),
    );
    const newcomers = (deletion ? [...current, ...this.usersElsewhere(set, claim)] : [])
      .filter(({ object }) => !staying.has(object))
      .map((user) => ({ user: undefined, app: this.stillMounts(user) }));
    const all = deletion ? [...followed, ...newcomers] : changed;
    const unseen =
      deletion && all.every(({ app }) => app.type === 'gone')
        ? this.unseenUser(set, claim, users.length > 0)
        : undefined;
    const fates = unseen ? [{ user: users[0], app: unseen }] : all;
    const common = { ...base, deletion, redeclared, isInUse: current.length + staying.size > 0 };
    if (fates.length === 0) return [{ ...common, app: { type: 'unused' }, otherUsers: [] }];

    const asOther = (user: ClaimUser): OtherUser => ({
      ...user,
      isNew: !staying.has(user.object) && !this.didMount(user),
    });
    const near = current.map(asOther);
    const isDropped = fates.some(({ app }) => app.type === 'no-claim');
    const everywhere = isDropped ? [...near, ...this.usersElsewhere(set, claim).map(asOther)] : near;
    return fates.map(({ user, app }) => {
      const own = 'user' in app ? app.user.object : undefined;
      const others = app.type === 'no-claim' ? everywhere : near;
      return { ...common, user, app, otherUsers: others.filter(({ object }) => object !== own) };
    });
  }

  /** Whether a workload of the head had its claim in the base too. */
  private didMount({ set, object, mount }: ClaimUser): boolean {
    return this.transition.before
      .find(set, object)
      .some((old) => claimMountsOf(old.object).some(({ key }) => key === mount.key));
  }

  private follow(user: ClaimUser): AppFate {
    const { transition } = this;
    const moved = this.onNewDestination(user);
    if (moved) return { type: 'other-claim', user: moved };
    const next = this.apps.successor(user);
    if (!next) {
      const unrendered = transition.unrenderedSuccessor(user.set);
      return unrendered ? { type: 'unseen', set: unrendered, names: false } : { type: 'gone' };
    }
    const mount = volumeInPlaceOf(user.object, user.mount, next.object);
    if (typeof mount !== 'object') {
      const taker = this.unseenUser(user.set, user.mount, true);
      return { type: 'no-claim', user: next, volume: mount, unseen: taker?.set };
    }
    const nextUser = userOf(next, mount);
    const isRenamed = isRenamedByDeploy(user, nextUser);
    if (!isRenamed && (mayBeSame(mount, user.mount) || hasChangingName(nextUser)))
      return this.stillMounts(nextUser);
    const around = transition.after.around(next.set);
    // Whether folders without a deployer go to one cluster is not known, so any of them may declare it.
    const others = transition.after.sets.filter((set) => mayShareCluster(next.set, set));
    const declaration = declarationOn(around, mount, next.set);
    const exists =
      // The live claim's name is not the one in a render, so any name may be that claim's.
      hasChangingName(user) ||
      declarationOn(transition.before.around(user.set), mount, user.set) !== undefined ||
      declarersOf(next.set.clusterState, mount.key).length > 0 ||
      this.usersOf(transition.before, user.set, mount).length > 0;
    const mayBeDeclared = others.some((set) => mayUse(set, mount) || declarationOn([set], mount, set));
    const removal = this.deletions.of(user);
    const isInPlace =
      keyOf(user.object) === keyOf(next.object) && (!removal || removal[0].action === 'force');
    return {
      type: 'other-claim',
      user: { ...nextUser, declaration, exists: exists && !isRenamed, mayBeDeclared, isInPlace },
    };
  }

  /** The claim that an Application's new destination makes for this workload. */
  private onNewDestination(user: ClaimUser): Replacement | undefined {
    const { after, before } = this.transition;
    for (const set of this.transition.movedTo(user.set)) {
      const object = set.objects.find(
        ({ kind, name }) => kind === user.object.kind && name === user.object.name,
      );
      const mount = object && volumeInPlaceOf(user.object, user.mount, object);
      if (!object || typeof mount !== 'object') continue;
      const declaration = declarationOn(after.around(set), mount, set);
      const exists = declarationOn(before.around(set), mount, set) !== undefined;
      const mayBeDeclared = after.around(set).some((other) => mayUse(other, mount));
      return {
        ...userOf({ set, object }, mount),
        declaration,
        exists,
        mayBeDeclared,
        isInPlace: false,
        isOnOtherCluster: true,
      };
    }
    return undefined;
  }

  private stillMounts(user: ClaimUser): AppFate {
    const old = this.transition.before.find(user.set, user.object)[0]?.object;
    return {
      type: 'still-mounts',
      user,
      restarts: !sameValue(old && templateOf(old)?.body, templateOf(user.object)?.body),
    };
  }

  /** The workloads of other roots that mount a claim for which they have no other source. */
  private usersElsewhere(set: ApplySet, claim: ClaimRef): ClaimUser[] {
    const others = this.transition.after.sets.filter(
      (other) => !other.isUndeployed && !onOneCluster(set, other) && mayShareCluster(set, other),
    );
    if (declarationOn(others, claim, set)) return [];
    return others.flatMap((other) => usersIn(other, `${claim.namespace}/${claim.name}`));
  }

  private unseenUser(
    near: ApplySet,
    claim: ClaimRef,
    hadUser: boolean,
  ): Extract<AppFate, { type: 'unseen' }> | undefined {
    const { before, after } = this.transition;
    const distance = ({ target, parent }: ApplySet): number =>
      Number(![target, parent].includes(near.target));
    const nearestFirst = (sets: ApplySet[]): ApplySet[] => sets.sort((a, b) => distance(a) - distance(b));
    const unrendered = (side: Side): ApplySet[] =>
      nearestFirst(side.around(near).filter((set) => mayUse(set, claim)));
    const naming = unrendered(after).find(
      ({ owner }) => 'object' in owner && namesClaim(owner.object.body, claim.name),
    );
    const arrived = unrendered(after).find((set) => before.ownedLike(set).length === 0);
    const set =
      naming ??
      arrived ??
      (hadUser ? undefined : nearestFirst([...unrendered(after), ...unrendered(before)])[0]);
    return set && { type: 'unseen', set, names: naming !== undefined };
  }

  private usersOf(side: Side, near: ApplySet, { namespace, name }: ClaimRef): readonly ClaimUser[] {
    const keyIn = ({ root, destination }: ApplySet, key: string): string => `${root}\0${destination}\0${key}`;
    const index = cached(this.userIndexes, side, () => {
      const users = new Map<string, ClaimUser[]>();
      for (const set of side.sets)
        for (const object of set.objects)
          for (const mount of claimMountsOf(object))
            cached(users, keyIn(set, mount.key), () => []).push(userOf({ set, object }, mount));
      return users;
    });
    return index.get(keyIn(near, `${namespace}/${name}`)) ?? [];
  }
}

/** Snapshots are made by backup tools, so a cluster has them although no repository declares any. */
export function definesSnapshots(object: Manifest): boolean {
  if (object.kind !== DEFINITION_KIND) return false;
  const { group, kind } = definedBy(object);
  return group === 'snapshot.storage.k8s.io' && ['VolumeSnapshot', 'VolumeSnapshotContent'].includes(kind);
}

function userOf({ set, object }: Applied, mount: Mount): ClaimUser {
  const volumes = claimMountsOf(object).filter(({ key }) => key === mount.key);
  const folders = foldersOf(object).filter(({ alias }) => volumes.some((volume) => volume.alias === alias));
  return { set, object, mount, folders };
}

/** A ConfigMap or a Secret can move an engine's data folder while the pod template stays the same. */
function isReconfigured(before: ClaimUser, after: ClaimUser): boolean {
  const configuration = ({ object, set }: ClaimUser): string[] =>
    containersIn(object, set.objects)
      .flatMap((container) => [...variablesOf(container).byName, ...filesOf(container).byName])
      .map(([name, { text = '' }]) => `${name}=${text}`);
  return before.set.objects !== after.set.objects && !sameValue(configuration(before), configuration(after));
}

function usersIn(set: ApplySet, key: string): ClaimUser[] {
  return mounters(set.objects, key).flatMap((object) =>
    claimMountsOf(object)
      .filter((mount) => mount.key === key)
      .map((mount) => userOf({ set, object }, mount)),
  );
}

/** Looks in `likeliest` first, which spares most searches of a large cluster. */
function declarationOn(
  sets: readonly ApplySet[],
  { namespace, name }: ClaimRef,
  likeliest: ApplySet,
): Declaration | undefined {
  const keys = declarationKeys(`${namespace}/${name}`);
  for (const { objects } of sets.includes(likeliest) ? [likeliest, ...sets] : sets) {
    const [source] = keys.flatMap((key) => declarersOf(objects, key));
    if (source) return declarationIn(source, name);
  }
  return undefined;
}

/** Whether a set may hold an object that is not listed, in this claim's namespace. */
function mayUse({ gaps, namespace }: ApplySet, claim: ClaimRef): boolean {
  return gaps.length > 0 && (namespace === undefined || namespace === claim.namespace);
}

function namesClaim(value: Json | undefined, name: string): boolean {
  if (Array.isArray(value)) return value.some((item) => namesClaim(item, name));
  return (
    isObject(value) &&
    Object.entries(value).some(([key, entry]) =>
      entry === name ? /claim/i.test(key) : namesClaim(entry, name),
    )
  );
}

/**
 * `data-{{ now | date "20060102" }}` is another claim on a later deploy, even if both renders fall on one day.
 * A name from `lookup` may stay, and a Job is meant to get a new claim for each run.
 */
function isRenamedByDeploy(before: ClaimUser, after: ClaimUser): boolean {
  const isMadeAnew = ({ object, mount }: ClaimUser): boolean => {
    const field = object.volatile?.find(({ path }) => path.join() === mount.path.join());
    return field?.cause === 'random' || field?.cause === 'revision';
  };
  if (!isMadeAnew(before) || !isMadeAnew(after)) return false;
  return runsOf(after.object) !== 'once' && isUpgraded(before.set, after.set);
}

/** The name in a render of `data-{{ now | date "20060102" }}` is not that of the live claim. */
export function hasChangingName({ object, mount }: ClaimUser): boolean {
  return object.volatile?.some(({ path }) => path.join() === mount.path.join()) === true;
}
