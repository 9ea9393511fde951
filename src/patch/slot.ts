import type { Slot } from '../render/target.js';
import { under, type Operation } from '../yaml/edit/operation.js';
import { readDocuments, YamlError } from '../yaml/read.js';
import { valueAt, type Json } from '../yaml/value.js';
import type { Outcomes, Trial } from './trial.js';

/** What a slot holds. */
export function slotValue({ object, path, embedded }: Slot): Json | undefined {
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
export async function* searchSlot(slot: Slot, operations: readonly Operation[], trial: Trial): Outcomes {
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
