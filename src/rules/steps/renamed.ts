// The steps that take a workload's data along when its claims get other names, or another namespace.
import {
  accessModesOf,
  hasChangingName,
  keyOf,
  sizeOf,
  volumeModeOf,
  type ApplySet,
  type DataPair,
  type Plan,
} from '../../kubernetes/index.js';
import { sameValue, stringAt, type Json } from '../../yaml/index.js';
import type { Instruction } from '../rule.js';
import { isRestored, pairsOfWorkload } from '../shared/claim-loss.js';
import { merge, resumeAfterMerge, resumeBeforeMerge, suspend, suspensionsOf } from './deployer.js';
import { script } from './kubectl.js';
import {
  copy,
  removeOldClaims,
  removeOldVolumes,
  reserveCopies,
  reserveVolumes,
  takesCopy,
  type Move,
} from './volumes.js';
import { resumeAutoscalers, start, stop, writersOf } from './writers.js';

interface Rename extends Move {
  /** The new claim cannot bind the old volume, or the old claim still needs it. */
  readonly needsCopy: boolean;
  readonly keepsOld: boolean;
}

export const TAKE_DATA_ALONG = 'follow the steps, which take the data along';

/** For all the renamed claims of this pair's workload. Undefined if its own cannot be given the data. */
export function stepsToNewClaim(pair: DataPair, plan: Plan): Instruction[] | undefined {
  const { user, app } = pair;
  if (!user || app.type !== 'other-claim' || !renameOf(pair)) return undefined;
  // Neither a volume nor a Job that copies it reaches into another cluster.
  if (app.user.isOnOtherCluster) return undefined;
  const renames = pairsOfWorkload(pair, plan)
    .map(renameOf)
    .filter((each) => each !== undefined);
  const copied = renames.filter(({ needsCopy }) => needsCopy);
  const rebound = renames.filter(({ needsCopy }) => !needsCopy);
  const isOwnerRemoved = isRemoved(user.set, app.user.set, pair);
  // Such an owner is resumed before the merge, and would start the app on a claim that was only copied.
  if (isOwnerRemoved && user.set.suspension && copied.length > 0) return undefined;

  const claims = renames.map(({ from }) => from);
  const writers = writersOf(claims, plan, user.object);
  const suspensions = suspensionsOf(
    [user.set, ...writers.map(({ manifest }) => plan.appliedBy(manifest))],
    plan,
  );
  const early = suspensions.filter((each) => isOwnerRemoved && each === user.set.suspension);
  const late = suspensions.filter((each) => !early.includes(each));
  // Under a new name, the deploy starts it.
  const isRenamed = keyOf(user.object) !== keyOf(app.user.object);
  const staying = writers.filter(({ manifest }) => !isRenamed || keyOf(manifest) !== keyOf(user.object));
  return [
    ...suspend(suspensions),
    stop(writers, claims),
    ...(copied.length > 0 ? [copy(copied, writers[0]), reserveCopies(copied)] : []),
    ...(rebound.length > 0 ? [reserveVolumes(rebound)] : []),
    ...resumeBeforeMerge(early),
    merge(suspensions, staying.length > 0),
    ...resumeAfterMerge(late),
    ...start(staying, 'Once the change is deployed, start'),
    ...resumeAutoscalers(writers.filter((writer) => !staying.includes(writer))),
    ...cleanUp(renames.filter(({ keepsOld }) => !keepsOld)),
  ];
}

function renameOf(pair: DataPair): Rename | undefined {
  const { claim, app, redeclared, isInUse, reclaim } = pair;
  const next = app.type === 'other-claim' ? app.user : undefined;
  if (!next?.declaration || next.exists || isRestored(next) || hasChangingName(next)) return undefined;
  const { declaration, mount } = next;
  // A StatefulSet's templates cannot change in place, and an operator keeps records of its claims.
  if ((next.isInPlace && declaration.path.length > 0) || declaration.source.madeBy) return undefined;
  const keepsOld = redeclared !== undefined || isInUse;
  const needsCopy = keepsOld || !fitsVolume(pair, declaration.body);
  const isBlock = volumeModeOf(pair.declaration?.body ?? null) !== 'Filesystem';
  if (needsCopy && (isBlock || reclaim.isStatic || !takesCopy(declaration))) return undefined;
  return {
    from: claim,
    to: { namespace: mount.namespace, name: mount.name },
    declaration,
    needsCopy,
    keepsOld,
  };
}

/** Whether the new claim asks for nothing that the old claim's volume lacks. */
function fitsVolume({ declaration, reclaim, nextReclaim }: DataPair, next: Json): boolean {
  if (!declaration) return false;
  const old = declaration.body;
  const volumeName = stringAt(next, 'spec', 'volumeName');
  return (
    volumeName === stringAt(old, 'spec', 'volumeName') &&
    // A volume that the repository reserves for the old name would be reserved for it again.
    (!reclaim.isStatic || volumeName !== undefined) &&
    reclaim.className === nextReclaim?.className &&
    sameValue(accessModesOf(old), accessModesOf(next)) &&
    volumeModeOf(old) === volumeModeOf(next) &&
    (sizeOf(next) ?? 0) <= (sizeOf(old) ?? 0)
  );
}

/** Whether the change deletes the object that deploys the workload now. */
function isRemoved({ owner }: ApplySet, next: ApplySet, { deletion }: DataPair): boolean {
  if (!('object' in owner)) return false;
  const isDeleted = deletion?.some(({ object, action }) => object === owner.object && action !== 'reinstall');
  return owner.id !== next.owner.id || isDeleted === true;
}

function cleanUp(renames: readonly Rename[]): Instruction[] {
  const copied = renames.filter(({ needsCopy }) => needsCopy);
  if (copied.length > 0) return [removeOldVolumes(copied, removeOldClaims(renames))];
  if (renames.length === 0) return [];
  const text = 'Delete the old claim, if the deploy has not. It no longer has a volume.';
  return [{ text, command: script(removeOldClaims(renames)) }];
}
