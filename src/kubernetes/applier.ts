import { stringAt } from '../yaml/index.js';
import { annotationList, annotationOf, type Manifest } from './manifest.js';
import type { Applier } from './settings.js';

/** When an object is applied: with the rest, as a hook before or after the rest, or on no upgrade. */
export type Phase = 'main' | 'before' | 'after' | 'never';

/** The applier as it treats one object, after that object's own Flux or Argo CD annotations. */
export function applierFor(manifest: Manifest, applier: Applier): Applier {
  const options = heeds(applier, 'argocd') ? annotationList(manifest, 'argocd.argoproj.io/sync-options') : [];
  const option = (name: string): boolean | undefined =>
    options.includes(`${name}=true`) || (options.includes(`${name}=false`) ? false : undefined);
  const serverSide = option('ServerSideApply');
  const fluxForces = fluxPolicy(manifest, applier, 'force') === 'enabled';
  return {
    ...applier,
    mode: serverSide === undefined ? applier.mode : serverSide ? 'server-side' : 'client-side',
    force: fluxForces || (option('Force') ?? applier.force),
    replace: option('Replace') ?? applier.replace,
  };
}

/** Whether Flux is told to leave the live object as it is. */
export function isLeftAlone(manifest: Manifest, applier: Applier): boolean {
  return (
    ['ignore', 'ifnotpresent'].includes(fluxPolicy(manifest, applier, 'ssa')) ||
    fluxPolicy(manifest, applier, 'reconcile') === 'disabled'
  );
}

export function phaseOf(manifest: Manifest, applier: Applier): Phase {
  const argo = annotationList(manifest, 'argocd.argoproj.io/hook');
  const helm = annotationList(manifest, 'helm.sh/hook');
  if (argo.length > 0 && (applier.tool === 'argocd' || (helm.length === 0 && applier.tool !== 'flux'))) {
    if (argo.includes('Skip')) return 'never';
    if (argo.includes('PostSync') || argo.includes('Sync')) return 'after';
    return argo.includes('PreSync') ? 'before' : 'never';
  }
  if (helm.length === 0) return 'main';
  // Argo CD cannot tell an install from an upgrade, so it runs install hooks on every sync.
  const events = applier.tool === 'argocd' ? ['upgrade', 'install'] : ['upgrade'];
  if (events.some((event) => helm.includes(`post-${event}`))) return 'after';
  return events.some((event) => helm.includes(`pre-${event}`)) ? 'before' : 'never';
}

/** With no applier known, a tool's annotation is the best evidence that the tool is in use. */
function heeds({ mode, tool }: Applier, wanted: Applier['tool']): boolean {
  return tool === undefined ? mode === 'unknown' : tool === wanted && mode !== 'helm-release';
}

function fluxPolicy(manifest: Manifest, applier: Applier, name: string): string {
  if (!heeds(applier, 'flux')) return '';
  const key = `kustomize.toolkit.fluxcd.io/${name}`;
  return (
    annotationOf(manifest, key) ??
    stringAt(manifest.body, 'metadata', 'labels', key) ??
    ''
  ).toLowerCase();
}
