import type { Tree } from '../../repo/tree.js';
import { UserError } from '../../system/errors.js';
import type { Target } from '../target.js';
import type { Survey } from './survey.js';

const DEFINES_DATA = /kind["']?\s*:\s*["']?(?:ConfigMap|\w*Secret)\b|(?:configMap|secret)Generator/;
const NAME = /\bname["']?\s*:\s*["']?([\w.-]+)/g;

const namesByHash = new Map<string, readonly string[]>();

/** The targets that may render a ConfigMap or Secret with one of these names. Charts are left out. */
export async function likelySuppliers(
  survey: Survey,
  targets: readonly Target[],
  names: ReadonlySet<string>,
): Promise<Target[]> {
  const suppliers: Target[] = [];
  for (const target of targets.filter(({ recipe }) => recipe.type !== 'helm')) {
    const files = (await survey.inputs(target)).filter((file) => /\.(ya?ml|json)$|Kustomization$/.test(file));
    const defined = (await Promise.all(files.map((file) => dataNamesIn(survey.tree, file)))).flat();
    const { namePrefix, nameSuffix } =
      (target.recipe.type === 'kustomize' && target.recipe.kustomization) || {};
    const affixed = (name: string): string =>
      [namePrefix, name, nameSuffix].filter((part) => typeof part === 'string').join('');
    if (defined.some((name) => names.has(name) || names.has(affixed(name)))) suppliers.push(target);
  }
  return suppliers;
}

async function dataNamesIn(tree: Tree, file: string): Promise<readonly string[]> {
  const hash = tree.hash(file) ?? '';
  let names = namesByHash.get(hash);
  if (!names) {
    const text = await tree.readText(file).catch((error: unknown) => {
      // The render of its own target reports a file that cannot be read.
      if (error instanceof UserError) return '';
      throw error;
    });
    names = DEFINES_DATA.test(text) ? [...text.matchAll(NAME)].map(([, name = '']) => name) : [];
    namesByHash.set(hash, names);
  }
  return names;
}
