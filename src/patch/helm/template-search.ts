import { nameOf } from '../../repo/index.js';
import {
  applyOperations,
  stringAt,
  under,
  valueAt,
  withValue,
  type Json,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import type { LinesEdit } from '../edits.js';
import { fieldOf } from '../fields.js';
import { embeddedDocuments } from '../slot.js';
import { untilProven, type Outcomes, type Trial, type Wish } from '../trial.js';
import { distinct } from './keys.js';
import { likeness } from './likeness.js';
import type { Release } from './release.js';
import { borrowSelector } from './selector-source.js';
import { claimGuard, turnGuard } from './template/guards.js';
import { Layout } from './template/layout.js';
import { conditionalLimits, rewrite, type Difference } from './template/rewrite.js';

interface Written {
  readonly file: string;
  readonly layout: Layout;
}

const MAX_LAYOUTS = 3;

/** Edits the template that prints the object, or the named template that it leaves that to. */
export async function* searchTemplates(wish: Wish, release: Release, trial: Trial): Outcomes {
  const { object } = wish;
  const differences = differencesOf(wish);
  const borrow = await borrowSelector(wish, await trial.objectsOf(wish.target), trial.head);
  let isTried = false;
  for (const { file, layout } of await layoutsOf(wish, trial)) {
    const line = layout.find(['spec'])?.index ?? 0;
    const guards = [claimGuard(layout, line), turnGuard(layout, line, object.name, release.values)];
    for (const guard of [...guards.filter((each) => each !== undefined), undefined]) {
      const parts = differences.map((difference) => rewrite(layout, difference, guard));
      if (!parts.every((part) => part !== undefined)) continue;
      isTried = true;
      const written = parts.flat();
      yield* untilProven(borrow ? [written.map(borrow), written] : [written], async function* (variant) {
        yield await trial.attempt(...variant.map((part) => ({ ...part, file })));
      });
    }
  }
  if (isTried) return;
  yield {
    verdict: 'unwritable',
    reason: `no values key decides this field, and \`${object.origin?.file ?? ''}\` does not write it out`,
    instead: 'Change the named template that prints it.',
  };
}

/** The edit that lets a key's Recreate through, in a template that prints the limits whatever the type. */
export async function limitsRepair(wish: Wish, trial: Trial): Promise<LinesEdit[] | undefined> {
  const removal = wish.operations.find(
    (operation) => operation.type === 'set' && operation.value === undefined,
  );
  const [first] = removal ? await layoutsOf(wish, trial) : [];
  return (
    first &&
    conditionalLimits(first.layout, removal?.path ?? [])?.map((part) => ({ ...part, file: first.file }))
  );
}

async function layoutsOf({ target, object }: Wish, { head, lab }: Trial): Promise<Written[]> {
  const layoutsIn = async (file: string): Promise<Written[]> =>
    Layout.of(await head.readText(file), object.kind).map((layout) => ({ file, layout }));
  let found = object.origin ? await layoutsIn(object.origin.file) : [];
  if (found.length === 0) {
    const inputs = await lab.workbench.renderCache.inputs(head, target);
    const partials = inputs.filter((file) => nameOf(file).startsWith('_') && head.has(file));
    found = (await Promise.all(partials.map(layoutsIn))).flat();
  }
  const score = ({ layout }: Written): number =>
    likeness(object, layout.find(['metadata', 'name'])?.rest.split('\0') ?? []) +
    Number(layout.outline.some(({ key }) => key === 'persistentVolumeClaim'));
  return found.sort((a, b) => score(b) - score(a)).slice(0, MAX_LAYOUTS);
}

/** One for each field. In a template, YAML in a string is lines like any others. */
function differencesOf({ object, operations }: Wish): Difference[] {
  let rendered: Json = object.body;
  const unfolded = operations.flatMap((operation): Operation[] => {
    if (operation.type !== 'embedded') return [operation];
    const inner = embeddedDocuments(stringAt(object.body, ...operation.path) ?? '')[operation.document];
    rendered = withValue(rendered, operation.path, inner) ?? null;
    return under(operation.path, operation.operations);
  });
  const wanted = applyOperations(rendered, unfolded);
  // A field whose parents are missing too is added with them.
  const added = (path: Path): Path => {
    const missing = path.findIndex((_, index) => valueAt(rendered, path.slice(0, index + 1)) === undefined);
    return missing < 0 ? path : path.slice(0, missing + 1);
  };
  return distinct(unfolded.map(({ path }) => added(fieldOf(path)))).map((path) => ({
    path,
    rendered: valueAt(rendered, path),
    wanted: valueAt(wanted, path),
  }));
}
