import {
  devicesOf,
  HOSTNAME,
  type NodeShortage,
  type NoNodeReason,
  type QuotaShortage,
  type Scarcity,
  type Workload,
} from '../../kubernetes/index.js';
import type { Clause } from '../rule.js';
import { named } from '../shared/wording.js';
import type { Hazard } from './hazard.js';

type Taken = Extract<NodeShortage, { type: 'taken' }>;
type OverQuota = Extract<QuotaShortage, { type: 'quota' }>;

export function headlineOf({ attempt: { workload }, variant, now, replicas, doubt }: Hazard): string {
  const subject = `${named(workload.manifest)} ${doubt ? 'can' : 'will'}`;
  if (workload.runs === 'on-schedule') return `${subject} hang each time it runs`;
  if (workload.runs !== 'service') return `${subject} hang when it runs`;
  if (variant === 'old-pods') return `${subject} hang on ${now ? 'this' : 'its next'} rollout`;
  if (replicas > workload.replicas)
    return `${named(workload.manifest)} can be scaled to pods that never start`;
  return `${subject} have a pod that never starts${now ? '' : ' when it is replaced'}`;
}

export function causeOf(hazard: Hazard): Clause[] {
  const { shortage, variant, replicas, update, attempt } = hazard;
  const { workload } = attempt;
  const scaled =
    replicas > workload.replicas &&
    `its ${workload.autoscaler?.manifest.kind ?? 'autoscaler'} may scale it to ${replicas} replicas`;
  const opening = variant === 'old-pods' ? update.reason : scaled;
  switch (shortage.type) {
    case 'taken':
      return [opening, describeTaken(shortage, hazard), variant === 'old-pods' && scaled];
    case 'quota':
      return [opening, describeQuota(shortage, hazard), variant === 'old-pods' && scaled];
    case 'unset':
      return [
        `ResourceQuota \`${shortage.quota.name}\` limits \`${shortage.resource}\`, which one of its containers does not set`,
        'the pod is refused with "must specify"',
      ];
    case 'no-node':
      return [describeNoNode(shortage.reason, workload), 'the pod stays Pending'];
  }
}

function describeNoNode(reason: NoNodeReason, workload: Workload): string {
  const devices = [...devicesOf(workload.template)].map(([name, amount]) => `${amount} \`${name}\``);
  return {
    selector: 'no node in `cluster-state` suits its node selection and its volumes',
    device: `${workload.kind.perNode ? 'not each' : 'none'} of its nodes in \`cluster-state\` has ${devices.join(' and ')}`,
    taint: 'each of its nodes in `cluster-state` has a taint that it does not tolerate',
    cordon: 'each of its nodes in `cluster-state` is cordoned or not ready',
    affinity: 'the pods whose node it requires run only on nodes that it may not use',
  }[reason];
}

function describeTaken({ scarcity, places, topologyKey, holders }: Taken, hazard: Hazard): string {
  const { workload, old } = hazard.attempt;
  const one = places === 1;
  const domain = topologyKey === HOSTNAME ? 'node' : `\`${topologyKey}\` domain`;
  const where = workload.kind.perNode
    ? `its ${domain}`
    : one
      ? `its only ${domain}`
      : `its ${places} ${domain}s`;
  const others = holders.filter((holder) => holder.workload !== old?.workload);
  const names = [
    ...(others.length < holders.length ? [holders[0]?.count === 1 ? 'the old pod' : 'the old pods'] : []),
    ...others.slice(0, 2).map((holder) => named(holder.workload.manifest)),
    ...(others.length > 2 ? [`${others.length - 2} more`] : []),
  ];
  const room =
    scarcity.type === 'device' ? `its nodes have enough \`${scarcity.name}\` for ${pods(places)}` : '';
  if (names.length === 0 && workload.kind.perNode)
    return `required anti-affinity allows one pod in each ${domain}, so those for its other nodes there stay Pending`;
  if (names.length === 0) {
    const limit =
      room || `${describeScarcity(scarcity)} allows ${one ? 'one pod on' : 'one pod on each of'} ${where}`;
    return `it wants ${pods(hazard.replicas)}, but ${limit}, so the rest stay Pending`;
  }
  const who = [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(' and ');
  const plural = names.length > 1 || who === 'the old pods';
  const verb = (singular: string): string => (plural ? singular.slice(0, -1) : singular);
  if (room) return `${room}, and ${who} ${verb('leaves')} none for a new one, which stays Pending`;
  return scarcity.type === 'host-port'
    ? `${who} ${verb('holds')} host port ${scarcity.port} on ${where}, so a new pod stays Pending`
    : `${who} ${verb('takes')} up ${where}, so required anti-affinity leaves a new pod Pending`;
}

function describeScarcity(scarcity: Scarcity): string {
  return scarcity.type === 'host-port' ? `host port ${scarcity.port}` : 'required anti-affinity';
}

function describeQuota({ quota, resource, hard, needed }: OverQuota, { variant }: Hazard): string {
  const [limit, total] = [hard, needed].map((amount) => formatAmount(resource, amount));
  const when = variant === 'old-pods' ? 'old and new pods bring' : 'its pods bring';
  return `ResourceQuota \`${quota.name}\` allows ${limit ?? ''} \`${resource}\`, and ${when} the namespace to ${total ?? ''}, so a new pod is never created`;
}

export function detailsOf({ shortage, variant, doubt }: Hazard): Clause[] {
  const others = shortage.type === 'quota' && shortage.others > 0 && shortage;
  return [
    others &&
      `other pods use ${formatAmount(others.resource, others.others)} of it${others.restsOnStatus ? ', by the status in `cluster-state`' : ''}`,
    !doubt && (variant === 'old-pods' ? 'this hangs every time' : 'no strategy helps, Recreate included'),
  ];
}

/** What to do where no change of strategy is offered. */
export function adviceOf({ shortage, variant, replicas, attempt: { workload } }: Hazard): string {
  if (shortage.type === 'unset')
    return `Set \`${shortage.resource}\` on each container, or add a LimitRange with a default.`;
  if (shortage.type === 'no-node') {
    return {
      selector: 'Correct its node selection, or label a node for it.',
      device: 'Request fewer devices, or select the nodes that have them.',
      taint: 'Add a toleration, or let it use another node.',
      cordon: 'Uncordon a node before this is deployed, or let it use another one.',
      affinity: 'Give it the node selection of the pods that it follows, or drop the affinity.',
    }[shortage.reason];
  }
  const fewer = replicas > workload.replicas ? "lower the autoscaler's maximum" : 'run fewer replicas';
  const ways =
    shortage.type === 'quota'
      ? [`Raise \`${shortage.resource}\` in the quota`, !/pods$/.test(shortage.resource) && 'ask for less']
      : [
          !workload.kind.perNode && 'Let it use more nodes',
          {
            'host-port': 'use another host port',
            'anti-affinity': 'make the anti-affinity preferred',
            device: 'free a device',
          }[shortage.scarcity.type],
        ];
  const last = variant === 'old-pods' ? 'stop the old pods first' : replicas > 1 && fewer;
  const all = [...ways, last].filter((way) => way !== false);
  const text = [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(', or ');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function pods(count: number): string {
  return count === 1 ? 'one pod' : `${count} pods`;
}

const BYTE_UNITS = ['Ti', 'Gi', 'Mi', 'Ki'];

function formatAmount(resource: string, amount: number): string {
  if (/memory|storage|hugepages/.test(resource)) {
    for (const [index, unit] of BYTE_UNITS.entries()) {
      const count = amount / 1024 ** (BYTE_UNITS.length - index);
      if (count >= 1 && (Number.isInteger(count * 4) || unit === 'Mi'))
        return `${Number(count.toFixed(2))}${unit}`;
    }
  }
  return String(Number(amount.toFixed(3)));
}
