// How objects reach the cluster: what kubectl, Helm, Flux and Argo CD do with each one.
import { stringAt } from '../../yaml/index.js';
import { annotationOf, commaList, type Manifest } from '../objects/index.js';

/** What sends the objects to the API server. Annotations on an object can override it. */
export interface Applier {
  /** `helm-release` is a Flux HelmRelease: server-side or not, depending on how it was installed. */
  readonly mode: 'client-side' | 'server-side' | 'helm-release' | 'unknown';
  /** Whose per-object annotations count. */
  readonly tool?: 'flux' | 'argocd';
  /** Deletes and creates an object that the API server refuses to update. */
  readonly force?: boolean;
  /** Uninstalls a release whose upgrade fails, and installs it anew. */
  readonly reinstalls?: boolean;
  /** Replaces objects instead of patching them. */
  readonly replace?: boolean;
  /** The objects come from a chart. With no mode known, Helm of some version applies them. */
  readonly chart?: boolean;
}

/** When an upgrade applies an object: with the others, as a hook before or after them, or not at all. */
export type Phase = 'main' | 'before' | 'after' | 'never';

/** `chart` is Helm of an unknown version: Helm 4 applies server-side, and Helm 3 does not. */
export type ServerSideMode = Exclude<Applier['mode'], 'client-side'> | 'chart';

/** How one object is applied, after its own Helm, Flux or Argo CD annotations. */
export interface ApplyPlan {
  readonly phase: Phase;
  /** Flux is told to leave the live object as it is. */
  readonly leftAlone: boolean;
  readonly force: boolean;
  /** The whole object is sent in place of a patch, so what the cluster filled in is left out. */
  readonly replaced?: boolean;
  /** With Force and Replace together, Argo CD deletes the object and its pods on every sync. */
  readonly alwaysRecreated: boolean;
  /** The mode, if the live object is or may be updated by server-side apply, with no force or replace. */
  readonly serverSide?: ServerSideMode;
}

export const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';

export function applyPlanOf(manifest: Manifest, applier: Applier): ApplyPlan {
  if (manifest.madeBy) {
    // An operator updates its operands whole, whenever its resource is applied.
    const { phase, leftAlone } = applyPlanOf(manifest.madeBy.resource, applier);
    return { phase, leftAlone, force: false, alwaysRecreated: false };
  }
  const options = readsAnnotationsOf(applier, 'argocd') ? syncOptionsOf(manifest) : [];
  const isFlux = readsAnnotationsOf(applier, 'flux');
  const mode = options.includes('ServerSideApply=true')
    ? 'server-side'
    : options.includes('ServerSideApply=false')
      ? 'client-side'
      : applier.mode;
  // Argo CD never reads `Replace=false`, and Helm replaces only where it applies client-side.
  const replace =
    options.includes('Replace=true') ||
    (applier.replace === true && (applier.tool === 'argocd' || mode === 'client-side'));
  // Without Replace, Argo CD's Force fails a server-side sync and recreates nothing.
  const argoForce = options.includes('Force=true') && (replace || mode !== 'server-side');
  const force =
    argoForce || (isFlux && fluxSetting(manifest, 'force') === 'enabled') || applier.force === true;
  const possibleMode = mode === 'unknown' && applier.chart ? 'chart' : mode;
  return {
    phase: phaseOf(manifest, applier),
    leftAlone: isFlux && isSkippedByFlux(manifest),
    force,
    replaced: replace && !force,
    alwaysRecreated: argoForce && replace,
    serverSide: possibleMode === 'client-side' || force || replace ? undefined : possibleMode,
  };
}

/** Argo CD cannot tell an install from an upgrade, so it runs install hooks on every sync. */
export function alwaysInstalls(applier: Applier | undefined): boolean {
  return applier?.tool === 'argocd';
}

/** The annotation under which this applier makes a Job or a Pod anew on each deploy. */
export function recreatingAnnotation({ tool, chart }: Applier): string | undefined {
  if (tool === 'argocd') return `${ARGO_OPTIONS}: Force=true,Replace=true`;
  if (chart) return 'helm.sh/hook: post-install,post-upgrade';
  return tool === 'flux' ? 'kustomize.toolkit.fluxcd.io/force: enabled' : undefined;
}

/** Whether the applier waits for one object to finish or be healthy before it sends the other. */
export function isAppliedBefore(one: Manifest, other: Manifest, applier: Applier): boolean {
  const [first, second] = [one, other].map((manifest) => {
    const { phase } = applyPlanOf(manifest, applier);
    const isSyncHook = commaList(annotationOf(manifest, 'argocd.argoproj.io/hook')).includes('Sync');
    const wave =
      applier.tool === 'argocd' ? annotationOf(manifest, 'argocd.argoproj.io/sync-wave') : undefined;
    const weight = phase === 'main' ? undefined : annotationOf(manifest, 'helm.sh/hook-weight');
    return {
      phase: ['before', 'main', 'after'].indexOf(isSyncHook ? 'main' : phase),
      wave: Number(wave ?? weight ?? 0),
    };
  });
  if (!first || !second || first.phase < 0 || second.phase < 0) return false;
  return first.phase === second.phase ? first.wave < second.wave : first.phase < second.phase;
}

function phaseOf(manifest: Manifest, applier: Applier): Phase {
  const argo = commaList(annotationOf(manifest, 'argocd.argoproj.io/hook'));
  const helm = commaList(annotationOf(manifest, 'helm.sh/hook'));
  if (argo.length > 0 && (applier.tool === 'argocd' || (helm.length === 0 && applier.tool !== 'flux'))) {
    if (argo.includes('Skip')) return 'never';
    if (argo.includes('PostSync') || argo.includes('Sync')) return 'after';
    return argo.includes('PreSync') ? 'before' : 'never';
  }
  if (helm.length === 0) return 'main';
  const events = alwaysInstalls(applier) ? ['upgrade', 'install'] : ['upgrade'];
  if (events.some((event) => helm.includes(`post-${event}`))) return 'after';
  return events.some((event) => helm.includes(`pre-${event}`)) ? 'before' : 'never';
}

/** With no applier known, a tool's annotation is the best evidence that the tool is in use. */
function readsAnnotationsOf({ mode, tool }: Applier, wanted: Applier['tool']): boolean {
  return tool === undefined ? mode === 'unknown' : tool === wanted && mode !== 'helm-release';
}

export function syncOptionsOf(manifest: Manifest): string[] {
  return commaList(annotationOf(manifest, ARGO_OPTIONS));
}

/** One of Flux's settings for an object, which may be an annotation or a label. */
export function fluxSetting(manifest: Manifest, name: string): string {
  const key = `kustomize.toolkit.fluxcd.io/${name}`;
  const value = annotationOf(manifest, key) ?? stringAt(manifest.body, 'metadata', 'labels', key);
  return value?.toLowerCase() ?? '';
}

/** Whether Flux is told to leave the live object as it is. */
export function isSkippedByFlux(manifest: Manifest): boolean {
  const isIgnored = ['ignore', 'ifnotpresent'].includes(fluxSetting(manifest, 'ssa'));
  return isIgnored || fluxSetting(manifest, 'reconcile') === 'disabled';
}
