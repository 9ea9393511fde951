import { cached } from '../../collections/index.js';
import { parentOf, resolveWithin, type Tree } from '../../repo/index.js';
import {
  documentsIfValid,
  isObject,
  stringAt,
  stringsAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { documentsOf, mappingOf } from '../documents.js';
import { asFailure, type RenderError } from '../failure.js';
import { generatorsForKsops } from './ksops.js';
import { isInline, isRemote, kustomizationFile } from './kustomization.js';

const SAFE_BUILTIN =
  /^((ConfigMap|Secret|IAMPolicy)Generator|(Annotations|Hash|ImageTag|Label|Namespace|Patch|PatchJson6902|PatchStrategicMerge|Prefix|PrefixSuffix|Suffix|Replacement|ReplicaCount|ValueAdd|SortOrder)Transformer)$/;
const MAX_DEPTH = 16;
/** Flux's `commonMetadata` gives nearly every Kustomization one, which is read on each walk of each side. */
const inlineEntries = new Map<string, JsonObject[] | undefined>();

interface PluginEntry {
  /** The files that hold the configurations. */
  readonly files: readonly string[];
  /** Undefined where we cannot be sure what kustomize would load. */
  readonly configurations?: readonly JsonObject[];
  /** Why one of the files cannot be read. */
  readonly failure?: RenderError;
}

/** Built into kustomize and starts no program. */
export function isSafePlugin(configuration: JsonObject): boolean {
  const annotations = JSON.stringify(configuration.metadata ?? {});
  return (
    configuration.apiVersion === 'builtin' &&
    SAFE_BUILTIN.test(stringAt(configuration, 'kind') ?? '') &&
    !/config\.(kubernetes|k8s)\.io\/function/.test(annotations)
  );
}

/** Reads one entry of `generators`, `transformers` or `validators`. `named` are the files that its programs may read. */
export async function readPlugins(
  tree: Tree,
  directory: string,
  value: string,
): Promise<PluginEntry & { readonly named: readonly string[] }> {
  const { files, configurations, failure } = await readPluginEntry(tree, directory, value);
  if (!configurations) return { files, named: [], failure };
  const named = configurations
    .filter((configuration) => !isSafePlugin(configuration))
    .flatMap((configuration) => stringsIn({ ...configuration, apiVersion: null, kind: null, metadata: null }))
    .flatMap((text) => resolveWithin(directory, text.slice(text.indexOf('=') + 1)) ?? [])
    .flatMap((path) => (tree.has(path) ? [path] : path === directory || path === '.' ? [] : tree.list(path)));
  const replaced = configurations.map(
    async (configuration) => (await generatorsForKsops(tree, directory, configuration)) ?? [configuration],
  );
  return { files, named, configurations: (await Promise.all(replaced)).flat() };
}

function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}

async function readPluginEntry(
  tree: Tree,
  directory: string,
  value: string,
  depth = 0,
): Promise<PluginEntry> {
  if (isInline(value)) {
    const configurations = cached(inlineEntries, value, () => documentsIfValid(value)?.filter(isObject));
    return { files: [], configurations };
  }
  const path = isRemote(value) ? undefined : resolveWithin(directory, value);
  if (path === undefined || depth > MAX_DEPTH) return { files: [] };
  const file = tree.has(path) ? path : kustomizationFile(tree, path);
  if (file === undefined) return { files: [path] };
  try {
    if (file !== path) return await readPluginFolder(tree, file, depth);
    return { files: [file], configurations: (await documentsOf(tree, file)).filter(isObject) };
  } catch (error) {
    return { files: [file], failure: asFailure(error) };
  }
}

/** The configurations that a folder's kustomization lists. */
async function readPluginFolder(tree: Tree, file: string, depth: number): Promise<PluginEntry> {
  const content = await mappingOf(tree, file);
  // Anything but a plain list could rewrite the configurations after we have looked at them.
  const isPlainList = Object.keys(content).every((key) =>
    ['apiVersion', 'kind', 'metadata', 'resources'].includes(key),
  );
  const files = [file];
  const configurations: JsonObject[] = [];
  for (const resource of stringsAt(content, 'resources')) {
    const part = await readPluginEntry(tree, parentOf(file), resource, depth + 1);
    files.push(...part.files);
    if (!part.configurations) return { files, failure: part.failure };
    configurations.push(...part.configurations);
  }
  return { files, configurations: isPlainList ? configurations : undefined };
}
