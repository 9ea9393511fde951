// Runs the searches of one target in step, so that their candidates are rendered together. A render and a
// judgement cost as much as the whole target, so one for each finding would be quadratic.
import pLimit from 'p-limit';
import { groupBy } from '../../collections/index.js';
import { takesShortcuts } from '../../render/index.js';
import { changesOf, ignoreEditError } from '../edits/index.js';
import { impactsByDocument, independentAmong, type Member } from '../proof/attribution.js';
import type { Impact } from '../proof/impact.js';
import type { Candidate, Goal } from '../proof/index.js';
import { contentOf, impactOf, type FixContext } from './trial.js';

interface Task {
  readonly goal: Goal;
  /** Tasks of different ranks are never in one batch. */
  readonly rank?: number;
}

interface Waiting {
  readonly candidate: Candidate;
  readonly resolve: (impact: Impact | Promise<Impact>) => void;
}

/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const BATCHES_AT_ONCE = 16;
const RENDERS_AT_ONCE = 4;

/** The results of the work for each task, in their order. The work must not measure inside `once`. */
export async function inBatches<T extends Task, Result>(
  tasks: readonly T[],
  context: FixContext,
  work: (task: T, batched: FixContext) => Promise<Result>,
): Promise<Result[]> {
  const numbered = tasks.map((task, index) => ({ task, index }));
  const batches = groupBy(numbered, ({ task }) => JSON.stringify([task.goal.target, task.rank]));
  const results = new Array<Result>(tasks.length);
  await pLimit(BATCHES_AT_ONCE).map(batches, async (batch) => {
    let running = batch.length;
    const waiting: Waiting[] = [];
    const flush = (): void => {
      if (waiting.length > 0 && waiting.length >= running) answer(waiting.splice(0), context);
    };
    const measure = (candidate: Candidate): Promise<Impact> =>
      new Promise((resolve) => {
        waiting.push({ candidate, resolve });
        flush();
      });
    const runs = batch.map(async ({ task, index }) => {
      try {
        results[index] = await work(task, { ...context, measure });
      } finally {
        running--;
        flush();
      }
    });
    await Promise.all(runs);
  });
  return results;
}

/** Gives each waiting candidate its impact: from a joint render where that tells, and else from its own. */
function answer(waiting: readonly Waiting[], context: FixContext): void {
  const askers = new Map<Member, readonly Waiting[]>();
  for (const group of groupBy(waiting, ({ candidate }) => contentOf(candidate.files))) {
    const { edits, files } = group[0].candidate;
    askers.set({ edits, files, goals: group.map(({ candidate }) => candidate.goal) }, group);
  }
  const limit = pLimit(RENDERS_AT_ONCE);
  const known = batchable([...askers.keys()], context).then((members) => jointImpacts(members, context));
  for (const [member, group] of askers) {
    const impact = known.then(
      (impacts) => impacts.get(member) ?? limit(() => impactOf(member.files, context)),
    );
    for (const { resolve } of group) resolve(impact);
  }
}

async function batchable(members: readonly Member[], { evaluator }: FixContext): Promise<Member[]> {
  const goal = members[0]?.goals[0];
  const judged = goal && takesShortcuts() ? await evaluator.judged(goal.target) : undefined;
  return judged ? independentAmong(members, judged.objects) : [];
}

/** What each member does alone, as far as joint renders tell. If an edit breaks one, the halves are tried. */
async function jointImpacts(members: readonly Member[], context: FixContext): Promise<Map<Member, Impact>> {
  if (members.length < 2) return new Map();
  const edits = members.flatMap((member) => member.edits);
  const files = await changesOf(context.head, edits).catch(ignoreEditError);
  const joint = files && (await impactOf(files, context));
  if (joint && joint.regression === undefined) {
    return (await impactsByDocument(members, joint, context.head)) ?? new Map();
  }
  const half = Math.floor(members.length / 2);
  const first = await jointImpacts(members.slice(0, half), context);
  const second = await jointImpacts(members.slice(half), context);
  return new Map([...first, ...second]);
}
