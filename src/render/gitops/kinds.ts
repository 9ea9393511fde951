import { groupOf, type Manifest } from '../../kubernetes/manifest.js';

const DEPLOYING_KINDS = [
  'kustomize.toolkit.fluxcd.io/Kustomization',
  'helm.toolkit.fluxcd.io/HelmRelease',
  'fluxcd.controlplane.io/FluxInstance',
  'argoproj.io/Application',
  'argoproj.io/ApplicationSet',
  'helm.fluxcd.io/HelmRelease',
  'fluxcd.controlplane.io/ResourceSet',
] as const;

export type DeployingKind = (typeof DEPLOYING_KINDS)[number];

/** Undefined for an object that deploys nothing. It is apart from the resolvers, which load only when needed. */
export function deployingKindOf(object: Manifest): DeployingKind | undefined {
  const kind = `${groupOf(object)}/${object.kind}`;
  return DEPLOYING_KINDS.find((candidate) => candidate === kind);
}
