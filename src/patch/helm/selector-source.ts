import type { Manifest } from '../../kubernetes/index.js';
import type { Tree } from '../../repo/index.js';
import { isObject, sameValue, valueAt, type JsonObject } from '../../yaml/index.js';
import type { Wish } from '../trial.js';
import { Layout } from './template/layout.js';
import type { Rewrite } from './template/rewrite.js';

const SELECTOR = ['spec', 'selector', 'matchLabels'];

/**
 * An affinity term selects another workload by its labels, which often hold the release's name. So this gives
 * the function that puts that workload's own template lines in their place, to suit every release.
 */
export async function borrowSelector(
  { operations }: Wish,
  siblings: readonly Manifest[],
  head: Tree,
): Promise<((rewrite: Rewrite) => Rewrite) | undefined> {
  const [labels] = operations.flatMap((operation): JsonObject[] => {
    const wanted = operation.type === 'append' && valueAt(operation.item, ['labelSelector', 'matchLabels']);
    return isObject(wanted) ? [wanted] : [];
  });
  const owner = labels && siblings.find(({ body }) => sameValue(valueAt(body, SELECTOR), labels));
  if (!labels || !owner?.origin) return undefined;
  const [layout] = Layout.of(await head.readText(owner.origin.file), owner.kind);
  const line = layout?.find(SELECTOR);
  if (!layout || !line) return undefined;
  const borrowed = layout.lines.slice(line.index, layout.endOf(line));

  return (rewrite) => {
    const at = rewrite.lines.findLastIndex((text) => text.trim() === 'matchLabels:');
    if (at < 0) return rewrite;
    const shift = (rewrite.lines[at] ?? '').search(/\S/) - line.indent;
    const moved = borrowed.map((text) =>
      text
        .replace(/^ +/, (margin) => ' '.repeat(Math.max(0, margin.length + shift)))
        .replace(/(?<=\bn?indent\s+)\d+/, (width) => String(Number(width) + shift)),
    );
    return { ...rewrite, lines: rewrite.lines.toSpliced(at, 1 + Object.keys(labels).length, ...moved) };
  };
}
