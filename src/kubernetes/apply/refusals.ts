// Everything that the API server refuses in the update of one object.

import { startsWith, stringAt, valueAt } from '../../yaml/index.js';
import type { Manifest } from '../objects/index.js';
import { parseCount } from '../objects/quantity.js';
import { labelsAt, matches, readSelector } from '../objects/selector.js';
import { holdsUnknown } from '../objects/unknown.js';
import { operatorEdits, type OperatorEdit } from '../operators/refusals.js';
import type { ClusterView } from '../scheduling/index.js';
import { storageLike } from '../storage/behaviour.js';
import type { Declaration } from '../storage/claims.js';
import type { Workload } from '../workloads/index.js';
import { claimRefusals, isUncertainEdit, type ClaimEdit } from './claim-refusals.js';
import { steadyEdits, type ImmutableEdit } from './edits.js';
import { immutableEdits } from './immutable.js';
import { applyPlanOf, type Applier, type ServerSideMode } from './index.js';

export type Refusal =
  | { readonly type: 'field'; readonly edit: ImmutableEdit }
  /** The edit of a claim, or of a claim template. */
  | { readonly type: 'claim'; readonly declaration: Declaration; readonly edit: ClaimEdit }
  /** The pod template no longer has a label that the selector requires. */
  | { readonly type: 'selector'; readonly label: string }
  | { readonly type: 'operator'; readonly edit: OperatorEdit }
  /** The strategy is invalid, or server-side apply cannot switch it to Recreate. `isUncertain`: it may be client-side. */
  | { readonly type: 'strategy'; readonly isUncertain: boolean };

/** A finished Job that is removed this soon is gone before the next change arrives. */
const SHORT_LIFE_SECONDS = 3600;

/** `live` is the side of `before`, and `cluster` that of `after`. */
export function refusalsOf(
  before: Manifest,
  after: Manifest,
  live: ClusterView,
  cluster: ClusterView,
): Refusal[] {
  if (!isUpdatedInPlace(before, after, live.settings.applier)) return [];
  const refusals: Refusal[] = claimRefusals(before, after, live, cluster).map((each) => ({
    type: 'claim',
    ...each,
  }));
  // A merge leaves a field that is taken out as it was.
  if (after.madeBy)
    return refusals.filter(
      (refusal) => refusal.type === 'claim' && valueAt(after.body, refusal.edit.path) !== undefined,
    );
  if (isMadeAnew(before, after)) return refusals;
  for (const edit of operatorEdits(before, after, live.settings.kinds))
    refusals.push({ type: 'operator', edit });

  const label = unselectedLabel(after);
  if (label !== undefined && unselectedLabel(before) === undefined)
    refusals.push({ type: 'selector', label });
  // The manifest may only be catching up with an object that was replaced by hand.
  const saved = storageLike(live.clusterState, after);
  if (saved && immutableEdits(saved, after).length === 0) return refusals;
  const edits = steadyEdits(immutableEdits(before, after), after);
  return [...refusals, ...edits.map((edit): Refusal => ({ type: 'field', edit }))];
}

export function strategyRefusals(workload: Workload | undefined): Refusal[] {
  if (!workload?.previous || workload.apply.leftAlone || workload.manifest.madeBy) return [];
  const { strategy, kind, previous } = workload;
  if (strategy.fault) return previous.strategy.fault ? [] : [{ type: 'strategy', isUncertain: false }];
  const isSwitched = kind.strategy.refusesUnusedLimits && strategy.type === 'Recreate';
  const mode = isSwitched ? modeThatRefusesRecreate(workload, previous) : undefined;
  return mode ? [{ type: 'strategy', isUncertain: mode !== 'server-side' }] : [];
}

/** The applier's mode, if it refuses or may refuse to switch the `live` workload to Recreate. */
export function modeThatRefusesRecreate({ apply }: Workload, live: Workload): ServerSideMode | undefined {
  // An applier can remove the limits only if it wrote some of them; the API server defaulted the rest.
  return live.strategy.type === 'Recreate' || writtenLimits(live) > 0 ? undefined : apply.serverSide;
}

export function writtenLimits({ strategy: { limits } }: Workload): number {
  return ['maxSurge', 'maxUnavailable'].filter((key) => (valueAt(limits, [key]) ?? null) !== null).length;
}

/** A value that cannot be known is involved, so the update may change nothing. */
export function isUncertain(refusal: Refusal): boolean {
  if (refusal.type === 'field') return refusal.edit.uncertain;
  if (refusal.type === 'strategy') return refusal.isUncertain;
  return refusal.type === 'claim' && isUncertainEdit(refusal.edit);
}

/** Flux and Argo CD read their force annotations from the live object too. */
export function isForced(before: Manifest, after: Manifest, applier: Applier): boolean {
  return [before, after].some((object) => applyPlanOf(object, applier).force);
}

export function timeToLive({ body }: Manifest): number | undefined {
  return parseCount(valueAt(body, ['spec', 'ttlSecondsAfterFinished']));
}

/** A hook is made anew each time, and most operators' updates are not known. */
function isUpdatedInPlace(before: Manifest, after: Manifest, applier: Applier): boolean {
  if ((after.madeBy ?? before.madeBy) && !after.madeBy?.mergesEdits) return false;
  const { phase, leftAlone } = applyPlanOf(after, applier);
  return phase === 'main' && !leftAlone && applyPlanOf(before, applier).phase === 'main';
}

function isMadeAnew(before: Manifest, { body, volatile = [] }: Manifest): boolean {
  return (
    stringAt(body, 'metadata', 'name') === undefined ||
    volatile.some(({ path }) => startsWith(['metadata', 'name'], path)) ||
    (timeToLive(before) ?? Infinity) <= SHORT_LIFE_SECONDS
  );
}

/** A label that the selector requires, and that the pod template lacks. */
function unselectedLabel({ apiVersion, body }: Manifest): string | undefined {
  if (apiVersion !== 'apps/v1') return undefined;
  const selector = valueAt(body, ['spec', 'selector']);
  const metadata = valueAt(body, ['spec', 'template', 'metadata']);
  if (holdsUnknown([selector ?? null, valueAt(metadata, ['labels']) ?? null])) return undefined;
  const labels = labelsAt(metadata, 'labels');
  return readSelector(selector).find((requirement) => !matches([requirement], labels))?.key;
}
