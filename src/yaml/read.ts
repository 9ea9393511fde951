import { constructFromEvents, EVENT_ID } from 'js-yaml';
import { parse, YamlError } from './parse.js';
import { KUBERNETES_SCHEMA } from './schema.js';
import type { Json } from './value.js';

/** What aliases may add to a file, in characters, counting each node as ten. */
const MAX_ALIAS_GROWTH = 20_000_000;
const MAX_EXPANDED_DEPTH = 400;

/** Reads YAML or JSON as kubectl does. An empty document is null; the last duplicate key wins. */
export function readDocuments(text: string): Json[] {
  const { source, events } = parse(text);
  let documents: Json[];
  try {
    documents = constructFromEvents(events, { source, schema: KUBERNETES_SCHEMA, json: true }) as Json[];
  } catch (error) {
    throw YamlError.from(error);
  }
  if (events.some(({ type }) => type === EVENT_ID.ALIAS)) {
    refuseAliasBombs(documents, MAX_ALIAS_GROWTH + source.length + events.length * 10);
  }
  return documents;
}

/** For callers that word a fault themselves, since the parser's message could quote a secret. */
export function documentsIfValid(text: string): Json[] | undefined {
  try {
    return readDocuments(text);
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

// Aliases share one object, so reading is cheap and the first walk over the result is not.
function refuseAliasBombs(documents: Json[], budget: number): void {
  let size = 0;
  const visit = (value: Json | undefined, depth: number): void => {
    size += 10 + (typeof value === 'string' ? value.length : 0);
    if (size > budget || depth > MAX_EXPANDED_DEPTH) {
      throw new YamlError('its aliases refer to themselves or expand to more than 20 MB');
    }
    if (typeof value === 'object' && value !== null) {
      for (const child of Object.values(value)) visit(child, depth + 1);
    }
  };
  visit(documents, 0);
}
