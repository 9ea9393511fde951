// A Flux object may take values or variables from a ConfigMap or Secret that any other target renders.
// The text of a target's files tells whether it is worth rendering for one.
import { filterAsync } from '../../collections/index.js';
import { releaseOf, type Target } from '../../render/index.js';
import { byContent } from '../../repo/index.js';
import { stringAt } from '../../yaml/index.js';
import type { GitOpsIndex } from './gitops-index.js';

const DEFINES_DATA = /kind["']?\s*:\s*["']?(?:ConfigMap|\w*Secret)\b|(?:configMap|secret)Generator/;
const NAME = /\bname["']?\s*:\s*["']?([\w.-]+)/g;

const dataNamesIn = byContent(
  (text) => (DEFINES_DATA.test(text) ? [...text.matchAll(NAME)].map(([, name = '']) => name) : []),
  [],
);

/** The targets that may render a ConfigMap or Secret with one of these names. Charts are left out. */
export function likelySuppliers(
  gitOps: GitOpsIndex,
  targets: readonly Target[],
  names: ReadonlySet<string>,
): Promise<Target[]> {
  return filterAsync(targets, async (target) => {
    if (releaseOf(target)) return false;
    const files = (await gitOps.inputs(target)).filter((file) => /\.(ya?ml|json)$|Kustomization$/.test(file));
    const defined = await Promise.all(files.map((file) => dataNamesIn(gitOps.tree, file)));
    const kustomization = target.recipe.type === 'kustomize' ? target.recipe.kustomization : undefined;
    const prefix = stringAt(kustomization, 'namePrefix') ?? '';
    const suffix = stringAt(kustomization, 'nameSuffix') ?? '';
    return defined.flat().some((name) => names.has(name) || names.has(prefix + name + suffix));
  });
}
