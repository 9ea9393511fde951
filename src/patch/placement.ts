import type { LineRange } from '../repo/index.js';
import type { Gap, Placement } from '../yaml/index.js';
import { isPrivate } from './privacy.js';

/** Where people write these keys: after, or else before, one of the others. */
const CUSTOM: Readonly<Record<string, { after: readonly string[]; before: readonly string[] }>> = {
  strategy: { after: ['replicas', 'replicaCount'], before: ['selector', 'template', 'containers'] },
  type: { after: [], before: ['rollingUpdate', 'rollingParams'] },
  maxSurge: { after: [], before: ['maxUnavailable', 'steps'] },
  maxUnavailable: { after: ['maxSurge'], before: [] },
  affinity: { after: [], before: ['initContainers', 'containers'] },
};

/** Follows custom, but first of all keeps a line that the diff would have to show from being a private one. */
export function naturalPlacement({ key = '', previousKey = '', nextKey = '', lineText }: Gap): number {
  const custom = Object.hasOwn(CUSTOM, key) ? CUSTOM[key] : undefined;
  const distance = custom?.after.includes(previousKey) ? 0 : custom?.before.includes(nextKey) ? 1 : 2;
  // The diff must show that line, and rewrite it if it is the last and has no line end.
  const isAwkward = /[^\0-\x7F]|[^\n]$/.test(lineText);
  return distance + (isPrivate(lineText) ? 100 : 0) + (isAwkward ? 3 : 0);
}

/** Prefers the gaps that touch a line of the range. */
export function placementWithin({ start, end }: LineRange): Placement {
  return (gap) => (gap.line >= start && gap.line <= end + 1 ? 0 : 1000) + naturalPlacement(gap);
}
