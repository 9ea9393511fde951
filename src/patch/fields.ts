import type { Path } from '../yaml/index.js';

const STRUCTURE: ReadonlySet<string | number> = new Set(['spec', 'template', 'jobTemplate', 'metadata']);

/** The field that a leaf belongs to, as people think of it: the strategy, the affinity, the labels. */
export function fieldOf(path: Path): Path {
  const depth = path.findIndex((step) => !STRUCTURE.has(step));
  return depth < 0 ? path : path.slice(0, depth + 1);
}

/** The path as far as its first list, which patches and values files can only replace whole. */
export function upToList(path: Path): Path {
  const depth = path.findIndex((step) => typeof step === 'number');
  return depth < 0 ? path : path.slice(0, depth);
}
