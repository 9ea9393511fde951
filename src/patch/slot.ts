import type { EditableField } from '../render/index.js';
import { readDocuments, under, valueAt, YamlError, type Json, type Operation } from '../yaml/index.js';
import type { Outcomes, Trial } from './trial.js';

/** What a slot holds. */
export function slotValue({ object, path, embedded }: EditableField): Json | undefined {
  const value = valueAt(object.body, path);
  return embedded && typeof value === 'string' ? embeddedDocuments(value)[0] : value;
}

/** The documents in a string; none if it is not YAML. */
export function embeddedDocuments(text: string): Json[] {
  try {
    return readDocuments(text);
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}

/** Changes what a slot holds, by the same search in the target that renders the slot's object. */
export async function* searchSlot(
  slot: EditableField,
  operations: readonly Operation[],
  trial: Trial,
): Outcomes {
  const { object, path, embedded } = slot;
  const parent = await trial.lab.workbench.judged(slot.target);
  // A diff of a Secret would publish it.
  if (!parent || object.kind === 'Secret') return;
  const nested: Operation[] = embedded
    ? [{ type: 'embedded', path, document: 0, operations }]
    : under(path, operations);
  yield* trial.lab.search(
    { target: parent.target, object, operations: nested },
    trial.carrying(...nested.map((operation) => ({ kind: object.kind, path: operation.path }))),
  );
}
