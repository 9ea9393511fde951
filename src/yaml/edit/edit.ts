import { diffArrays } from 'diff';
import { parse, YamlError } from '../parse.js';
import { lineOf } from '../positions.js';
import { splitLines } from '../text.js';
import { differingPaths, listAt, sameValue, stringAt, valueAt, type Json, type Path } from '../value.js';
import { excerptOf } from './excerpt.js';
import { EditError, withValue, type Operation } from './operation.js';
import type { Placement } from './placement.js';
import { read, setField } from './set-field.js';

export interface EditOptions {
  readonly placement?: Placement;
  /** An edit of anchored text reaches its aliases too. With this, they keep their old values. */
  readonly sparingAliases?: boolean;
}

/** Each repair of an alias can call for another, but real files need only a few. */
const MAX_ALIAS_REPAIRS = 200;

/** One large file is often edited many times over, in a different document each time. */
let latest: { readonly text: string; readonly repaired: string } | undefined;

/** Edits one document of a YAML or JSON file and keeps every other byte. The result is read back and checked. */
export function editYaml(
  text: string,
  document: number,
  operations: readonly Operation[],
  options: EditOptions = {},
): string {
  try {
    // The `yaml` package misreads the loose forms that Kubernetes accepts, so it sees them repaired.
    if (latest?.text !== text) latest = { text, repaired: parse(text).source };
    const { repaired } = latest;
    const { above, own, below } = excerptOf(repaired, document);
    const settings = shifted(options, above.length);
    const draft = operations.reduce((sofar, operation) => apply(sofar, operation, settings), own);
    const edited = [...above, draft, ...below].join('');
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

function apply(text: string, operation: Operation, options: EditOptions): string {
  const { path } = operation;
  const present = read(text);
  const wanted = outcome(
    present,
    operation,
    operation.type === 'embedded' ? shifted(options, lineOf(text, 0, path)) : options,
  );
  const removesItem = operation.type === 'set' && isItemRemoval(path, operation.value);
  let draft = removesItem ? setField(text, path, undefined, options.placement) : text;
  for (const field of removesItem ? [] : fieldsToEdit(present, wanted)) {
    draft = setField(draft, field, valueAt(wanted, field), options.placement);
  }
  for (let repairs = 0; options.sparingAliases; repairs++) {
    const [echo] = fieldsToEdit(read(draft), wanted);
    if (!echo) break;
    if (repairs === MAX_ALIAS_REPAIRS) throw new EditError('its aliases are too entangled to edit');
    draft = setField(draft, echo, valueAt(wanted, echo), options.placement);
  }
  return draft;
}

/** The options for text that starts this many lines further down. */
function shifted({ placement, sparingAliases }: EditOptions, lines: number): EditOptions {
  return { sparingAliases, placement: placement && ((gap) => placement({ ...gap, line: gap.line + lines })) };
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

/** Takes the repairs back out of the lines that the edit left alone. A repair moves no line. */
function withOriginalLines(original: string, repaired: string, edited: string): string {
  const lines = splitLines(original);
  // Markers that a repair put between JSON objects must go from edited lines too.
  const isJsonStream = !/^---/m.test(original);
  let next = 0;
  return diffArrays(splitLines(repaired), splitLines(edited))
    .flatMap(({ added, removed, value, count }) => {
      if (added) return isJsonStream ? value.map((line) => line.replace(/^--- /, '')) : value;
      next += count;
      return removed ? [] : lines.slice(next - count, next);
    })
    .join('');
}
