// Finds what a plugin runs, where the repository also holds Argo CD's own settings.
import { cached, memoized } from '../../collections/index.js';
import { documentsOf } from '../../render/index.js';
import { isDataFile, type Tree } from '../../repo/index.js';
import {
  documentsIfValid,
  isObject,
  objectAt,
  stringAt,
  stringsAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';

interface PluginDefinition {
  readonly file: string;
  readonly spec: JsonObject;
}

const SHELL = /^(?:\/\w+\/)?(?:ba)?sh -c /;
const PLAIN_BUILD =
  /^(?:kustomize build|kubectl kustomize)(?: (?:\.\/?|--enable-helm|--load-restrictor[ =]\w+))*$/;
const MAX_DEPTH = 12;

const foundIn = memoized<Tree, Map<string, Promise<PluginDefinition[]>>>(() => new Map());

/** The files that define this plugin as nothing but `kustomize build`. None if any defines it otherwise. */
export async function definedAsKustomize(tree: Tree, name: string): Promise<string[]> {
  const definitions = await cached(foundIn(tree), name, () => definitionsOf(tree, name));
  const isPlainBuild = ({ spec }: PluginDefinition): boolean => {
    const words = ['command', 'args'].flatMap((field) => stringsAt(spec, 'generate', field));
    return spec.init === undefined && PLAIN_BUILD.test(words.join(' ').trim().replace(SHELL, ''));
  };
  return definitions.every(isPlainBuild) ? definitions.map(({ file }) => file) : [];
}

async function definitionsOf(tree: Tree, name: string): Promise<PluginDefinition[]> {
  const found = tree
    .list()
    .filter(isDataFile)
    .map(async (file) => {
      const text = await tree.readText(file).catch(() => '');
      if (!text.includes(name) || !text.includes('generate:')) return [];
      const documents = await documentsOf(tree, file).catch(() => []);
      return specsIn([...documents], name, 0).map((spec) => ({ file, spec }));
    });
  return (await Promise.all(found)).flat();
}

/** A ConfigManagementPlugin, an entry of the chart's `cmp.plugins` or of `argocd-cm`, also inside a string. */
function specsIn(value: Json | undefined, name: string, depth: number): JsonObject[] {
  const below = (items: readonly (Json | undefined)[]): JsonObject[] =>
    depth < MAX_DEPTH ? items.flatMap((item) => specsIn(item, name, depth + 1)) : [];
  if (typeof value === 'string')
    return value.includes('generate:') ? below(documentsIfValid(value) ?? []) : [];
  if (Array.isArray(value)) return below(value);
  if (!isObject(value)) return [];
  const spec = [
    objectAt(value, name),
    value.name === name ? value : undefined,
    stringAt(value, 'metadata', 'name') === name ? objectAt(value, 'spec') : undefined,
  ].find((candidate) => candidate?.generate !== undefined);
  return spec ? [spec] : below(Object.values(value));
}
