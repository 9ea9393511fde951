import { spellUnknowns, wrongTypeIn, type Manifest, type WrongType } from '../kubernetes/index.js';
import type { Tree } from '../repo/index.js';
import { formatPath, type Json } from '../yaml/index.js';
import { broken, type RenderError } from './failure.js';
import { locate } from './origin.js';

/** A failure for each object that Kubernetes refuses for the type of a field. */
export function wrongTypeFailures(tree: Tree, objects: readonly Manifest[]): Promise<RenderError[]> {
  const failures = objects.flatMap((object) => {
    const wrong = wrongTypeIn(object);
    return wrong
      ? locate(tree, object, wrong.path).then((place) => broken(describe(object, wrong), place))
      : [];
  });
  return Promise.all(failures);
}

function describe({ kind, name }: Manifest, { path, expected, value }: WrongType): string {
  return spellUnknowns(
    `Kubernetes refuses ${kind} "${name}": ${formatPath(path)} must be ${expected}, and is ${describeValue(value)}. ${wayOut(expected, value)}.`,
  );
}

/** A string is never shown, since it may be secret. */
function describeValue(value: Json): string {
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  return typeof value === 'number' && (value < 0 || value % 1 !== 0) ? String(value) : `a ${typeof value}`;
}

function wayOut(expected: WrongType['expected'], value: Json): string {
  if (expected === 'a string' && typeof value !== 'object') return 'Put the value in quotes';
  const isQuoted = typeof value === 'string' && /^(?:\d+|true|false)$/.test(value);
  return isQuoted && expected !== 'a list' && expected !== 'a mapping'
    ? 'Remove the quotes'
    : 'Correct the field';
}
