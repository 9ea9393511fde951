import { findObject, keyOf } from '../../kubernetes/index.js';
import { documentsOf, findSource, readableDocuments, type EditableField } from '../../render/index.js';
import {
  applyOperations,
  documentsIfValid,
  sameValue,
  stringAt,
  under,
  valueAt,
  type Json,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import { workloadKey } from '../proof/impact.js';
import { safeWorkloadsChanged, type Failure } from '../proof/index.js';
import { attempt, type Outcomes, type Trial } from './trial.js';

/** A piece of YAML that a render depends on, wherever it is written. */
export interface Editable {
  readonly value: Json;
  /** The file that holds it, unless another target renders it. */
  readonly file?: string;
  /** Tries these operations on it. */
  readonly edit: (operations: readonly Operation[]) => Outcomes;
}

const ALIAS = /[\s[{,]\*[\w-]/;

export function editableDocument(file: string, document: number, value: Json, trial: Trial): Editable {
  return {
    value,
    file,
    // An edit of anchored text changes its aliases too, which may be right or wrong. So it is tried both ways.
    async *edit(operations) {
      const outcome = await attempt(trial, [{ file, document, operations }]);
      yield outcome;
      if (outcome.status === 'proven' && safeWorkloadsChanged(outcome).length === 0) return;
      if (!trial.head.has(file) || !ALIAS.test((await trial.head.textFile(file)).text)) return;
      yield await attempt(trial, [{ file, document, operations, keepAliasValues: true }]);
    },
  };
}

/** None if there is no such file. */
export async function editableDocuments(file: string, trial: Trial): Promise<Editable[]> {
  const documents = await readableDocuments(trial.head, file);
  return documents.map((value, document) => editableDocument(file, document, value, trial));
}

/** The trial's object as it is written, before any patch. */
export async function editableSource(trial: Trial): Promise<Editable | undefined> {
  const source = await findSource(trial.head, trial.object);
  if (!source || !trial.head.has(source.file)) return undefined;
  const { file, document, path } = source;
  const value = (await documentsOf(trial.head, file))[document];
  return value === undefined ? undefined : editablePart(editableDocument(file, document, value, trial), path);
}

export function editablePart({ value, file, edit }: Editable, path: Path): Editable {
  return { value: valueAt(value, path) ?? null, file, edit: (operations) => edit(under(path, operations)) };
}

/** A field of a Flux or Argo CD object. It is edited by a search in the target that renders that object. */
export function editableField({ target, object, path, embedded }: EditableField, trial: Trial): Editable {
  const value = valueAt(object.body, path);
  return {
    value: (embedded && typeof value === 'string' ? documentsIfValid(value)?.[0] : value) ?? null,
    async *edit(inner) {
      // A deployer may render its own object. A patch of that object's patches would be patched in turn, without end.
      const { editedDeployers = [] } = trial;
      const deployer = workloadKey(target, object);
      if (editedDeployers.includes(deployer)) return;
      // Where a chart renders its own Application, its values files are the plainer place.
      if (trial.target.recipe.type === 'helm' && target === trial.target.id) return;
      const parent = await trial.evaluator.judged(target);
      // A diff of a Secret would publish it.
      if (!parent || object.kind === 'Secret') return;
      const operations: Operation[] = embedded
        ? [{ type: 'embedded', path, document: 0, operations: inner }]
        : under(path, inner);
      const fields = operations.map((operation) => ({ kind: object.kind, path: operation.path }));
      const goal = { ...trial.goal, indirectFields: [...(trial.goal.indirectFields ?? []), ...fields] };
      const outer = {
        ...trial,
        target: parent.target,
        siblings: parent.objects,
        object,
        operations,
        goal,
        editedDeployers: [...editedDeployers, deployer],
      };
      for await (const outcome of trial.search(outer)) {
        yield outcome;
        if (outcome.status !== 'proven' && failsWhereverWritten(outcome, outer)) return;
      }
    },
  };
}

/** If the object got just what was asked, then the value is at fault, and another file would do no better. */
function failsWhereverWritten(
  { status, impact }: Failure,
  { target, object, operations, goal }: Trial,
): boolean {
  const edited = findObject(impact?.targets.get(target.id)?.objects ?? [], object);
  if (!impact || !edited || !sameValue(edited.body, applyOperations(object.body, operations))) return false;
  return (
    status !== 'side-effect' ||
    impact.changes.every(
      (change) =>
        change.target === goal.target ||
        (change.target === target.id && keyOf(change.object) === keyOf(object)),
    )
  );
}

/** The mappings and lists that a string inside `holder` has as YAML. */
export function editablesInString(holder: Editable, path: Path): Editable[] {
  return (documentsIfValid(stringAt(holder.value, ...path) ?? '') ?? [])
    .map((value, document): Editable => ({
      value,
      file: holder.file,
      edit: (operations) => holder.edit([{ type: 'embedded', path, document, operations }]),
    }))
    .filter(({ value }) => typeof value === 'object');
}
