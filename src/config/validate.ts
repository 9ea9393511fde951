import { loadAll, YAMLException } from 'js-yaml';
import type * as z from 'zod';
import { parseNamedFile } from '../repo/index.js';
import { UserError } from '../system/index.js';
import {
  formatPath,
  isObject,
  lineOf,
  objectAt,
  objectsAt,
  valueAt,
  type Json,
  type Path,
} from '../yaml/index.js';
import { didYouMean } from './options.js';
import { configJsonSchema, configSchema, type Config } from './schema.js';

/** Reads a config file. The error for a bad one gives the line, and the nearest valid key or value. */
export function parseConfig(text: string, file: string): Config {
  const documents = parseNamedFile(text, file);
  requireUniqueKeys(text, file);
  const index = Math.max(
    0,
    documents.findIndex((document) => document !== null),
  );
  const second = documents.findIndex((document, at) => at > index && document !== null);
  if (second >= 0)
    throw new UserError('a second YAML document starts here. Merge it into the first.', {
      file,
      line: lineOf(text, second, []),
    });
  const content = withoutEmptyKeys(documents[index] ?? {});
  const result = configSchema.safeParse(content);
  if (result.success) return result.data;
  // A misspelt key is usually the cause of any other complaint.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const [path, message] = issue ? describe(issue, content) : [[], result.error.message];
  throw new UserError(message, { file, line: lineOf(text, index, path) });
}

/** kubectl keeps the last of two. Here a pasted `ignore:` would then drop the entries of the first without a word. */
function requireUniqueKeys(text: string, file: string): void {
  try {
    loadAll(text);
  } catch (error) {
    if (!(error instanceof YAMLException) || error.reason !== 'duplicated mapping key') return;
    const line = error.mark && error.mark.line + 1;
    throw new UserError('this key is written twice. Move what it holds under the first one.', { file, line });
  }
}

/** `ignore:` with every entry commented out is null. Under `set`, null is a value. */
function withoutEmptyKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutEmptyKeys);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) =>
    inner === null || inner === undefined
      ? []
      : [[key, key === 'set' ? inner : withoutEmptyKeys(inner)] as const],
  );
  return Object.fromEntries(entries);
}

function describe(issue: z.core.$ZodIssue, content: Json): [Path, string] {
  const path = issue.path.filter((step) => typeof step !== 'symbol');
  const subject = path.length > 0 ? `"${formatPath(path)}"` : 'the file';
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0] ?? '';
    return [[...path, key], `"${key}" is not a key of ${subject}. ${didYouMean(key, keysAt(path))}`];
  }
  if (issue.code === 'invalid_value') {
    const [choices, given] = [issue.values.map(String), valueAt(content, path)];
    return [
      path,
      `${subject} must be one of: ${choices.join(', ')}. ${typeof given === 'string' ? didYouMean(given, choices) : ''}`.trim(),
    ];
  }
  if (issue.code === 'invalid_union' && path.includes('rollsWhen'))
    return [path, `${subject} must be a glob, or a mapping of "paths" and "workload" to globs.`];
  if (issue.code === 'invalid_union' && path[0] === 'clusterState')
    return [path, `${subject} must be a glob of targets, or a list of such globs.`];
  if (issue.code === 'invalid_union')
    return [path, `${subject} must be a single value. Write nested keys with dots, as in "image.tag".`];
  if (issue.code === 'too_small') return [path, `${subject} must not be empty.`];
  if (issue.code === 'invalid_type' && issue.message.startsWith('Invalid input')) {
    const names: Partial<Record<string, string>> = {
      array: 'a list',
      object: 'a mapping',
      boolean: 'true or false',
      string: 'text (quote it if need be)',
    };
    return [path, `${subject} must be ${names[issue.expected] ?? issue.expected}.`];
  }
  return [path, `${subject} ${issue.message}.`];
}

function keysAt(path: Path): string[] {
  let schema = configJsonSchema() as Json | undefined;
  for (const step of path) {
    const inner = typeof step === 'number' ? objectAt(schema, 'items') : objectAt(schema, 'properties', step);
    schema = objectsAt(inner, 'anyOf').find(({ type }) => type === 'object') ?? inner;
  }
  return Object.keys(objectAt(schema, 'properties') ?? {});
}
