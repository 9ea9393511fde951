// Who deletes the objects that leave the manifests, and which protection each of them honours.
import { sameValue, stringAt, type Json, type Path } from '../../yaml/index.js';
import { ARGO_OPTIONS, fluxSetting, isSkippedByFlux, syncOptionsOf } from '../apply/index.js';
import { annotationOf, commaList, groupOf, type Manifest, type ObjectRef } from '../objects/index.js';
import { mayBeEqual } from '../objects/unknown.js';

/** Strongest first. `manual` waits for a person, and `unknown` depends on an applier that nothing describes. */
export const CERTAINTIES = ['certain', 'race', 'manual', 'unknown'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export type Owner = UnknownApplier | DeclaredRelease | ManagedRelease | FluxKustomization | ArgoApplication;

/** How a target's objects are put on the cluster and taken off it. */
export interface Deploying {
  readonly owner: Owner;
  /** Whether Helm's `lookup` sees the live cluster. */
  readonly answersLookup: boolean;
  /** What follows when the API server refuses an update. One object's annotations can force it to be recreated too. */
  readonly onRefusal: 'fail' | 'recreate-object' | 'reinstall-release';
  /** It applies a chart's `crds/` folder with the templates, where Helm installs that once and then leaves it. */
  readonly appliesCrdFolder?: boolean;
  /** The kinds whose refusal makes it reinstall the release. Absent if any does. */
  readonly reinstallsOnlyFor?: readonly string[];
  /** Set if a controller would undo what a person does to the objects. */
  readonly suspension?: Suspension;
  /** The Helm release, where its name is known. */
  readonly release?: { readonly name: string; readonly namespace: string };
}

/** How to keep a controller's hands off an owner's objects for a while. */
export interface Suspension {
  readonly tool: string;
  /** What a message calls suspended. */
  readonly object: ObjectRef;
  /** Merge patches, in the order that suspends. */
  readonly patches: readonly {
    readonly object: ObjectRef & { readonly apiVersion: string };
    readonly suspend: Json;
    readonly resume: Json;
  }[];
  /** For `kubectl patch`. */
  readonly flags?: readonly string[];
  /** The object whose manifest sets a patched field, so that whoever applies it must be suspended too. */
  readonly resetFrom?: ObjectRef;
}

interface Identified {
  /** Equal on both sides of a change for as long as the owner lives. */
  readonly id: string;
}

/** kubectl, or a controller that is set up elsewhere. */
export interface UnknownApplier extends Identified {
  readonly type: 'unknown';
  /** What the config says. */
  readonly prune?: boolean;
}

/** A release that files declare. */
export interface DeclaredRelease extends Identified {
  readonly type: 'helm';
  /** As under Fleet. Where a command upgrades it, removing its files uninstalls nothing. */
  readonly uninstalledWhenRemoved?: boolean;
  /** Set if nothing says that Helm installs it. An app of apps is more often synced by an Application made by hand. */
  readonly otherwise?: UnknownApplier;
}

interface Controlled extends Identified {
  /** The object whose deletion ends it. */
  readonly object: Manifest;
  readonly suspended?: boolean;
}

/** A release that a controller installs for an object, and uninstalls with it. */
export interface ManagedRelease extends Controlled {
  readonly type: 'managed-release';
  readonly controller: string;
  /** What cannot change in place, by its name in a message. */
  readonly identity: Readonly<Record<string, IdentityPart>>;
}

interface IdentityPart {
  readonly value?: string;
  /** The field of the owner's object that decides it. */
  readonly path: Path;
  /** The object asks for an upgrade all the same. */
  readonly changesInPlace?: boolean;
}

export interface FluxKustomization extends Controlled {
  readonly type: 'kustomization';
  readonly prune: boolean;
  /** Whether its objects are deleted with it. */
  readonly cascades: boolean;
}

export interface ArgoApplication extends Controlled {
  readonly type: 'application';
  /** Set if `object` is the ApplicationSet that makes it. */
  readonly generated?: {
    readonly application: ObjectRef;
    readonly deletedWhenDropped: boolean;
    readonly deletedWithSet: boolean;
  };
  readonly automatedPrune: boolean;
  readonly allowEmpty: boolean;
  /** It has the resources finalizer. */
  readonly cascades: boolean;
  readonly syncOptions: readonly string[];
  /** Set if its destination is a name. Only Argo CD knows which server that is. */
  readonly clusterName?: string;
}

/** An object leaves its owner's manifests, or goes with its owner. */
export type Removal = 'prune' | 'cascade';

const HELM_POLICY = 'helm.sh/resource-policy';
const FLUX_PRUNE = 'kustomize.toolkit.fluxcd.io/prune';

export function isRelease(owner: Owner): owner is DeclaredRelease | ManagedRelease {
  return owner.type === 'helm' || owner.type === 'managed-release';
}

/** Whether an owner that lives on deletes what it no longer applies. `isEmptied`: it applies nothing any more. */
export function pruning(before: Owner, after: Owner, isEmptied: boolean): Certainty | undefined {
  const of = (owner: Owner): Certainty | undefined => {
    if (isRelease(owner)) return 'certain';
    if (owner.type === 'application')
      return owner.automatedPrune && (owner.allowEmpty || !isEmptied) ? 'certain' : 'manual';
    return owner.prune === undefined ? 'unknown' : owner.prune ? 'certain' : undefined;
  };
  const [old, next] = [of(before), of(after)];
  // The owner's new settings and its new manifests reach the cluster in no fixed order.
  return old === next ? old : old === 'certain' || next === 'certain' ? 'race' : next;
}

/** Who would prune this object of an owner. */
export function prunerOf(owner: Owner, object: Manifest): Owner {
  const isApplication = groupOf(object) === 'argoproj.io' && object.kind.startsWith('Application');
  return owner.type === 'helm' && isApplication ? (owner.otherwise ?? owner) : owner;
}

/** Whether deleting an owner deletes its objects. A suspended Flux object leaves them. */
export function cascades(owner: Owner): boolean {
  return 'object' in owner && !owner.suspended && (owner.type === 'managed-release' || owner.cascades);
}

/** The first part of a release's identity that changes. Its controller then uninstalls it and installs anew. */
export function identityChange(
  before: Owner,
  after: Owner,
): { what: string; from: string; to: string; path: Path } | undefined {
  if (before.type !== 'managed-release' || after.type !== 'managed-release') return undefined;
  for (const [what, { value: to, path, changesInPlace }] of Object.entries(after.identity)) {
    const from = changesInPlace ? undefined : before.identity[what]?.value;
    if (from !== undefined && to !== undefined && from !== to && !mayBeEqual(from, to))
      return { what, from, to, path };
  }
  return undefined;
}

/** What protects an object from its owner. `live` is the cluster's own copy, if it was saved. */
export function protectionOf(
  owner: Owner,
  removal: Removal,
  object: Manifest,
  live: Manifest = object,
): 'kept' | 'confirm' | undefined {
  // An uninstall reads the release's stored manifest, never the cluster, and spares an object with any policy.
  if (isRelease(owner) && removal === 'cascade')
    return annotationOf(object, HELM_POLICY) === undefined ? undefined : 'kept';
  const copies = [object, live];
  const isKeptByHelm = copies.some((copy) => annotationOf(copy, HELM_POLICY) === 'keep');
  const isKeptByFlux = copies.some((copy) => fluxSetting(copy, 'prune') === 'disabled');
  if (isRelease(owner)) return isKeptByHelm ? 'kept' : undefined;
  if (owner.type === 'kustomization') {
    // These two stop Flux from applying the object, so from a manifest they never reach the cluster.
    const isIgnored =
      live !== object &&
      (fluxSetting(live, 'reconcile') === 'disabled' || fluxSetting(live, 'ssa') === 'ignore');
    const isCommon =
      stringAt(owner.object.body, 'spec', 'commonMetadata', 'labels', FLUX_PRUNE) === 'disabled';
    return isKeptByFlux || isIgnored || isCommon ? 'kept' : undefined;
  }
  const option = removal === 'prune' ? 'Prune=' : 'Delete=';
  const value = [...copies.flatMap(syncOptionsOf), ...(owner.type === 'application' ? owner.syncOptions : [])]
    .find((each) => each.startsWith(option))
    ?.slice(option.length);
  // With no applier known, a tool's annotation is the best evidence that the tool is in use.
  if (owner.type === 'unknown' && (isKeptByFlux || isKeptByHelm)) return 'kept';
  if (value === 'false' || (removal === 'cascade' && isKeptByHelm)) return 'kept';
  return value === 'confirm' ? 'confirm' : undefined;
}

/** The annotation that keeps an object from this owner. None if the owner is not known. */
export function protectingAnnotation(
  owner: Owner,
  object: Manifest,
): [name: string, value: string] | undefined {
  if (isRelease(owner)) return [HELM_POLICY, 'keep'];
  if (owner.type === 'kustomization') return [FLUX_PRUNE, 'disabled'];
  const others = syncOptionsOf(object).filter((option) => !/^(Prune|Delete)=/.test(option));
  return owner.type === 'application'
    ? [ARGO_OPTIONS, [...others, 'Prune=false', 'Delete=false'].join(',')]
    : undefined;
}

/** Whether a new owner marks an existing object as its own, which stops the old owner from deleting it. */
export function takesOver(old: Owner, next: Owner, object: Manifest): boolean {
  // Helm deletes what its manifest lists, whoever owns it by then.
  if (isRelease(old)) return false;
  if (old.type === 'unknown') return true;
  return next.type === old.type && !(next.type === 'kustomization' && isSkippedByFlux(object));
}

/** A hook is no part of a release's manifest, so it is never pruned or uninstalled. */
export function isHook(owner: Owner, object: Manifest): boolean {
  const names = isRelease(owner)
    ? ['helm.sh/hook']
    : owner.type === 'application'
      ? ['helm.sh/hook', 'argocd.argoproj.io/hook']
      : [];
  return names.some((name) => annotationOf(object, name) !== undefined);
}

/** Whether each upgrade deletes this hook and makes it anew, as it does by default. `keep` does not stop that. */
export function isRecreatedHook(owner: Owner, object: Manifest): boolean {
  const list = (name: string): string[] =>
    ['helm.sh', ...(isRelease(owner) ? [] : ['argocd.argoproj.io'])].flatMap((prefix) =>
      commaList(annotationOf(object, `${prefix}/${name}`)),
    );
  const runs = isRelease(owner) ? /-upgrade$/ : /-(upgrade|install)$|^(Pre|Post)?Sync$/;
  const policies = list('hook-delete-policy');
  return (
    isHook(owner, object) &&
    list('hook').some((event) => runs.test(event)) &&
    (policies.length === 0 || policies.some((policy) => /^before-?hook-?creation$/i.test(policy)))
  );
}

/** With Force and Replace together, Argo CD deletes an object and makes it anew whenever it syncs it. */
export function isReplacedOnSync(owner: Owner, before: Manifest, after: Manifest): boolean {
  if (owner.type !== 'application') return false;
  const own = syncOptionsOf(after);
  const isSkipped =
    owner.syncOptions.includes('ApplyOutOfSyncOnly=true') && sameValue(before.body, after.body);
  // Force is read from the live object too, and never from the Application.
  return (
    !isSkipped &&
    [...own, ...syncOptionsOf(before)].includes('Force=true') &&
    [...own, ...owner.syncOptions].includes('Replace=true')
  );
}
