import { cached } from '../collections/index.js';
import { UserError } from '../system/index.js';
import type { Tree } from './tree.js';

/** Reads each content once, whichever tree and path it has. A file that cannot be read gives `unreadable`. */
export function byContent<Result>(
  read: (text: string) => Result,
  unreadable: Result,
): (tree: Tree, file: string) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (tree, file) => {
    const hash = tree.hash(file);
    if (hash === undefined) return Promise.resolve(read(''));
    return cached(results, hash, () =>
      tree.readText(file).then(read, (error: unknown) => {
        if (error instanceof UserError) return unreadable;
        throw error;
      }),
    );
  };
}
