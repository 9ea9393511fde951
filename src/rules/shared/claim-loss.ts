// What the rules about lost data share. They judge a whole change, since a claim can outlive its target or go with it.
import {
  certaintyOf,
  CLAIM_KIND,
  refOf,
  SIZE_PATH,
  type ClaimFate,
  type ObjectRef,
  type Reclaim,
  type Replacement,
} from '../../kubernetes/index.js';
import { objectAt, stringAt, valueAt } from '../../yaml/index.js';
import type { Problem, Rule, Trigger } from '../rule.js';

/** A claim's fate, with what the rest of the repository says about it. */
export interface ClaimFacts extends ClaimFate {
  readonly reclaim: Reclaim;
  /** Of the claim that takes its place. */
  readonly nextReclaim?: Reclaim;
  /** The new version of a downloaded chart or base that the claim in its place comes from. */
  readonly upgrade?: string;
  /** Whether the claim in its place is made elsewhere, if the config or `cluster-state` tells. */
  readonly isMadeElsewhere?: boolean;
}

export interface ClaimRule extends Rule {
  /** Called for each claim that the change deletes or takes from a workload, once for each workload. */
  readonly checkClaim: (facts: ClaimFacts) => ClaimProblem | undefined;
}

export interface ClaimProblem extends Omit<Problem, 'workload' | 'claims' | 'cause'> {
  /** Claims that lead to the same words are reported together, so they are filled in later. */
  readonly cause: (claims: string, isPlural: boolean) => Problem['cause'];
}

/** The workload as it runs now, or else the claim itself. */
export function affected({ user, app, claim }: ClaimFate): ObjectRef {
  const workload = user ?? ('user' in app ? app.user : undefined);
  return workload ? refOf(workload.object) : { kind: CLAIM_KIND, ...claim };
}

/** "5Gi, gp3" */
export function sizeAndClass({ declaration, reclaim }: ClaimFacts): string {
  const size = valueAt(declaration?.body, SIZE_PATH);
  const className = reclaim.className ?? (declaration && 'default class');
  return [typeof size === 'object' ? undefined : size, className].filter(Boolean).join(', ');
}

export function isSurelyDeleted({ deletion }: ClaimFate): boolean {
  return deletion !== undefined && ['certain', 'race'].includes(certaintyOf(deletion));
}

export function isRestored({ declaration }: Pick<Replacement, 'declaration'>): boolean {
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

/** What the change must leave as it was, for the workload to keep its claim. */
export function nameToKeep({ claim, declaration, user }: ClaimFate, { mount, object }: Replacement): string {
  if (mount.namespace !== claim.namespace) return `the namespace \`${claim.namespace}\``;
  return declaration?.path.length && user && user.object.name !== object.name
    ? `the name \`${user.object.name}\``
    : `the claim \`${claim.name}\``;
}

/** The new claim's name, with its namespace if that changes too. */
export function nameBeside({ claim }: ClaimFate, { mount }: Replacement): string {
  return mount.namespace === claim.namespace ? mount.name : mount.key;
}

/** A template's claims read alike, whatever their ordinal. */
export function replacementName(fate: ClaimFate, replacement: Replacement): string {
  const name = nameBeside(fate, replacement);
  return replacement.declaration?.path.length ? name.replace(/(?<!\d)\d+$/, 'N') : name;
}

export function replacementTrigger(fate: ClaimFate, replacement: Replacement): Trigger {
  const { claim, declaration } = fate;
  const { object, mount } = replacement;
  const old = declaration?.path.length ? claim.name.replace(/(?<!\d)\d+$/, 'N') : claim.name;
  const summary =
    mount.namespace === claim.namespace
      ? `claim ${old} → ${replacementName(fate, replacement)}`
      : `namespace ${claim.namespace} → ${mount.namespace}`;
  return { object: refOf(object), path: mount.path, summary };
}
