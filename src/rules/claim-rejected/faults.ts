// A claim that is refused or never bound as it stands, whether or not the change edits it.

import {
  CLAIM_KIND,
  claimFault,
  ClusterView,
  SIZE_PATH,
  unchangedClaimRefusal,
  type ClaimEdit,
  type ClaimFault,
  type Declaration,
  type Lack,
  type Manifest,
  type Plan,
  type SituationalEdit,
} from '../../kubernetes/index.js';
import type { Path } from '../../yaml/index.js';
import type { Problem } from '../rule.js';
import { cause } from '../shared/differences.js';
import { describeClaimEdit, podClaimsOf } from '../shared/refused-edits.js';
import { statusOf } from '../shared/status.js';
import { sharedProvider } from '../shared/wording.js';

interface Words {
  /** Follows the claim's name. */
  readonly outcome: string;
  readonly cause: string;
  /** The field to fix, from the claim's root. */
  readonly path: Path;
  /** Follows the claim's name in a trigger. */
  readonly asks: string;
  readonly advice: string;
  readonly doubt?: string;
}

const NEVER_BOUND = 'will never be bound, so a pod that mounts it stays Pending every time';
const REFUSED = 'will be rejected';
const MODES: Path = ['spec', 'accessModes'];
const LACKING_FIELDS: Record<Lack, Path> = {
  'access mode': MODES,
  size: SIZE_PATH,
  class: ['spec', 'storageClassName'],
  'volume mode': ['spec', 'volumeMode'],
};

export function faultyClaim(
  old: Declaration | undefined,
  next: Declaration,
  plan: Plan,
): Problem | undefined {
  const { source, name } = next;
  const { before, after } = plan;
  const fault = claimFault(next, after);
  const words = fault ? wordsFor(fault, next, !old, plan) : refusedOnNextApply(next, plan);
  if (!words) return undefined;

  const hadFault = !!old && !!before && claimFault(old, before)?.type === fault?.type;
  const isRefused = words.outcome === REFUSED;
  // A claim that exists keeps the volume that it got, even if its class or that volume changes.
  const isBound = !!old && !next.ephemeral && !isRefused;
  if (isBound && !hadFault && fault?.type !== 'block-storage') return undefined;

  const user = workloadOf(next, after);
  const inherited = isBound || (hadFault && fault?.type !== 'over-quota');
  const isFirstUse = !!before && (!old || !workloadOf(old, before));
  const introducedBy = cause(source, [...next.path, ...words.path], `\`${name}\` ${words.asks}`);
  const isSetOff = isRefused ? !inherited : user && (!inherited || isFirstUse);
  const doubt = words.doubt ?? (user || isRefused ? undefined : 'nothing here mounts it yet');
  return {
    ...statusOf(plan, source, {
      setOffBy: isSetOff ? introducedBy : undefined,
      introducedBy,
      inherited,
      doubt,
    }),
    // The cause says the same.
    lead: undefined,
    workload: user ?? source,
    claims: [name],
    podClaims: podClaimsOf(source, name),
    headline: `claim \`${source.namespace}/${name}\` ${words.outcome}`,
    cause: [words.cause],
    subject: introducedBy.trigger,
    advice: words.advice,
  };
}

function wordsFor(
  fault: ClaimFault,
  declaration: Declaration,
  isNew: boolean,
  { before, after }: Plan,
): Words {
  const volume = after.volumes.declared(declaration.name, declaration);
  const { className = '', storage } = volume;
  // The modes of a claim that exists cannot change.
  const ask = before && isNew ? 'Ask' : 'Use a claim with another name, and ask';
  const manyNodes = {
    outcome: NEVER_BOUND,
    path: MODES,
    asks: `asks for ${volume.mode ?? ''}`,
    advice: `${ask} for ReadWriteOnce, or for a class on ${sharedProvider(volume)}.`,
  };
  switch (fault.type) {
    case 'no-size':
      return {
        outcome: REFUSED,
        cause: 'it requests no storage, which the API server requires',
        path: SIZE_PATH,
        asks: 'has no size',
        advice: 'Set `spec.resources.requests.storage`.',
      };
    case 'unfit-volume':
      return {
        outcome: NEVER_BOUND,
        cause: `it names the volume \`${fault.volume}\`, which does not offer the ${fault.lacks} that it asks for`,
        path: LACKING_FIELDS[fault.lacks],
        asks: `does not fit its volume's ${fault.lacks}`,
        advice: `Make the ${fault.lacks} of the claim fit that of the volume.`,
      };
    case 'volume-taken':
      return {
        outcome: NEVER_BOUND,
        cause: `it names the volume \`${fault.volume}\`, which \`${fault.by.namespace}/${fault.by.name}\` has, and a volume binds to one claim only`,
        path: ['spec', 'volumeName'],
        asks: "names another claim's volume",
        advice: 'Mount that claim, or declare a second volume for the same share.',
      };
    case 'block-storage':
      return {
        ...manyNodes,
        cause: `it asks for a ReadWriteMany file system, which class \`${className}\` cannot provide: ${storage.driver?.name ?? 'it'} is block storage`,
      };
    case 'node-local-storage':
      return {
        ...manyNodes,
        outcome: 'may never be bound, so that a pod that mounts it stays Pending',
        cause: `it asks for ${volume.mode ?? ''}, but class \`${className}\` keeps each volume on one node`,
        doubt: 'such a provisioner can be set up on a shared file system',
      };
    case 'over-quota': {
      // A claim that was mounted before it is declared was made by hand.
      const wasMounted =
        isNew && !!before?.users(`${declaration.source.namespace}/${declaration.name}`).length;
      const mayBeOlder = before ? wasMounted : !fault.isAloneTooMuch;
      return {
        outcome: REFUSED,
        cause: `it takes the namespace past \`${fault.resource}\` of ResourceQuota \`${fault.quota.name}\``,
        path: SIZE_PATH,
        asks: 'exceeds a quota',
        advice: 'Ask for less, or raise the quota first.',
        doubt: mayBeOlder ? 'the claims may be older than the quota' : undefined,
      };
    }
  }
}

/** With no base, the claim is taken to be live, and its next apply is judged. */
function refusedOnNextApply(declaration: Declaration, { change, after }: Plan): Words | undefined {
  const isApplied = change.before.type === 'audit' && declaration.source.kind === CLAIM_KIND;
  const edit = isApplied ? unchangedClaimRefusal(declaration, after) : undefined;
  if (!edit) return undefined;
  const { cause: reason, advice, doubt } = wordsForEdit(edit);
  return { outcome: REFUSED, cause: reason, path: edit.path, asks: describeClaimEdit(edit), advice, doubt };
}

/** For the edits that are refused because of the claim's surroundings, and not because a field is immutable. */
export function wordsForEdit(edit: ClaimEdit & SituationalEdit): Pick<Words, 'cause' | 'advice' | 'doubt'> {
  if (edit.kind === 'replaced')
    return {
      cause:
        'this applier replaces the whole claim, and so sends it without the `volumeName` that it got when it was bound',
      advice:
        "Turn off Helm's `force` or Argo CD's `Replace=true`. Set `Replace=true` only on the objects that need it.",
      doubt: edit.mayBeSkipped ? 'a sync of only what is out of date passes over the claim' : undefined,
    };
  if (edit.kind === 'below-live')
    return {
      cause: `\`cluster-state\` shows that the live claim asks for ${edit.live}, and a claim cannot shrink`,
      advice: `Ask for ${edit.live} or more.`,
    };
  const advice = 'Leave the size as it is, or move the data to a larger claim.';
  return {
    'class-forbids': {
      cause: `class \`${edit.className}\` does not set \`allowVolumeExpansion\`, so the claim cannot grow`,
      advice:
        'Set `allowVolumeExpansion: true` on the class, if its driver can expand volumes, or move the data to a larger claim.',
    },
    'no-class': { cause: 'a claim without a class cannot grow', advice },
    'hand-made': {
      cause: `its volume was made by hand, and nothing declares a class \`${edit.className}\` that could expand it`,
      doubt: 'the cluster may have such a class',
      advice,
    },
    'usually-forbids': {
      cause: `class \`${edit.className}\`, as k3s installs it, does not let a claim grow`,
      doubt: "the provisioner's own chart does allow that",
      advice,
    },
  }[edit.obstacle];
}

/** The workload that a finding about a claim is filed under. */
export function workloadOf({ source, name }: Declaration, cluster: ClusterView): Manifest | undefined {
  if (source.kind !== CLAIM_KIND) return source;
  const users = cluster.users(`${source.namespace}/${name}`).filter(({ replicas }) => replicas > 0);
  return (users.find(({ manifest }) => cluster.owns(manifest)) ?? users[0])?.manifest;
}
