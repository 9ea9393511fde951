// What the rules about lost data share.
import { groupPairs, memoized } from '../../collections/index.js';
import {
  certaintyOf,
  CLAIM_KIND,
  DEFINITION_KIND,
  hasChangingName,
  keyOf,
  refOf,
  runsOf,
  SIZE_PATH,
  textAt,
  type Applied,
  type ApplySet,
  type ClaimFate,
  type ClaimUser,
  type DataPair,
  type ObjectRef,
  type Plan,
  type Replacement,
} from '../../kubernetes/index.js';
import { objectAt, stringAt } from '../../yaml/index.js';
import type { Remedy, Trigger } from '../rule.js';
import { listed } from './wording.js';

const MAX_NAMED = 3;
const KEEPS_NAME = 'The workload goes on using the claim that holds its data.';

/** The workload as it runs now, or else the claim itself. For an operator's claim it is the resource. */
export function affected({ user, app, claim, declaration }: ClaimFate): ObjectRef {
  const source = declaration?.source;
  if (source?.madeBy || source?.kind === DEFINITION_KIND) return refOf(source.madeBy?.resource ?? source);
  const workload = user ?? ('user' in app ? app.user : undefined);
  return workload ? refOf(workload.object) : { kind: CLAIM_KIND, ...claim };
}

const pairsByWorkload = memoized(({ data }: Plan) =>
  groupPairs(data.map((pair) => [keyOf(affected(pair)), pair])),
);

/** This pair, and those of its workload's other claims. */
export function pairsOfWorkload(pair: DataPair, plan: Plan): readonly DataPair[] {
  return pairsByWorkload(plan).get(keyOf(affected(pair))) ?? [pair];
}

/** "`data` (5Gi, gp3) and `logs` (1Gi, gp3)" */
export function describeClaims(data: readonly DataPair[]): string {
  const names = data.slice(0, MAX_NAMED).map(({ claim, declaration, reclaim }) => {
    const size = textAt(declaration?.body, ...SIZE_PATH);
    const about = [size, reclaim.className ?? (declaration && 'default class')].filter(Boolean).join(', ');
    return about ? `\`${claim.name}\` (${about})` : `\`${claim.name}\``;
  });
  return listed(data.length > MAX_NAMED ? [...names, `${data.length - MAX_NAMED} more`] : names);
}

/** The remedy that gives the workload its claim back, if a name can do that. */
export function keepClaim(pair: DataPair): Remedy[] {
  const { claim, app, deletion } = pair;
  const isRenamed =
    app.type === 'other-claim' || (app.type === 'still-mounts' && deletion?.[0].action === 'reinstall');
  // No name reaches into another namespace.
  if (!isRenamed || app.user.mount.namespace !== claim.namespace || hasChangingName(app.user)) return [];
  if (app.type === 'other-claim' && app.user.isOnOtherCluster) return [];
  const title = `Keep \`${claim.name}\``;
  return [
    { kind: 'keep-claim', title, cost: KEEPS_NAME, changes: [], target: app.user.set.target, keeps: pair },
  ];
}

/** The claim that the workload gets in place of one that survives. */
export function replacementOf(pair: DataPair): Replacement | undefined {
  const { app, declaration, deletion } = pair;
  if (app.type !== 'other-claim' || isSurelyDeleted(pair)) return undefined;
  const old = declaration?.source.madeBy?.resource;
  const next = app.user.declaration?.source.madeBy?.resource;
  // An operator that names one resource's claim anew may well move the data too.
  return old && next && keyOf(old) === keyOf(next) && !deletion ? undefined : app.user;
}

export function isSurelyDeleted({ deletion }: ClaimFate): boolean {
  return deletion !== undefined && ['certain', 'race'].includes(certaintyOf(deletion));
}

export function isRestored({ declaration }: Pick<Replacement, 'declaration'>): boolean {
  if (declaration?.source.madeBy?.isRestored) return true;
  return ['dataSourceRef', 'dataSource'].some(
    (field) => objectAt(declaration?.body, 'spec', field) !== undefined,
  );
}

/** Whether the new claim is filled from the old one itself, and not from a snapshot or backup of it. */
export function isCloneOf({ claim }: ClaimFate, { declaration, mount }: Replacement): boolean {
  return ['dataSourceRef', 'dataSource'].some((field) => {
    const at = (key: string): string | undefined => stringAt(declaration?.body, 'spec', field, key);
    return (
      at('kind') === CLAIM_KIND &&
      at('name') === claim.name &&
      (at('namespace') ?? mount.namespace) === claim.namespace
    );
  });
}

/** The app after the change, if it still has the data: on the same claim, or on a clone of it. */
export function keeperOf(fate: ClaimFate): ClaimUser | undefined {
  const { app } = fate;
  const hasData = app.type === 'still-mounts' || (app.type === 'other-claim' && isCloneOf(fate, app.user));
  return hasData ? app.user : undefined;
}

/** What the change must leave as it was, for the workload to keep its claim. */
export function nameToKeep({ claim, declaration, user }: ClaimFate, next: Replacement): string {
  const { mount, object } = next;
  if (next.isOnOtherCluster) return 'the destination';
  if (hasChangingName(next)) return 'the name that the claim has now, which `kubectl get pvc` shows';
  if (mount.namespace !== claim.namespace) return `the namespace \`${claim.namespace}\``;
  if (declaration?.source.madeBy) return `the name \`${declaration.source.madeBy.resource.name}\``;
  return declaration?.path.length && user && user.object.name !== object.name
    ? `the name \`${user.object.name}\``
    : `the claim \`${claim.name}\``;
}

/** The new claim's name, with its namespace if that changes too. */
export function nameBeside({ claim }: ClaimFate, { mount }: Replacement): string {
  return mount.namespace === claim.namespace ? mount.name : mount.key;
}

/** A template's claims read alike, unless it is their ordinal that changes. */
function anyOrdinal(name: string, { claim }: ClaimFate, { mount }: Replacement): string {
  const ordinal = /(?<!\d)\d+$/;
  const isRenumbered =
    claim.name !== mount.name && claim.name.replace(ordinal, '') === mount.name.replace(ordinal, '');
  return isRenumbered ? name : name.replace(ordinal, 'N');
}

export function replacementName(fate: ClaimFate, replacement: Replacement): string {
  const name = nameBeside(fate, replacement);
  return replacement.declaration?.path.length ? anyOrdinal(name, fate, replacement) : name;
}

export function replacementTrigger(fate: ClaimFate, replacement: Replacement): Trigger {
  const { claim, declaration } = fate;
  const { object, mount } = replacement;
  if (replacement.isOnOtherCluster) {
    const summary = `destination ${destinationOf(fate.set)} → ${destinationOf(replacement.set)}`;
    return { object: refOf(object), path: mount.path, summary };
  }
  const old = declaration?.path.length ? anyOrdinal(claim.name, fate, replacement) : claim.name;
  const summary =
    mount.namespace === claim.namespace
      ? `claim ${old} → ${replacementName(fate, replacement)}`
      : `namespace ${claim.namespace} → ${mount.namespace}`;
  return { object: refOf(object), path: mount.path, summary };
}

export function destinationOf({ destination }: ApplySet): string {
  return destination || 'in-cluster';
}

/** Tells apart the claims of all clusters. */
export function claimIdOf({ set, claim }: ClaimFate): string {
  return JSON.stringify([set.root, set.destination, claim]);
}

/** Whether the claim in the old one's place is new, and nothing fills it. */
export function startsEmpty({ nextReclaim }: DataPair, next: Replacement): boolean {
  return next.declaration !== undefined && !next.exists && !isRestored(next) && !nextReclaim?.isStatic;
}

export function runsOnce({ object }: Applied): boolean {
  return runsOf(object) === 'once';
}
