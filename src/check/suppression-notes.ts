import type { ComparedTarget, Unchecked } from '../compare/index.js';
import type { Setup } from '../config/index.js';
import {
  keyOf,
  planOf,
  updateOf,
  type Change,
  type Manifest,
  type ObjectRef,
  type Plan,
} from '../kubernetes/index.js';
import { locate } from '../render/index.js';
import {
  addresses,
  annotatedSuppressions,
  IGNORE_ANNOTATION,
  isExpired,
  isSpent,
  type Suppression,
} from '../rules/index.js';
import { lineOf } from '../yaml/index.js';
import { accepts } from './accepted-unchecked.js';
import { decisionOn, type Evaluation } from './evaluate.js';
import type { SuppressionNote } from './report.js';

const ANNOTATION_PATH = ['metadata', 'annotations', IGNORE_ANNOTATION];

/** Suppressions that the change adds, that have expired, or that match nothing. */
export async function suppressionNotes(
  setup: Setup,
  evaluation?: Evaluation,
  unchecked: readonly Unchecked[] = [],
): Promise<SuppressionNote[]> {
  const targets = evaluation?.comparison.targets ?? [];
  const concerned = targets.filter(
    ({ objects }) => setup.suppressions.length > 0 || annotatedSuppressions(objects).length > 0,
  );
  // A suppression also counts as used if the next rollout would need it.
  const nextRollouts = setup.base ? concerned.map(({ update }) => auditOf(update.change)) : [];
  const decisions = [evaluation, decisionOn(nextRollouts, setup)];
  const uses = decisions.flatMap((decision) =>
    decision ? [...decision.suppressed, ...decision.capped] : [],
  );

  const usedEntries = new Set([
    ...uses.map(({ by }) => by),
    ...setup.suppressions.filter((entry) => unchecked.some((each) => accepts(entry, each))),
  ]);
  const usedAnnotations = new Set(uses.map(({ finding, by }) => annotationKey(finding.workload, by)));
  return [
    ...configNotes(setup, targets, usedEntries),
    ...(await annotationNotes(setup, concerned, usedAnnotations)),
  ];
}

function auditOf(change: Change): Plan {
  return planOf(updateOf({ ...change, before: { type: 'audit' } }));
}

function annotationKey(object: ObjectRef, suppression: Suppression): string {
  return `${keyOf(object)} ${describe(suppression)}`;
}

function configNotes(
  setup: Setup,
  targets: readonly ComparedTarget[],
  used: ReadonlySet<Suppression>,
): SuppressionNote[] {
  const { suppressions, configFile, base, paths, today } = setup;
  const sawEverything =
    !base && paths.every((path) => path === '.') && targets.every(({ failures }) => failures.length === 0);
  return suppressions.flatMap((suppression, index): SuppressionNote[] => {
    const note = (status: SuppressionNote['status'], text: string): SuppressionNote[] => [
      {
        status,
        message: `${describe(suppression)} ${text}`,
        location: { file: configFile.file, line: lineOf(configFile.text, 0, ['ignore', index]) },
      },
    ];
    if (isSpent(suppression)) return [];
    if (isExpired(suppression, today))
      return note('expired', `ended on ${suppression.until ?? ''}. Remove it, or set a later date.`);
    if (suppression.isNew) return note('added', 'is added by this change.');
    // What can be checked differs between runs, such as with and without downloads.
    if (suppression.rule === 'unchecked')
      return sawEverything && !used.has(suppression)
        ? note('unused', 'matches nothing that is unchecked. Remove it if no other run needs it.')
        : [];
    const isSpecific = (suppression.workload ?? suppression.claim ?? suppression.target) !== undefined;
    const wasTried =
      sawEverything ||
      (isSpecific && targets.some(({ target, objects }) => addresses(suppression, target.id, objects)));
    return wasTried && !used.has(suppression)
      ? note('unused', 'matches no finding in the targets checked. Remove it if no other target needs it.')
      : [];
  });
}

async function annotationNotes(
  setup: Setup,
  targets: readonly ComparedTarget[],
  used: ReadonlySet<string>,
): Promise<SuppressionNote[]> {
  const notes = new Map<string, Omit<SuppressionNote, 'location'> & { object: Manifest }>();
  const usedSources = new Set<string>();
  for (const { objects, baseline } of targets) {
    const earlier = new Set(
      annotatedSuppressions(baseline.objects).map(
        ({ object, suppression }) => suppression && annotationKey(object, suppression),
      ),
    );
    for (const { object, suppression, problem } of annotatedSuppressions(objects)) {
      const on = `on ${object.kind} \`${object.namespace}/${object.name}\``;
      // Overlays share their base's annotation, so one use of it is enough.
      const source = `${object.origin?.file ?? keyOf(object)} ${suppression ? describe(suppression) : on}`;
      const note = (status: SuppressionNote['status'], message: string): unknown =>
        notes.set(source, { status, message, object });
      if (!suppression) note('invalid', `The annotation ${on} is not valid: ${problem ?? ''}`);
      else if (isExpired(suppression, setup.today))
        note('expired', `${describe(suppression)} ${on} has ended. Remove it.`);
      else if (setup.base && !earlier.has(annotationKey(object, suppression)))
        note('added', `${describe(suppression)} ${on} is added by this change.`);
      else if (used.has(annotationKey(object, suppression))) usedSources.add(source);
      else if (!notes.has(source))
        note('unused', `${describe(suppression)} ${on} matches no finding. Remove it.`);
    }
  }
  const kept = [...notes].filter(([source, { status }]) => status !== 'unused' || !usedSources.has(source));
  return Promise.all(
    kept.map(async ([, { object, ...note }]) => ({
      ...note,
      location: await locate(setup.head, object, ANNOTATION_PATH),
    })),
  );
}

function describe({ rule, workload, claim, target, reason, source, severity, once }: Suppression): string {
  const subjects =
    source === 'config'
      ? [workload, claim, target].flatMap((subject) => (subject === undefined ? [] : [`\`${subject}\``]))
      : [];
  const what =
    rule === 'unchecked'
      ? 'acceptance of what is unchecked'
      : `${severity ? `lowering to ${severity}` : once ? 'one-time acceptance' : 'suppression'} of ${rule ?? 'every rule'}`;
  return `The ${what}${subjects.length > 0 ? ` for ${subjects.join(', ')}` : ''} ("${reason}")`;
}
