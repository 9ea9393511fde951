import type { TemplateDocument } from '../../../gotemplate/index.js';
import { isObject, type Json } from '../../../yaml/index.js';

const MAX_DEPTH = 5;

/**
 * The condition under which the template mounts a claim, in terms that hold at `line`.
 * Under it, a change reaches neither other environments nor other iterations of a loop.
 */
export function claimCondition(document: TemplateDocument, line: number): string | undefined {
  const mount =
    document.outline.find(({ key }) => key === 'persistentVolumeClaim') ??
    document.outline.find(({ key }) => key === 'volumes');
  const shared = document.blocksAt(line).length;
  const conditions: string[] = [];
  for (const block of mount ? document.blocksAt(mount.index).slice(shared) : []) {
    const isElse = block.at(-1)?.keyword === 'else';
    const { keyword, source = '' } = block.at(isElse ? -2 : -1) ?? {};
    const condition = source.replace(/(?<!\s)[^\S\n]*\n\s*/g, ' ');
    conditions.push(isElse ? `not ${grouped(condition)}` : condition);
    // From here on, the dot means something else.
    if (keyword !== 'if' && !isElse) break;
  }
  const all = [...new Set(conditions)];
  return all.length > 1 ? `and ${all.map(grouped).join(' ')}` : all[0];
}

/** The condition that picks, from the loop around `line`, the iteration that renders the object of this name. */
export function iterationCondition(
  document: TemplateDocument,
  line: number,
  name: string,
  values: Json,
): string | undefined {
  const loop = document
    .blocksAt(line)
    .flat()
    .findLast(({ keyword }) => keyword === 'range');
  if (!loop) return undefined;
  const [first, second] = loop.variables;
  const score = (iteration: Iteration): number =>
    iteration.name.length + (name.endsWith(iteration.name) ? 100 : 0);
  const [iteration] = iterationsIn(values, 0)
    .filter((each) => name.includes(each.name))
    .sort((a, b) => score(b) - score(a));
  if (!iteration) return undefined;
  const item = second ?? first;
  const subject =
    iteration.by === 'key' ? second && first : iteration.by === 'item' ? (item ?? '.') : `${item ?? ''}.name`;
  return subject && `eq ${subject} ${JSON.stringify(iteration.name)}`;
}

interface Iteration {
  readonly name: string;
  readonly by: 'key' | 'item' | 'name';
}

/** The names by which a loop over any part of the values could tell its iterations apart. */
function iterationsIn(value: Json | undefined, depth: number): Iteration[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) {
    return value.flatMap((item): Iteration[] => {
      if (typeof item === 'string') return [{ name: item, by: 'item' }];
      return isObject(item) && typeof item.name === 'string' ? [{ name: item.name, by: 'name' }] : [];
    });
  }
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, child]): Iteration[] => [
    { name, by: 'key' },
    ...iterationsIn(child, depth + 1),
  ]);
}

export function grouped(pipeline: string): string {
  return /\s/.test(pipeline) ? `(${pipeline})` : pipeline;
}
