import { isObject, type Json } from '../../../yaml/index.js';
import type { Layout } from './layout.js';

const BLOCK = /^(?:else\s+)?(if|with|range)\s+(?:(\$\w+)\s*(?:,\s*(\$\w+)\s*)?:=)?(.*)$/s;
const MAX_DEPTH = 5;

/**
 * The condition under which the template mounts a claim, in terms that hold at `line`.
 * Under it, a change reaches neither other environments nor other turns of a loop.
 */
export function claimGuard(layout: Layout, line: number): string | undefined {
  const mount =
    layout.outline.find(({ key }) => key === 'persistentVolumeClaim') ??
    layout.outline.find(({ key }) => key === 'volumes');
  const shared = layout.blocksAt(line).length;
  const conditions: string[] = [];
  for (const block of mount ? layout.blocksAt(mount.index).slice(shared) : []) {
    const isElse = block.at(-1)?.code === 'else';
    const [, keyword, , , pipeline = ''] = BLOCK.exec(block.at(isElse ? -2 : -1)?.code ?? '') ?? [];
    const condition = pipeline.trim().replace(/\s*\n\s*/g, ' ');
    conditions.push(isElse ? `not ${grouped(condition)}` : condition);
    // From here on, the dot means something else.
    if (keyword !== 'if' && !isElse) break;
  }
  const distinct = [...new Set(conditions)];
  return distinct.length > 1 ? `and ${distinct.map(grouped).join(' ')}` : distinct[0];
}

/** The condition that singles out, of the loop around `line`, the turn that renders the object of this name. */
export function turnGuard(layout: Layout, line: number, name: string, values: Json): string | undefined {
  const loop = layout.blocksAt(line).findLast(([opener]) => opener?.code.startsWith('range'));
  const [, keyword, first, second] = BLOCK.exec(loop?.[0]?.code ?? '') ?? [];
  if (keyword === undefined) return undefined;
  const fit = (turn: Turn): number => turn.name.length + (name.endsWith(turn.name) ? 100 : 0);
  const [turn] = turnsIn(values, 0)
    .filter((each) => name.includes(each.name))
    .sort((a, b) => fit(b) - fit(a));
  if (!turn) return undefined;
  const item = second ?? first;
  const subject =
    turn.by === 'key' ? second && first : turn.by === 'item' ? (item ?? '.') : `${item ?? ''}.name`;
  return subject && `eq ${subject} ${JSON.stringify(turn.name)}`;
}

interface Turn {
  readonly name: string;
  readonly by: 'key' | 'item' | 'name';
}

function turnsIn(value: Json | undefined, depth: number): Turn[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) {
    return value.flatMap((item): Turn[] => {
      if (typeof item === 'string') return [{ name: item, by: 'item' }];
      return isObject(item) && typeof item.name === 'string' ? [{ name: item.name, by: 'name' }] : [];
    });
  }
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, child]): Turn[] => [
    { name, by: 'key' },
    ...turnsIn(child, depth + 1),
  ]);
}

export function grouped(pipeline: string): string {
  return /\s/.test(pipeline) ? `(${pipeline})` : pipeline;
}
