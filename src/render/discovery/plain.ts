import { keyOf } from '../../kubernetes/manifest.js';
import { holdsPods } from '../../kubernetes/references.js';
import { parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { groupPairs } from '../../system/group.js';
import { renderPlain } from '../plain/render.js';
import type { Target } from '../target.js';
import { sniff } from './sniff.js';
import { plainTarget } from './stated.js';

/** One target a folder, except that files which define the same workload are alternatives. */
export async function plainTargets(tree: Tree, files: readonly string[]): Promise<Target[]> {
  const targets = [...groupPairs(files.map((file) => [parentOf(file), file]))].map(
    async ([folder, inside]) => {
      const alternatives = await alternativesAmong(tree, inside);
      const rest = inside.filter((file) => !alternatives.has(file));
      return [
        ...(rest.length > 0
          ? [plainTarget(folder, rest, 'a folder of manifests that nothing else uses')]
          : []),
        ...[...alternatives].map((file) =>
          plainTarget(file, [file], 'one of several files that define the same workload'),
        ),
      ];
    },
  );
  return (await Promise.all(targets)).flat();
}

async function alternativesAmong(tree: Tree, files: readonly string[]): Promise<Set<string>> {
  const sniffs = await Promise.all(files.map((file) => sniff(tree, file)));
  const withPods = files.filter((_, at) => sniffs[at]?.pods);
  if (withPods.length < 2) return new Set();
  const { objects } = await renderPlain(tree, { type: 'plain', files: withPods });
  const filesByWorkload = groupPairs(
    objects.filter(holdsPods).map((object) => [keyOf(object), object.origin?.file ?? '']),
  );
  return new Set([...filesByWorkload.values()].filter((defining) => new Set(defining).size > 1).flat());
}
