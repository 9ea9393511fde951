// Reads the YAML of a tool's own files, and finds their entries.
import {
  boolCoreTag,
  constructFromEvents,
  defineScalarTag,
  FAILSAFE_SCHEMA,
  floatCoreTag,
  mergeTag,
  NOT_RESOLVED,
  nullCoreTag,
  type Schema,
} from 'js-yaml';
import { holdsUnknown } from '../../kubernetes/index.js';
import { broken, unsupported } from '../../render/index.js';
import { isObject, parse, readDocuments, YamlError, type Json, type JsonObject } from '../../yaml/index.js';
import { unquotedTag } from './unquoted.js';

const integerTag = defineScalarTag('tag:yaml.org,2002:int', {
  implicit: true,
  identify: () => false,
  resolve: (source) => {
    const value = /^[-+]?(?:0[box])?[\da-f_]+$/i.test(source) ? readDocuments(source)[0] : undefined;
    return typeof value === 'number' ? value : NOT_RESOLVED;
  },
});
const TYPED = FAILSAFE_SCHEMA.withTags(
  unquotedTag,
  nullCoreTag,
  boolCoreTag,
  integerTag,
  floatCoreTag,
  mergeTag,
);
const AS_WRITTEN = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

export interface ToolDocument {
  readonly typed: JsonObject;
  /** With every scalar as text, for the fields that the tool reads as strings: version 1.10 is not 1.1. */
  readonly asWritten: JsonObject;
}

const known = new Map<string, readonly ToolDocument[]>();
const MAX_KNOWN = 2000;

/**
 * Reads as Go's yaml.v3 does, which unlike kubectl takes `yes` for a string, lets a key beat a later `<<`
 * and refuses a key that is written twice. The documents are shared, so never change them.
 * `isRendered` says that a template made the text, so that its lines are not the file's.
 */
export function documentsIn(text: string, file: string, isRendered = false): readonly ToolDocument[] {
  if (known.size > MAX_KNOWN) known.clear();
  const documents = known.get(text) ?? reportingFaults(text, file, isRendered, () => read(text));
  known.set(text, documents);
  return documents;
}

function read(text: string): ToolDocument[] {
  // It refuses aliases that expand without bound.
  if (text.includes('*')) readDocuments(text);
  const { source, events } = parse(text);
  const construct = (schema: Schema): JsonObject[] => {
    try {
      return constructFromEvents(events, { source, schema }).map(asMapping);
    } catch (error) {
      throw error instanceof YamlError ? error : YamlError.from(error);
    }
  };
  const asWritten = construct(AS_WRITTEN);
  return construct(TYPED).map((typed, index) => ({ typed, asWritten: asWritten[index] ?? {} }));
}

/** The values that Helm reads from a text. */
export function helmValuesIn(text: string, file: string, isRendered: boolean): JsonObject[] {
  return reportingFaults(text, file, isRendered, () => readDocuments(text).map(asMapping));
}

function asMapping(document: unknown): JsonObject {
  if (document === null || isObject(document)) return document ?? {};
  throw new YamlError('it must hold a mapping of keys to values');
}

function reportingFaults<T>(text: string, file: string, isRendered: boolean, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    if (!isRendered) throw broken(error.advice, { file, line: error.line });
    if (!holdsUnknown(text))
      throw broken(`this renders to invalid YAML: ${error.message}. Correct the template.`, { file });
    throw unsupported(
      'the YAML here comes from a program or the environment. Render it yourself and pass the output to "rwo-guard diff".',
      { file },
    );
  }
}

/** A scalar as text. Anything else is empty. */
export function textOf(value: Json | undefined): string {
  return typeof value === 'object' ? '' : String(value ?? '');
}
