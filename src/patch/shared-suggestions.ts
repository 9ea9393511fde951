import { groupPairs } from '../system/group.js';
import { EditError } from '../yaml/edit/operation.js';
import type { Suggestion } from './fix.js';
import { fit, type Lines, type Offer } from './suggestion.js';
import { holdTogether } from './together.js';
import type { Lab } from './trial.js';
import { costOf, jointWording } from './wording.js';

/** Edits that lie further apart are easier to read, and safe to commit, one by one. */
const MAX_REPLACED_LINES = 40;

/**
 * The suggestion for each offer. GitHub applies only one to a line, and two may each add the same key, so
 * offers for one document and range become a single suggestion where that is proven.
 */
export async function suggestionsFor(offers: readonly Offer[], lab: Lab): Promise<Map<Offer, Suggestion>> {
  const suggestions = new Map<Offer, Suggestion>();
  for (const group of groupPairs(offers.map((offer) => [placeOf(offer), offer] as const)).values()) {
    const joint = await jointLines(group, lab);
    const shared = joint && { ...joint, ...jointWording(group) };
    for (const offer of group) {
      const { lines, remedy, proof } = offer;
      suggestions.set(offer, shared ?? { ...lines, title: remedy.title, cost: costOf(remedy, proof) });
    }
  }
  return suggestions;
}

function placeOf({ lines, range, proof: { edits } }: Offer): string {
  const documents = new Set(edits.flatMap((edit) => ('document' in edit ? edit.document : [])));
  return JSON.stringify([lines.file, range, [...documents]]);
}

async function jointLines(group: readonly Offer[], lab: Lab): Promise<Lines | undefined> {
  const [first] = group;
  if (!first || new Set(group.map(({ lines }) => JSON.stringify(lines))).size === 1) return undefined;
  const proofs = group.map(({ proof }) => proof);
  try {
    const edits = proofs.flatMap((proof) => proof.edits);
    const joint = await fit(lab.workbench.head, edits, new Map([[first.lines.file, [first.range]]]));
    if (!joint || joint.lines.end - joint.lines.start >= MAX_REPLACED_LINES) return undefined;
    return (await holdTogether(proofs, joint.tree, lab)) ? joint.lines : undefined;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}
