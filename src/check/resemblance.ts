import type { Manifest } from '../kubernetes/manifest.js';
import { sameValue } from '../yaml/value.js';

/** What tells whether a target of the base and one of the head are the same environment. */
export interface Traits {
  readonly id: string;
  /** The hashes of its inputs. */
  readonly contents: ReadonlySet<string>;
  /** By key. */
  readonly objects: ReadonlyMap<string, Manifest>;
}

/**
 * Names count most, since promoting a release makes prod look just as dev did.
 * Equal files and objects then tell a renamed environment from a new one.
 */
export function resemblance(before: Traits, after: Traits, keys: readonly string[]): number {
  const [old, next] = [wordsOf(before.id), wordsOf(after.id)];
  const related = old.filter((word) => next.some((other) => isFormOf(word, other))).length;
  const unrelated = old.length + next.length - 2 * related;
  const sameFiles =
    before.contents.size === after.contents.size &&
    [...before.contents].every((hash) => after.contents.has(hash));
  const sameObjects = keys.filter((key) =>
    sameValue(before.objects.get(key)?.body, after.objects.get(key)?.body),
  );
  return 3 * related - unrelated / 20 + Number(sameFiles) + sameObjects.length / keys.length;
}

function wordsOf(id: string): string[] {
  return [...new Set(id.toLowerCase().match(/[\p{L}\d]+/gu))];
}

/** "prod" and "production" */
function isFormOf(one: string, other: string): boolean {
  return (
    one === other ||
    (/^\D{3,}$/.test(one) && /^\D{3,}$/.test(other) && (one.startsWith(other) || other.startsWith(one)))
  );
}
