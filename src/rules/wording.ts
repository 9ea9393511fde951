import type { Meeting, ObjectRef, Volume } from '../kubernetes/index.js';

export function named({ kind, namespace, name }: ObjectRef): string {
  return `${kind} \`${namespace}/${name}\``;
}

/** Joins clauses into a paragraph, each as a sentence of its own. */
export function sentences(...clauses: (string | false | undefined)[]): string {
  return clauses
    .filter((clause) => typeof clause === 'string' && clause !== '')
    .map((clause) => String(clause).replace(/^(?!max[A-Z])./, (first) => first.toUpperCase()))
    .map((sentence) => (sentence.endsWith('.') ? sentence : `${sentence}.`))
    .join(' ');
}

/** "a, b and c". Intl.ListFormat takes longer to start than a small check takes to judge. */
function inWords(items: Iterable<string>): string {
  const all = [...items];
  return [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(' and ');
}

export function describeVolume({ name, mode, className, storage }: Volume): string {
  const facts = [mode ?? 'access mode unknown', className || storage.driver?.name].filter(Boolean);
  return `\`${name}\` (${facts.join(', ')})`;
}

export function describeVolumes(meetings: readonly Meeting[]): string {
  return inWords(new Set(meetings.map(({ volume }) => describeVolume(volume))));
}

/** Whether the pod is stuck wherever the scheduler puts it. */
export function isCertain({ outcome, apart, volume }: Meeting): boolean {
  return volume.mode !== undefined && (outcome !== 'multi-attach' || apart !== undefined);
}

/** What becomes of the waiting pod: a clause that follows "so". */
export function describeWait({ outcome, apart = '', volume }: Meeting, pod: string): string {
  const condition = volume.mode === undefined && outcome !== 'no-node' ? 'if that is ReadWriteOnce, ' : '';
  switch (outcome) {
    case 'one-pod':
      return `${pod} cannot be scheduled on any node`;
    case 'one-mount':
      return `${volume.storage.driver?.name ?? 'the driver'} refuses to mount it for ${pod}, even on the same node`;
    case 'no-node':
      return `${pod} stays Pending: it can only run on the same node, which ${apart} rules out`;
    default:
      return apart
        ? `${condition}${pod} waits with "Multi-Attach error", because ${apart} puts it on another node`
        : `${condition}on any other node ${pod} waits with "Multi-Attach error"`;
  }
}

export function describeOdds(meeting: Meeting): string | undefined {
  if (meeting.volume.mode === undefined) return undefined;
  if (isCertain(meeting)) return 'this hangs every time';
  return 'whether it hangs depends on the node that the scheduler picks';
}

export function describeAssumption({ outcome, volume }: Meeting): string | undefined {
  if (outcome !== 'multi-attach' || volume.mode === undefined || !volume.storage.assumed) return undefined;
  const storage = volume.className ? `class \`${volume.className}\`` : 'its storage';
  return `nothing says how ${storage} behaves, so it is assumed to attach to one node`;
}
