import { diffArrays } from 'diff';
import { parse, YamlError } from '../parse.js';
import { lineOf } from '../positions.js';
import { readDocuments } from '../read.js';
import { splitLines } from '../text.js';
import { differingPaths, formatPath, listAt, sameValue, startsWith, stringAt, valueAt } from '../value.js';
import type { Json, Path } from '../value.js';
import { EditError, withValue, type Operation } from './operation.js';
import type { Placement } from './placement.js';
import { aliasExpansions, isAnchored, plans } from './plan.js';
import { Source, type Splice } from './source.js';
import { blockText } from './style.js';

export interface EditOptions {
  readonly placement?: Placement;
  /** An edit of anchored text reaches its aliases too. With this, they keep their old values. */
  readonly sparingAliases?: boolean;
}

/** Each repair of an alias can call for another, but real files need only a few. */
const MAX_ALIAS_REPAIRS = 200;

/** Edits one document of a YAML or JSON file and keeps every other byte. The result is read back and checked. */
export function editYaml(
  text: string,
  document: number,
  operations: readonly Operation[],
  options: EditOptions = {},
): string {
  try {
    // The `yaml` package misreads the loose forms that Kubernetes accepts, so it sees them repaired.
    const repaired = parse(text).source;
    const edited = operations.reduce(
      (draft, operation) => apply(draft, document, operation, options),
      repaired,
    );
    return repaired === text ? edited : withOriginalLines(text, repaired, edited);
  } catch (error) {
    throw error instanceof YamlError ? new EditError(`it is not valid YAML: ${error.message}`) : error;
  }
}

/** What a document reads as after these operations. */
export function applyOperations(root: Json | undefined, operations: readonly Operation[]): Json {
  return operations.reduce((value, operation) => outcome(value, operation, {}), root ?? null);
}

function outcome(root: Json, operation: Operation, options: EditOptions): Json {
  const { path } = operation;
  if (operation.type === 'set') return withValue(root, path, operation.value) ?? null;
  if (operation.type === 'embedded') {
    const inner = editYaml(stringAt(root, ...path) ?? '', operation.document, operation.operations, options);
    return withValue(root, path, inner) ?? null;
  }
  const items = listAt(root, ...path);
  if (items.some((item) => sameValue(item, operation.item))) return root;
  return withValue(root, path, [...items, operation.item]) ?? null;
}

function apply(text: string, document: number, operation: Operation, options: EditOptions): string {
  const read = (draft: string): Json => readDocuments(draft)[document] ?? null;
  const { placement = () => 0 } = options;
  if (operation.type === 'set' && isItemRemoval(operation.path, operation.value)) {
    const shortened = setField(text, document, operation.path, undefined, placement);
    return repairAliases(shortened, document, outcome(read(text), operation, options), options);
  }
  const shift = operation.type === 'embedded' ? lineOf(text, document, operation.path) : 0;
  const wanted = outcome(read(text), operation, {
    ...options,
    placement: (gap) => placement({ ...gap, line: gap.line + shift }),
  });
  let draft = text;
  for (const path of fieldsToEdit(read(text), wanted)) {
    draft = setField(draft, document, path, valueAt(wanted, path), placement);
  }
  return repairAliases(draft, document, wanted, options);
}

function repairAliases(
  text: string,
  document: number,
  wanted: Json,
  { sparingAliases, placement = () => 0 }: EditOptions,
): string {
  let draft = text;
  for (let repairs = 0; sparingAliases; repairs++) {
    const [path] = fieldsToEdit(readDocuments(draft)[document] ?? null, wanted);
    if (!path) break;
    if (repairs === MAX_ALIAS_REPAIRS) throw new EditError('its aliases are too entangled to edit');
    draft = setField(draft, document, path, valueAt(wanted, path), placement);
  }
  return draft;
}

/** Additions come before removals, so that no mapping is emptied on the way. A list that shrinks is rewritten. */
function fieldsToEdit(present: Json, wanted: Json): Path[] {
  const isRemoval = (path: Path): boolean => valueAt(wanted, path) === undefined;
  return differingPaths(present, wanted)
    .map((path) => (isItemRemoval(path, valueAt(wanted, path)) ? path.slice(0, -1) : path))
    .sort((a, b) => Number(isRemoval(a)) - Number(isRemoval(b)));
}

function isItemRemoval(path: Path, value: Json | undefined): boolean {
  return value === undefined && typeof path.at(-1) === 'number';
}

function setField(
  text: string,
  document: number,
  path: Path,
  value: Json | undefined,
  placement: Placement,
): string {
  const documents = readDocuments(text);
  const present = documents[document] ?? null;
  const wanted = withValue(present, path, value) ?? null;
  if (sameValue(present, wanted)) return text;

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const added = text === '' || text.endsWith('\n') ? '' : lineEnd;
  if (documents.every((other) => other === null) && !/^\s*(null|~)/im.test(text)) {
    return text + added + blockText(wanted, 0).replaceAll('\n', lineEnd);
  }
  const source = new Source(text + added, lineOf(text, document, []));
  const firstThat = (attempts: Iterable<Splice[]>, reads: (value: Json) => boolean): string | undefined => {
    for (const splices of attempts) {
      const spliced = source.spliced(splices);
      const draft = added ? spliced.replace(/\r?\n$/, '') : spliced;
      const after = readOrNothing(draft);
      const othersKept = sameValue(after?.with(document, null), documents.with(document, null));
      if (othersKept && reads(after?.[document] ?? null)) return draft;
    }
    return undefined;
  };
  // Where the text is anchored, its aliases change with it.
  const isEcho = (other: Path): boolean => isAnchored(source, path) && !startsWith(other, path);
  // Text at the very end gives the last line a line end, and so changes that line.
  const [lastLine, unended] = [splitLines(text).length, text.slice(text.lastIndexOf('\n') + 1)];
  const edited = firstThat(
    plans(source, path, wanted, (gap) =>
      placement(gap.line > lastLine ? { ...gap, lineText: unended } : gap),
    ),
    (after) =>
      sameValue(valueAt(after, path), valueAt(wanted, path)) && differingPaths(after, wanted).every(isEcho),
  );
  if (edited !== undefined) return edited;

  const expanded = firstThat(aliasExpansions(source, path) ?? [], (after) => sameValue(after, present));
  if (expanded !== undefined) return setField(expanded, document, path, value, placement);
  throw new EditError(`\`${formatPath(path)}\` is written in a way that cannot be edited safely`);
}

function readOrNothing(text: string): Json[] | undefined {
  try {
    const documents = readDocuments(text);
    return documents.length > 0 ? documents : undefined;
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

/** Takes the repairs back out of the lines that the edit left alone. A repair moves no line. */
function withOriginalLines(original: string, repaired: string, edited: string): string {
  const lines = splitLines(original);
  let next = 0;
  return diffArrays(splitLines(repaired), splitLines(edited))
    .flatMap(({ added, removed, value, count }) => {
      if (added) return value;
      next += count;
      return removed ? [] : lines.slice(next - count, next);
    })
    .join('');
}
