// The parts of the schemas through which Flux's and Argo CD's objects are read. A field may be left out, be
// null, or hold a variable that cannot be read here. Only a value that the API server would refuse is a fault.
// Import this lazily: most changes meet no such object, and need not load zod.
import * as z from 'zod/mini';
import { memoized } from '../collections/index.js';
import { isCiphertext, isUnknown, spellUnknowns, type Manifest } from '../kubernetes/index.js';
import { broken, versionText, withValueAt, type RenderError } from '../render/index.js';
import { formatPath, isObject, valueAt, type Json, type JsonObject, type Path } from '../yaml/index.js';

/** Reads one field, or one entry of a list. */
export type Field<T> = z.ZodMiniType<T>;
type Shape = Record<string, Field<unknown>>;
export type Fields<S extends Shape> = { [Key in keyof S]?: z.output<S[Key]> } & {
  [Key in keyof S as undefined extends z.output<S[Key]> ? never : Key]: z.output<S[Key]>;
};

function isVariable(value: unknown): boolean {
  return typeof value === 'string' && (/\$\{?\w|\{\{/.test(value) || isUnknown(value) || isCiphertext(value));
}

function optional<T>(schema: Field<T>): Field<T | undefined> {
  const unlessUnset = z.transform((value): unknown =>
    value === null || isVariable(value) ? undefined : value,
  );
  return z.optional(z.pipe(unlessUnset, z.optional(schema)));
}

/** Unlike other fields, text keeps its variables. */
function optionalText<T extends Json>(schema: Field<T>): Field<string | undefined> {
  const asText = z.transform((value: T | null) => (typeof value === 'string' ? value : versionText(value)));
  return z.optional(z.pipe(z.nullable(schema), asText));
}

/** Only for an `object` or a `listOf`, which can be left out if this is missing. */
export const required = z.string('must be text');
export const text = optionalText(required);
/** YAML reads an unquoted `1.2` as a number. */
export const version = optionalText(z.union([z.string(), z.number()], 'must be text'));
export const flag = optional(z.boolean('must be true or false'));
/** A mapping that is passed on as it is, such as a chart's values. */
export const mapping = optional(z.custom<JsonObject>(isObject, 'must be a mapping'));
export const anything: Field<Json | undefined> = z.optional(z.custom<Json>());

export function oneOf(...choices: string[]): Field<string | undefined> {
  const isChoice = (value: unknown): boolean => isVariable(value) || choices.some((each) => each === value);
  return optionalText(z.custom<string>(isChoice, `must be one of ${choices.join(', ')}`));
}

/** A list, which is empty if it is not set. */
export function list<T>(entry: Field<T | undefined>): Field<T[]> {
  const entries = optional(z.array(entry, 'must be a list'));
  return z.prefault(
    z.pipe(
      entries,
      z.transform((found) => (found ?? []).filter((each) => each !== undefined)),
    ),
    [],
  );
}

/** A list of mappings. */
export function listOf<S extends Shape>(shape: S): Field<Fields<S>[]> {
  return list(object(shape));
}

/** Other fields are kept, since a change to one is still a change. The type hides them, so none is read. */
function fields<S extends Shape>(shape: S): Field<Fields<S>> {
  return z.looseObject(shape, 'must be a mapping') as Field<unknown> as Field<Fields<S>>;
}

/** A mapping that is undefined if it is not set. */
export function object<S extends Shape>(shape: S): Field<Fields<S> | undefined> {
  return optional(fields(shape));
}

/** A mapping that is empty if it is not set. */
export function section<S extends Shape>(shape: S): Field<Fields<S>> {
  const orEmpty = z.transform((value): unknown => (value === null || isVariable(value) ? {} : value));
  return z.prefault(z.pipe(orEmpty, fields(shape)), {});
}

export const lazy: <T>(field: () => Field<T>) => Field<T> = z.lazy;

/** An object, or a part of one that is kept in a file. */
export type Named = Pick<Manifest, 'kind' | 'name' | 'body'> & { readonly namespace?: string };

export interface Schema<T> {
  /** Throws for an object that the API server would refuse. */
  parse(object: Named): T;
  /** Never throws: a refused field reads as not set, and `refusal` names the first one. */
  read(object: Named): T & { refusal?: RenderError };
}

/** What a schema, or a field that is set, gives. */
export type Parsed<S> = S extends Schema<infer T> ? T : S extends Field<infer T> ? NonNullable<T> : never;

export function schema<S extends Shape>(shape: S): Schema<Fields<S>> {
  return schemaOf(fields(shape));
}

function schemaOf<T extends object>(body: Field<T>): Schema<T> {
  // Both sides of a change, and each walk of a cluster, read the same objects.
  const read: Schema<T>['read'] = memoized((object: Named) => {
    const result = body.safeParse(object.body, { jitless: true });
    if (result.success) return result.data;
    const faults = result.error.issues.map(({ path, message }) => ({ path: path as Path, message }));
    const rest = faults.reduce((left, { path }) => without(left, path), object.body);
    return { ...read({ ...object, body: rest }), refusal: faults[0] && refusalOf(object, faults[0]) };
  });
  return {
    read,
    parse: (object) => {
      const parsed = read(object);
      if (parsed.refusal) throw parsed.refusal;
      return parsed;
    },
  };
}

/** The schema of a kind of which only the spec is read. */
export function withSpec<S extends Shape>(shape: S): Schema<{ spec: Fields<S> }> {
  return schemaOf(z.object({ spec: section(shape) }));
}

/** Unsets a field. If a required one is not set, what holds it goes. */
function without(body: JsonObject, path: Path): JsonObject {
  return withValueAt(body, (valueAt(body, path) ?? null) === null ? path.slice(0, -1) : path, null);
}

/** It quotes no value, as one may be secret. */
function refusalOf(object: Named, { path, message }: { path: Path; message: string }): RenderError {
  const named = spellUnknowns(
    `${object.kind} ${object.namespace ? `${object.namespace}/` : ''}${object.name}`,
  );
  const cause = (valueAt(object.body, path) ?? null) === null ? 'is required' : message;
  return broken(`${named} is not valid: ${formatPath(path)} ${cause}. Correct that field.`);
}
