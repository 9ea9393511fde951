// Kubernetes objects as they would be applied: their identity, and how they are read from documents.
import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../yaml/index.js';
import { isOpenShiftTemplate, processTemplate } from './openshift-template.js';

export interface ObjectRef {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

/** The source file of a rendered object. Renderers give no more than the file. */
export interface Origin {
  readonly file: string;
  /** Index of the document in the file. */
  readonly document?: number;
  /** Where the object sits in that document: not the root for an item of a List or Template. */
  readonly path?: Path;
  /** For an object that only stands for an entry of the file, such as a helmfile's release. */
  readonly line?: number;
}

/**
 * A field that differs on every deploy: it is random, or holds the commit or the release's revision.
 * With Helm's `lookup` as the cause, a live cluster may not change it. With `ciphertext`, it rests on an
 * encrypted value that the change rewrites.
 */
export interface VolatileField {
  readonly path: Path;
  readonly cause: 'random' | 'lookup' | 'revision' | 'ciphertext';
}

/** One object as it would be applied. `namespace` is its own, else its target's, else `default`. */
export interface Manifest extends ObjectRef {
  readonly apiVersion: string;
  readonly body: JsonObject;
  readonly origin?: Origin;
  readonly volatile?: readonly VolatileField[];
  /** A custom resource whose operands are listed beside it, so it holds no pods of its own. */
  readonly operated?: boolean;
  /** For such a resource: the claims of pods that are not modelled, each with the table's pattern for its name. */
  readonly ownClaims?: readonly { readonly pattern: string; readonly name: string }[];
  /** Set on an operand: an object that is not applied, but that an operator makes of a resource. */
  readonly madeBy?: {
    readonly resource: Manifest;
    readonly fields: readonly FieldSource[];
    /** The operator merges each edit onto the live object, which the API server may refuse. */
    readonly mergesEdits?: boolean;
    /** The claim is deleted with the resource. */
    readonly isOwned?: boolean;
    /** The operator fills the claim from a backup when it makes it. */
    readonly isRestored?: boolean;
  };
}

/** The fields of a resource that decide one field of its operand. */
export interface FieldSource {
  readonly path: Path;
  readonly from: readonly Path[];
  /** It is a copy of one field, so an edit of the copy can be made there. */
  readonly verbatim?: boolean;
}

export function refOf({ kind, namespace, name }: ObjectRef): ObjectRef {
  return { kind, namespace, name };
}

/** The identity of an object, as `Kind/namespace/name`. */
export function keyOf({ kind, namespace, name }: ObjectRef): string {
  return `${kind}/${namespace}/${name}`;
}

/** The objects in one document: none if it is not Kubernetes, several for a List or an OpenShift Template. */
export function manifestsIn(
  document: Json | undefined,
  defaultNamespace = 'default',
  origin?: Origin,
): Manifest[] {
  if (!isObject(document)) return [];
  const { apiVersion, kind, items } = document;
  if (typeof apiVersion !== 'string' || typeof kind !== 'string') return [];
  const nested = (key: string, children: Json[]): Manifest[] =>
    children.flatMap((child, index) => {
      const path = [...(origin?.path ?? []), key, index];
      return manifestsIn(child, defaultNamespace, origin && { ...origin, path });
    });
  if (kind.endsWith('List') && Array.isArray(items)) return nested('items', items);
  if (isOpenShiftTemplate(document)) return nested('objects', processTemplate(document));
  const name = nameIn(document.metadata ?? {});
  if (!name) return [];
  const namespace = textAt(document, 'metadata', 'namespace') || defaultNamespace;
  return [{ apiVersion, kind, namespace, name, body: document, origin }];
}

/** An object whose name has the wrong type is kept, so that it can be refused with its line. */
function nameIn(metadata: Json): string | undefined {
  const name = isObject(metadata) ? (metadata.name ?? metadata.generateName) : metadata;
  if (name === undefined || name === null || isPlaceholder(name)) return undefined;
  return typeof name === 'object' ? '?' : String(name);
}

/** YAML reads an unquoted `{name}` as a mapping with one key and no value. */
export function isPlaceholder(value: Json): boolean {
  return isObject(value) && Object.keys(value).length === 1 && Object.values(value)[0] === null;
}

/** The API group; empty for the core group. */
export function groupOf({ apiVersion }: Manifest): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function annotationOf({ body }: Manifest, name: string): string | undefined {
  return textAt(body, 'metadata', 'annotations', name);
}

/** A string, or the text of a number or boolean that lacks its quotes. */
export function textAt(root: Json | undefined, ...path: Path): string | undefined {
  const value = valueAt(root, path);
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** The items of an annotation that holds a comma-separated list. */
export function commaList(text: string | undefined): string[] {
  return (text ?? '')
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}
