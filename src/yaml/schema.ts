import {
  boolYaml11Tag,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  mapTag,
  NOT_RESOLVED,
  nullCoreTag,
  Schema,
  seqTag,
  strTag,
  timestampTag,
} from 'js-yaml';
import { isObject } from './value.js';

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
export const KUBERNETES_SCHEMA = new Schema([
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
