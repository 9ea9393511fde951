import { CLAIM_KIND, declaring } from './claim.js';
import type { Manifest } from './manifest.js';
import { ordinalMounts, ordinalsOf, sharedMounts, type Mount } from './mounts.js';
import { controllerOf, templateOf } from './pod-template.js';

export interface ClaimRef {
  readonly namespace: string;
  readonly name: string;
}

export function holdsPods(manifest: Manifest): boolean {
  // An Argo Rollout may keep its template in another object.
  return controllerOf(manifest) !== 'other' || templateOf(manifest) !== undefined;
}

/** Every claim and inline disk that an object's pods use. */
export function mountsOf(manifest: Manifest): Mount[] {
  const template = templateOf(manifest);
  return template ? [...sharedMounts(template), ...templatedMounts(manifest)] : [];
}

/** The claims that these objects mount but do not supply. */
export function unresolvedClaims(objects: readonly Manifest[]): ClaimRef[] {
  const supplied = (key: string): boolean => declaring(objects, key).length > 0;
  return distinct(
    objects
      .flatMap(mountsOf)
      .filter(({ key, disk }) => !disk && !supplied(key) && !supplied(key.replace(/-\d+$/, '-'))),
  );
}

/** The claims that these objects declare, those from a StatefulSet's claim templates included. */
export function suppliedClaims(objects: readonly Manifest[]): ClaimRef[] {
  return distinct(
    objects.flatMap((manifest): ClaimRef[] =>
      manifest.kind === CLAIM_KIND ? [manifest] : templatedMounts(manifest),
    ),
  );
}

function templatedMounts(manifest: Manifest): Mount[] {
  const template = templateOf(manifest);
  return template ? ordinalsOf(manifest).flatMap((ordinal) => ordinalMounts(template, ordinal)) : [];
}

function distinct(claims: readonly ClaimRef[]): ClaimRef[] {
  return [
    ...new Map(claims.map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }])).values(),
  ];
}
