import {
  boolYaml11Tag,
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  EVENT_ID,
  mapTag,
  NOT_RESOLVED,
  nullCoreTag,
  Schema,
  seqTag,
  strTag,
  timestampTag,
} from 'js-yaml';
import { parse, YamlError, type Parsed } from './parse.js';
import { decode, lineAtOffset } from './text.js';
import { isObject, type Json } from './value.js';

/** What aliases may add to a file, in characters, counting each node as ten. */
const MAX_ALIAS_GROWTH = 20_000_000;
const MAX_EXPANDED_DEPTH = 400;

/** Reads YAML or JSON as kubectl does. An empty document is null; the last duplicate key wins. */
export function readDocuments(text: string): Json[] {
  return construct(parse(text), 'last-duplicate-wins');
}

export function construct(
  { source, events }: Parsed,
  keys: 'last-duplicate-wins' | 'refuse-duplicates',
): Json[] {
  const json = keys === 'last-duplicate-wins';
  let documents: Json[];
  try {
    documents = constructFromEvents(events, { source, schema: KUBERNETES_SCHEMA, json }) as Json[];
  } catch (error) {
    throw YamlError.from(error);
  }
  if (events.some(({ type }) => type === EVENT_ID.ALIAS)) {
    refuseAliasBombs(documents, MAX_ALIAS_GROWTH + source.length + events.length * 10);
  }
  return documents;
}

/** The same, from a file's bytes. */
export function readEncodedDocuments(bytes: Buffer): Json[] {
  const text = decode(bytes);
  if (text.includes('\0')) {
    throw new YamlError(
      'it holds a zero byte, as UTF-32 and UTF-16 without a byte order mark do, and must be saved as UTF-8',
      lineAtOffset(text, text.indexOf('\0')),
    );
  }
  return readDocuments(text);
}

/** For callers that pass over invalid text, or write their own message about it. */
export function documentsIfValid(text: string): Json[] | undefined {
  try {
    return readDocuments(text);
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

/** Aliases share one object, so a small file can parse quickly and then take any walk over it for ever. */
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

const MERGE_KEY = '<<';
const DIGITS = '0123456789'.split('');
const INTEGER = /^([-+]?)(0x[0-9a-f]+|0o[0-7]+|0b[01]+|0[0-7]+|[1-9][0-9]*|0)$/i;
const FLOAT = /^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)(e[-+]?[0-9]+)?$/i;
const neverWritten = (): boolean => false;

const integerTag = defineScalarTag('tag:yaml.org,2002:int', {
  implicit: true,
  implicitFirstChars: ['-', '+', ...DIGITS],
  identify: neverWritten,
  resolve(source) {
    const [, sign, digits] = INTEGER.exec(source.replaceAll('_', '')) ?? [];
    if (digits === undefined) return NOT_RESOLVED;
    const value = Number(/^0[0-7]/.test(digits) ? `0o${digits}` : digits);
    return sign === '-' && value !== 0 ? -value : value;
  },
});

const floatTag = defineScalarTag('tag:yaml.org,2002:float', {
  implicit: true,
  implicitFirstChars: ['-', '+', '.', ...DIGITS],
  identify: neverWritten,
  resolve(source) {
    const digits = source.replaceAll('_', '');
    return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : NOT_RESOLVED;
  },
});

// kubectl applies a merge key where it stands, so it overrides the keys written above it.
const mergingMapTag: typeof mapTag = {
  ...mapTag,
  addPair(map, key, value) {
    const sources: unknown[] = Array.isArray(value) ? value : [value];
    if (key !== MERGE_KEY || !sources.every(isObject)) return mapTag.addPair(map, key, value);
    for (const [name, merged] of sources.toReversed().flatMap((source) => Object.entries(source))) {
      mapTag.addPair(map, name, merged);
    }
    return '';
  },
};

const asText = { resolve: (source: string) => source, identify: neverWritten };

/** YAML as kubectl reads it: 1.1 booleans and octals, no dates, no base 60, and local tags ignored. */
const KUBERNETES_SCHEMA = new Schema([
  strTag,
  seqTag,
  mergingMapTag,
  nullCoreTag,
  boolYaml11Tag,
  integerTag,
  floatTag,
  defineScalarTag(timestampTag.tagName, asText),
  defineScalarTag('tag:yaml.org,2002:binary', asText),
  defineScalarTag('tag:yaml.org,2002:merge', asText),
  defineScalarTag('!', { ...asText, matchByTagPrefix: true }),
  defineSequenceTag('!', { ...seqTag, matchByTagPrefix: true, identify: neverWritten }),
  defineMappingTag('!', { ...mergingMapTag, matchByTagPrefix: true, identify: neverWritten }),
]);
