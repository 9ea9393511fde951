import { childOf, nameOf, type Tree } from '../../repo/index.js';
import { isObject, lineOf, type Json, type JsonObject, type Path } from '../../yaml/index.js';
import { mappingOf } from '../documents.js';
import type { RenderError } from '../failure.js';

const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export interface Kustomization {
  readonly directory: string;
  /** It does not exist where Flux writes the kustomization. */
  readonly file: string;
  readonly content: JsonObject;
}

export function isKustomizationName(path: string): boolean {
  return KUSTOMIZATION_NAMES.includes(nameOf(path));
}

export function kustomizationFile(tree: Tree, directory: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => childOf(directory, name)).find((file) => tree.has(file));
}

export async function loadKustomization(tree: Tree, directory: string): Promise<Kustomization | undefined> {
  const file = kustomizationFile(tree, directory);
  return file === undefined ? undefined : { directory, file, content: await mappingOf(tree, file) };
}

/** The failure, pointing at a field of a kustomization. */
export async function failureAt(
  tree: Tree,
  { file }: Kustomization,
  path: Path,
  failure: RenderError,
): Promise<RenderError> {
  return failure.at(tree.has(file) ? { file, line: lineOf(await tree.readText(file), 0, path) } : undefined);
}

/**
 * - `resource`: a manifest, or the folder of another kustomization or component
 * - `plugin`: the configuration of a generator or transformer, as a file, a folder or inline text
 * - `patch`: a file that kustomize parses
 * - `data`: a file that becomes the content of a ConfigMap or Secret
 */
export type Role = 'resource' | 'plugin' | 'patch' | 'data';

/** A path or URL that kustomize would load. */
export interface Reference {
  readonly role: Role;
  readonly value: string;
  /** Where it is written. */
  readonly path: Path;
}

const GENERATOR_FIELDS = ['files.*', 'envs.*', 'env'];
const KUSTOMIZATION_FIELDS: Record<Role, readonly string[]> = {
  resource: ['resources.*', 'bases.*', 'components.*'],
  plugin: ['generators.*', 'transformers.*', 'validators.*'],
  patch: [
    'patches.*',
    'patches.*.path',
    'patchesStrategicMerge.*',
    'patchesJson6902.*.path',
    'replacements.*.path',
    'configurations.*',
    'crds.*',
    'openapi.path',
  ],
  data: ['configMapGenerator', 'secretGenerator'].flatMap((list) =>
    GENERATOR_FIELDS.map((field) => `${list}.*.${field}`),
  ),
};
const PLUGIN_FIELDS = {
  patch: ['path', 'paths.*', 'replacements.*.path', 'targetFilePath'],
  data: GENERATOR_FIELDS,
};
const REMOTE = /^([a-z][a-z0-9+.-]*:\/\/|https?:|git::|[\w.-]+@[\w.-]+\.[a-z]+[:/]|git@|github\.com[/:])/i;

export const referencesOfKustomization = finderOf(KUSTOMIZATION_FIELDS);
export const referencesOfPlugin = finderOf(PLUGIN_FIELDS);

export function isRemote(value: string): boolean {
  return REMOTE.test(value);
}

/** Patches and plugin configurations may be written where their path would stand. */
export function isInline(value: string): boolean {
  return !isRemote(value) && /\n|^\{[^:]*:.*\}$/.test(value);
}

/** Go matches JSON keys whatever their case, so `Resources:` is loaded too. */
export function foldKey(key: string): string {
  return key.toUpperCase().toLowerCase();
}

interface FieldTree {
  role?: Role;
  readonly children: Map<string, FieldTree>;
}

function finderOf(fields: Partial<Record<Role, readonly string[]>>): (content: JsonObject) => Reference[] {
  const root: FieldTree = { children: new Map() };
  for (const [role, patterns] of Object.entries(fields) as [Role, readonly string[]][]) {
    for (const pattern of patterns) {
      let node = root;
      for (const step of foldKey(pattern).split('.')) {
        const child = node.children.get(step) ?? { children: new Map() };
        node.children.set(step, child);
        node = child;
      }
      node.role = role;
    }
  }
  return (content) => find(content, root, []);
}

function find(value: Json | undefined, node: FieldTree | undefined, path: Path): Reference[] {
  if (!node) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => find(item, node.children.get('*'), [...path, index]));
  if (isObject(value)) {
    return Object.keys(value).flatMap((key) =>
      find(value[key], node.children.get(foldKey(key)), [...path, key]),
    );
  }
  if (!node.role || value === undefined || value === null || value === '') return [];
  // A generator's file may be written as KEY=PATH.
  const isKeyed = node.role === 'data' && foldKey(String(path.at(-2))) === 'files';
  return [{ role: node.role, path, value: isKeyed ? String(value).replace(/^[^=]*=/, '') : String(value) }];
}
