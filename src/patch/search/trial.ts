import type { Manifest } from '../../kubernetes/index.js';
import type { Target } from '../../render/index.js';
import { isWithin, childOf, type Tree } from '../../repo/index.js';
import { EditError, shortestPrefix, type Operation, type Path } from '../../yaml/index.js';
import { withChanges, type FileChange, type FileEdit } from '../edits/index.js';
import { impactOfEffects, type Impact } from '../proof/impact.js';
import {
  judgeEdit,
  sideEffectOf,
  unwritable,
  type Candidate,
  type Goal,
  type Outcome,
  type Proof,
} from '../proof/index.js';
import type { Evaluator } from '../types.js';

/** What all searches of one run share. */
export interface FixContext {
  readonly evaluator: Evaluator;
  readonly head: Tree;
  /** Does the work for a key only the first time. */
  readonly once: <T>(key: readonly unknown[], work: () => Promise<T>) => Promise<T>;
  /** Renders what a candidate reaches. In a batch, this waits for the candidates of the other searches. */
  readonly measure: (candidate: Candidate) => Promise<Impact>;
  /** For a search that goes on in another target, such as the one that renders a HelmRelease. */
  readonly search: (trial: Trial) => Outcomes;
}

/** The task of one search: to find the file edits that do `operations` to a rendered object. */
export interface Trial extends FixContext {
  readonly target: Target;
  /** All that the target renders in the head. */
  readonly siblings: readonly Manifest[];
  readonly object: Manifest;
  readonly operations: readonly Operation[];
  readonly goal: Goal;
  /** Edits that are made along with every candidate, such as those for the remedy's other objects. */
  readonly earlier: readonly FileEdit[];
  /** By `workloadKey`, the Flux and Argo CD objects through whose fields the search has come here. */
  readonly editedDeployers?: readonly string[];
  /** Makes the edits, or throws an `EditError` to skip a candidate without rendering it. */
  readonly write: (head: Tree, edits: readonly FileEdit[]) => Promise<readonly FileChange[]>;
}

/** What it takes to try an edit, whatever it is made of. */
export type Attempting = Omit<Trial, 'siblings' | 'object' | 'operations'>;

/** The outcomes of candidate edits, best first. Each is rendered only when its outcome is asked for. */
export type Outcomes = AsyncIterable<Outcome>;

/** Makes a candidate's edits in memory, renders what they reach, and judges the result. */
export async function attempt(trial: Attempting, own: readonly FileEdit[]): Promise<Outcome> {
  const edits = [...trial.earlier, ...own];
  const { sample, path } = trial.target;
  if (sample && own.some(({ file }) => isWithin(file, childOf(path, 'ci'))))
    return unwritable("an edit of test values does not reach the chart's users");
  try {
    const candidate = { goal: trial.goal, edits, files: await trial.write(trial.head, edits) };
    return judgeEdit(candidate, await trial.measure(candidate));
  } catch (error) {
    if (error instanceof EditError) return unwritable(error.message);
    throw error;
  }
}

/** Whether the edits of all these proofs remove all their findings, and change nothing else. */
export async function areProvenTogether(
  proofs: readonly Proof[],
  files: readonly FileChange[],
  context: FixContext,
): Promise<boolean> {
  const goals = proofs.map(({ goal }) => goal);
  return sideEffectOf(await impactOf(files, context), goals) === undefined;
}

export function impactOf(
  files: readonly FileChange[],
  { evaluator, head, once }: Pick<FixContext, 'evaluator' | 'head' | 'once'>,
): Promise<Impact> {
  return once(['impact', contentOf(files)], async () =>
    impactOfEffects(await evaluator.evaluate(withChanges(head, files))),
  );
}

/** Equal for changes that give the same files. */
export function contentOf(files: readonly FileChange[]): string {
  return JSON.stringify(files.map(({ file, splices }) => [file, splices]));
}

/** Tries variants of one idea, and stops at the first that is proven. */
export async function* untilProven<T>(
  variants: Iterable<T>,
  tryOne: (variant: T) => Outcomes | [Promise<Outcome>],
): Outcomes {
  for (const variant of variants) {
    let isProven = false;
    for await (const outcome of tryOne(variant)) {
      isProven ||= outcome.status === 'proven';
      yield outcome;
    }
    if (isProven) return;
  }
}

const STRUCTURE: ReadonlySet<unknown> = new Set(['spec', 'template', 'jobTemplate', 'metadata']);

/** The field that a leaf belongs to, as people think of it: the strategy, the affinity, the labels. */
export function fieldOf(path: Path): Path {
  return shortestPrefix(path, (prefix) => !STRUCTURE.has(prefix.at(-1)));
}

/** The path as far as its first list, which patches and values files can only replace whole. */
export function upToList(path: Path): Path {
  const depth = path.findIndex((step) => typeof step === 'number');
  return depth < 0 ? path : path.slice(0, depth);
}
