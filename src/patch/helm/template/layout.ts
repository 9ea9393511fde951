import { splitLines, startsWith, type Path } from '../../../yaml/index.js';
import { actionsOf, blocksAt, type Action } from './actions.js';
import { outlineOf, type OutlineLine } from './outline.js';

/** The lines of one object in a template's source, and the template's blocks around them. */
export class Layout {
  private constructor(
    readonly lines: readonly string[],
    private readonly offsets: readonly number[],
    private readonly actions: readonly Action[],
    /** The object's lines, without those that hold only actions. */
    readonly outline: readonly OutlineLine[],
  ) {}

  /** One for each object that is of this kind, or whose kind is an action. */
  static of(text: string, kind: string): Layout[] {
    const lines = splitLines(text);
    let offset = 0;
    const offsets = [0, ...lines.map((line) => (offset += line.length))];
    const actions = actionsOf(text);
    const masked = masks(text, actions).split('\n');
    const documents: OutlineLine[][] = [[]];
    for (const line of outlineOf(masked.map((each) => (/^[\s\0]*$/.test(each) ? '' : each)))) {
      const startsAnother =
        line.trail.join() === 'apiVersion' && documents.at(-1)?.some(({ key }) => key === 'spec');
      if (line.rest.startsWith('---') || startsAnother) documents.push([]);
      documents.at(-1)?.push(line);
    }
    const isOfKind = ({ trail, rest }: OutlineLine): boolean =>
      trail.join() === 'kind' && (rest.includes(kind) || rest.includes('\0'));
    const bare = lines.map((line) => line.replace(/\r?\n$/, ''));
    return documents
      .filter((outline) => outline.some(isOfKind))
      .map((outline) => new Layout(bare, offsets, actions, outline));
  }

  /** The line of a field's key. */
  find(path: Path): OutlineLine | undefined {
    return this.outline.find(
      ({ key, trail }) => key !== undefined && trail.length === path.length && startsWith(trail, path),
    );
  }

  /** The lines below a key that belong to it. */
  under(parent: OutlineLine): OutlineLine[] {
    const after = this.outline.filter(({ index }) => index > parent.index);
    const end = after.findIndex(
      ({ indent, trail }) => indent <= parent.indent && trail[parent.trail.length] !== '-',
    );
    return end < 0 ? after : after.slice(0, end);
  }

  /** The template's blocks that are open where a line starts. */
  blocksAt(index: number): Action[][] {
    return blocksAt(this.actions, this.offsets[index] ?? Infinity);
  }

  /** The line after a field, with the actions that print into it and those that close its own blocks. */
  endOf(line: OutlineLine): number {
    const depth = this.blocksAt(line.index).length;
    let end = (this.under(line).at(-1) ?? line).index + 1;
    for (; end < this.lines.length; end++) {
      const text = this.lines[end] ?? '';
      const margin = Number(/\bn?indent\s+(\d+)/.exec(text)?.[1] ?? text.search(/\S/));
      const printsInto =
        /^\s*\{\{/.test(text) && margin > line.indent && this.blocksAt(end + 1).length >= depth;
      if (this.blocksAt(end).length <= depth && !printsInto) break;
    }
    return end;
  }
}

/** The text with every character of an action, line ends apart, as a NUL. */
function masks(text: string, actions: readonly Action[]): string {
  const pieces = actions.map(
    ({ start, end }, index) =>
      text.slice(actions[index - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\n]/g, '\0'),
  );
  return pieces.join('') + text.slice(actions.at(-1)?.end ?? 0);
}
