// Edits a chart's template, for a field that no values key sets.
import { ACTION_MASK, TemplateDocument } from '../../../gotemplate/index.js';
import { nameOf } from '../../../repo/index.js';
import {
  applyOperations,
  documentsIfValid,
  isObject,
  isRemoval,
  sameValue,
  shortestPrefix,
  stringAt,
  under,
  uniqueValues,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../../yaml/index.js';
import type { FileEdit, TemplateEdit } from '../../edits/index.js';
import { unwritable } from '../../proof/index.js';
import { attempt, fieldOf, untilProven, type Outcomes, type Trial } from '../../search/trial.js';
import { nameMatchScore } from '../name-match-score.js';
import type { Release } from '../release.js';
import { claimCondition, iterationCondition } from './conditions.js';
import { conditionalLimits, rewrite, type Difference } from './rewrite.js';

interface TemplateSource {
  readonly file: string;
  readonly document: TemplateDocument;
}

const MAX_DOCUMENTS = 3;

/** Edits the template that prints the object, or the named template that it leaves that to. */
export async function* searchTemplates(release: Release, trial: Trial): Outcomes {
  const { object } = trial;
  const differences = differencesOf(trial);
  const withSelector = await selectorCopier(trial);
  const tried = new Set<string>();
  for (const { file, document } of await documentsFor(trial)) {
    const line = document.find(['spec'])?.index ?? 0;
    const conditions = [
      claimCondition(document, line),
      iterationCondition(document, line, object.name, release.values),
    ];
    for (const condition of [...conditions.filter((each) => each.length > 0), []]) {
      const parts = differences.map((difference) => rewrite(document, difference, condition));
      if (!parts.every((part) => part !== undefined)) continue;
      const written = parts.flat().map((part) => ({ ...part, file }));
      // Where a condition already holds, the edit is the same without it.
      if (tried.has(JSON.stringify(written))) continue;
      tried.add(JSON.stringify(written));
      const variants = withSelector ? [written.map(withSelector), written] : [written];
      yield* untilProven(variants, (variant) => [attempt(trial, variant)]);
    }
  }
  if (tried.size > 0) return;
  yield unwritable(
    `no values key decides this field, and \`${object.origin?.file ?? ''}\` does not write it out`,
    'Change the named template that prints it.',
  );
}

/** For a template that prints `rollingUpdate` whatever the type: the edit that leaves it out under Recreate. */
export async function conditionalLimitsEdit(trial: Trial): Promise<FileEdit[] | undefined> {
  const removal = trial.operations.find(isRemoval);
  if (!removal) return undefined;
  const [first] = await documentsFor(trial);
  if (!first) return undefined;
  return conditionalLimits(first.document, removal.path)?.map((part) => ({ ...part, file: first.file }));
}

/** The template documents that may print the object, the likeliest first. */
async function documentsFor({ target, object, head, evaluator }: Trial): Promise<TemplateSource[]> {
  const documentsIn = async (file: string): Promise<TemplateSource[]> =>
    TemplateDocument.ofKind(await head.readText(file), object.kind).map((document) => ({ file, document }));
  let found = object.origin ? await documentsIn(object.origin.file) : [];
  if (found.length === 0) {
    const inputs = await evaluator.renderCache.inputs(head, target);
    const partials = inputs.filter((file) => nameOf(file).startsWith('_') && head.has(file));
    found = (await Promise.all(partials.map(documentsIn))).flat();
  }
  const score = ({ document }: TemplateSource): number =>
    nameMatchScore(object, document.find(['metadata', 'name'])?.value.split(ACTION_MASK) ?? []) +
    Number(document.outline.some(({ key }) => key === 'persistentVolumeClaim'));
  return found.sort((a, b) => score(b) - score(a)).slice(0, MAX_DOCUMENTS);
}

/** One for each field. In a template, YAML in a string is lines like any others. */
function differencesOf({ object, operations }: Trial): Difference[] {
  let rendered: Json = object.body;
  const unfolded = operations.flatMap((operation): Operation[] => {
    if (operation.type !== 'embedded') return [operation];
    const inner = documentsIfValid(stringAt(object.body, ...operation.path) ?? '')?.[operation.document];
    rendered = withValue(rendered, operation.path, inner) ?? null;
    return under(operation.path, operation.operations);
  });
  const wanted = applyOperations(rendered, unfolded);
  // A field whose parents are missing too is added with them.
  const added = (path: Path): Path =>
    shortestPrefix(path, (prefix) => valueAt(rendered, prefix) === undefined);
  return uniqueValues(unfolded.map(({ path }) => added(fieldOf(path)))).map((path) => ({
    path,
    rendered: valueAt(rendered, path),
    wanted: valueAt(wanted, path),
  }));
}

const SELECTOR = ['spec', 'selector', 'matchLabels'];

/**
 * An affinity term selects another workload by its labels, which often hold the release's name. So this gives
 * the function that puts that workload's own template lines in their place, to suit every release.
 */
async function selectorCopier(trial: Trial): Promise<((edit: TemplateEdit) => TemplateEdit) | undefined> {
  const { operations, siblings, head } = trial;
  const [labels] = operations.flatMap((operation): JsonObject[] => {
    const wanted = operation.type === 'append' && valueAt(operation.item, ['labelSelector', 'matchLabels']);
    return isObject(wanted) ? [wanted] : [];
  });
  const owner = labels && siblings.find(({ body }) => sameValue(valueAt(body, SELECTOR), labels));
  if (!labels || !owner?.origin) return undefined;
  const [document] = TemplateDocument.ofKind(await head.readText(owner.origin.file), owner.kind);
  const line = document?.find(SELECTOR);
  if (!document || !line) return undefined;

  return (edit) => {
    const at = edit.lines.findLastIndex((text) => text.trim() === 'matchLabels:');
    if (at < 0) return edit;
    const moved = document.copyOf(line, (edit.lines[at] ?? '').search(/\S/));
    return { ...edit, lines: edit.lines.toSpliced(at, 1 + Object.keys(labels).length, ...moved) };
  };
}
