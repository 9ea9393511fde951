import { isMap, isSeq, type Pair, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Json } from '../value.js';
import { cheapestFirst, gapAt, type Placement } from './placement.js';
import type { Source, Splice } from './source.js';
import { blockText } from './style.js';

/** The ways to add a key to a block mapping, or an item to the end of a block list, best first. */
export function blockInsertions(
  source: Source,
  node: YAMLMap | YAMLSeq,
  step: string | number,
  value: Json,
  placement: Placement,
): Splice[][] {
  const column = source.column(source.startOf(isSeq(node) ? node : node.items[0]));
  const key = typeof step === 'string' ? step : undefined;
  const entry = blockText(key === undefined ? [value] : { [key]: value }, column, source.style);
  const { items } = node;
  const indexes = isMap(node) ? [...items.keys(), items.length] : [items.length];
  const options = indexes.flatMap((index) =>
    offsetsBefore(source, items, index, column).map((offset) => ({
      offset,
      gap: gapAt(source, items, index, offset, key),
    })),
  );
  const spacing = key !== undefined && column === 0 && isAiry(source, items) ? '\n' : '';
  return cheapestFirst(options, placement).map(({ offset, gap }) => {
    const followsBlank = offset === 0 || source.lineText(offset - 1).trim() === '';
    const text = (followsBlank ? '' : spacing) + entry + (gap.lineText.trim() === '' ? '' : spacing);
    return [{ start: offset, end: offset, text }];
  });
}

/** Takes a pair out of a block mapping that has others. Comments above it stay. */
export function blockRemoval(source: Source, map: YAMLMap, pair: Pair): Splice[] {
  const start = source.startOf(pair);
  if (source.startsLine(start)) {
    return [{ start: source.lineStart(start), end: source.nextLine(source.endOf(pair) - 1), text: '' }];
  }
  // It shares its line with a list item's dash, which the next pair takes over.
  return [{ start, end: source.startOf(map.items[map.items.indexOf(pair) + 1]), text: '' }];
}

/** Takes the lines of an item out of a block list. */
export function itemRemoval(source: Source, list: YAMLSeq, item: unknown): Splice {
  const dashes = list.srcToken?.type === 'block-seq' ? list.srcToken.items : [];
  const dash = dashes[list.items.indexOf(item)]?.start.find(({ type }) => type === 'seq-item-ind');
  const start = source.lineStart(dash?.offset ?? source.startOf(item));
  return { start, end: source.nextLine(source.endOf(item) - 1), text: '' };
}

/** Line starts between two entries, best last. They part no comment from the entry that it is about. */
function offsetsBefore(source: Source, items: readonly unknown[], index: number, column: number): number[] {
  const offsets = new Set<number>();
  if (index < items.length && source.startsLine(source.startOf(items[index]))) {
    const own = source.lineStart(source.startOf(items[index]));
    let offset = own;
    while (offset > 0 && commentColumn(source.lineText(offset - 1)) === column) {
      offset = source.lineStart(offset - 1);
    }
    // A comment at the top of a document is its header.
    if (offset === own || index > 0 || column > 0) offsets.add(offset);
  }
  if (index > 0) offsets.add(belowEntry(source, items[index - 1], column));
  return [...offsets];
}

/** Comments that stand further in than an entry belong to it: often they are its keys, commented out. */
function belowEntry(source: Source, entry: unknown, column: number): number {
  let below = source.nextLine(source.endOf(entry) - 1);
  for (let offset = below; offset < source.text.length; offset = source.nextLine(offset)) {
    const line = source.lineText(offset);
    if (commentColumn(line) > column) below = source.nextLine(offset);
    else if (line.trim() !== '') break;
  }
  return below;
}

function commentColumn(line: string): number {
  return line.trimStart().startsWith('#') ? line.indexOf('#') : -1;
}

/** Whether blank lines set most entries apart. */
function isAiry(source: Source, items: readonly unknown[]): boolean {
  const apart = items
    .slice(1)
    .filter((item, index) =>
      /\n\s*\n/.test(source.text.slice(source.endOf(items[index]), source.startOf(item))),
    );
  return apart.length * 2 >= items.length;
}
