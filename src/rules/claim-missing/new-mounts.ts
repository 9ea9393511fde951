// A workload that starts to mount a claim which is not there, or not yet.

import { distance } from 'fastest-levenshtein';
import {
  alwaysInstalls,
  CLAIM_KIND,
  groupOf,
  isAppliedBefore,
  isUnknown,
  keyOf,
  withKey,
  type Manifest,
  type Mount,
  type Plan,
  type Workload,
} from '../../kubernetes/index.js';
import type { Problem } from '../rule.js';
import { cause, objectAdded } from '../shared/differences.js';
import { statusOf } from '../shared/status.js';
import { changeTo } from '../shared/strategy-remedies.js';
import { named } from '../shared/wording.js';

const MAX_TYPOS = 2;
export const MAY_EXIST = 'the cluster may have that claim';

export function missingClaim(workload: Workload, plan: Plan): Problem | undefined {
  if (workload.replicas === 0 || workload.hook) return undefined;
  for (const mount of workload.pod.mounts.filter(({ disk, key }) => !disk && !isUnknown(key))) {
    const declaration = plan.after.volumes.of(mount).declaration;
    const problem = declaration
      ? madeTooLate(workload, mount, declaration.source, plan)
      : undeclared(workload, mount, plan);
    if (problem) return problem;
  }
  return undefined;
}

/** A claim that nothing declares is often made by hand, so this needs a sign that it is a mistake. */
function undeclared(workload: Workload, mount: Mount, plan: Plan): Problem | undefined {
  const { manifest, template, previous } = workload;
  const { change, before } = plan;
  const wasMounted =
    previous?.pod.mounts.some(({ key }) => key === mount.key) || before?.users(mount.key).length;
  if (wasMounted || isInPlaceOfAnother(manifest, mount, plan) || mayBeMade(mount, plan)) return undefined;

  const meant = meantClaim(mount, plan);
  const isKnownAbsent = coversNamespace(change.clusterState, mount.namespace);
  if (!meant && !isKnownAbsent) return undefined;

  const isInOtherNamespace = meant !== undefined && meant.namespace !== mount.namespace;
  const mounting = cause(template.source, mount.path, `\`${mount.name}\` is mounted`);
  const doubt = isKnownAbsent && before ? undefined : MAY_EXIST;
  const rename = meant && !isInOtherNamespace ? changeTo(template.source, mount.path, meant.name) : [];
  const hint = isInOtherNamespace
    ? `\`${mount.name}\` is declared in \`${meant.namespace}\`, but a pod can mount only the claims of its own namespace`
    : meant && `it names \`${mount.name}\`, while nothing mounts \`${meant.name}\``;
  return {
    ...statusOf(plan, manifest, { setOffBy: mounting, inherited: false, doubt }),
    lead: undefined,
    workload: manifest,
    claims: [mount.name],
    headline: `${named(manifest)} mounts a claim that ${doubt ? 'nothing declares' : 'does not exist'}`,
    cause: [
      hint,
      isKnownAbsent
        ? `\`cluster-state\` has no \`${mount.key}\`, so the pod stays Pending`
        : 'without that claim, the pod stays Pending',
    ],
    subject: mounting.trigger,
    remedies:
      meant && rename.length > 0
        ? [
            {
              kind: 'rename-claim',
              title: `Mount \`${meant.name}\``,
              cost: 'The pod then uses that claim.',
              changes: rename,
            },
          ]
        : [],
    advice: rename.length > 0 ? undefined : declareAdvice(mount),
  };
}

/** A state with the claims of one other namespace may have been saved without `-A`. */
export function coversNamespace(state: readonly Manifest[], namespace: string): boolean {
  const namespaces = new Set(state.filter(({ kind }) => kind === CLAIM_KIND).map((claim) => claim.namespace));
  return namespaces.has(namespace) || namespaces.size > 1;
}

export function declareAdvice({ key }: Mount): string {
  return `Correct the name, or declare the claim. If it is made elsewhere, add \`${key}\` under \`claims\` in \`.rwo-guard.yaml\`.`;
}

/** A data pair tells more: which claim the workload had. */
function isInPlaceOfAnother(workload: Manifest, { key }: Mount, { data }: Plan): boolean {
  return data.some(
    ({ app }) =>
      app.type === 'other-claim' && app.user.mount.key === key && keyOf(app.user.object) === keyOf(workload),
  );
}

/** By the config's word, by something that does not render, or by the operator of a resource named like it. */
function mayBeMade({ key, namespace, name }: Mount, { change, after }: Plan): boolean {
  if (change.settings.claims?.[key] || change.mayBeDeclared?.has(key)) return true;
  return [...after.objects, ...change.after.neighbours].some(
    (object) =>
      object.namespace === namespace &&
      name.includes(object.name) &&
      !/^[^.]*$|\.k8s\.io$/.test(groupOf(object)) &&
      /storage|volume|pvc/i.test(JSON.stringify(object.body.spec ?? null)),
  );
}

/** An unmounted claim of the same name in another namespace, of a similar name, or that comes with this change. */
function meantClaim(mount: Mount, { before, after, change }: Plan): Manifest | undefined {
  const unused = [...after.objects, ...change.after.neighbours].filter(
    ({ kind, namespace, name, madeBy }) =>
      kind === CLAIM_KIND && !madeBy && after.users(`${namespace}/${name}`).length === 0,
  );
  const near = unused.filter((claim) => claim.namespace === mount.namespace && !isUnknown(claim.name));
  const similar = near.filter(
    ({ name }) =>
      distance(name, mount.name) <= MAX_TYPOS ||
      `-${mount.name}-`.includes(`-${name}-`) ||
      `-${name}-`.includes(`-${mount.name}-`),
  );
  const added = near.filter((claim) => before && after.owns(claim) && !before.find(keyOf(claim)));
  const candidates = similar.length > 0 ? similar : added;
  return (
    unused.find(({ name }) => name === mount.name) ??
    candidates.toSorted((a, b) => distance(a.name, mount.name) - distance(b.name, mount.name))[0]
  );
}

/** The deployer waits for the pod before it makes the claim that the pod waits for. */
function madeTooLate(workload: Workload, mount: Mount, claim: Manifest, plan: Plan): Problem | undefined {
  const { manifest, template, runs } = workload;
  const { before, after, change } = plan;
  const isDeclared = before?.find(keyOf(claim)) ?? withKey(change.clusterState, keyOf(claim))[0];
  // A claim that was mounted before it is declared was made by hand.
  const isLive = isDeclared ?? before?.users(mount.key)[0];
  if (isLive || claim.kind !== CLAIM_KIND || !after.owns(claim) || runs === 'on-schedule') return undefined;
  const { applier } = change.settings;
  // Helm runs other hooks on a first install than on an upgrade, and only the upgrade is modelled.
  if (!alwaysInstalls(applier) && !before?.objects.length) return undefined;
  if (!isAppliedBefore(manifest, claim, applier)) return undefined;

  const added = objectAdded(claim);
  const doubt = before ? undefined : 'this stops only a sync that has to make the claim, such as the first';
  return {
    ...statusOf(plan, manifest, { setOffBy: added, inherited: false, doubt }),
    workload: manifest,
    claims: [mount.name],
    headline: `${named(manifest)} runs before its claim is made`,
    cause: [
      `its hook or wave comes before that of \`${claim.name}\``,
      'the pod waits for the claim, and the deploy waits for the pod',
    ],
    subject: { object: template.source, path: mount.path },
    advice:
      'Deploy the claim first, in a pull request of its own, or give it the same hook phase and wave as this workload.',
  };
}
