import { childOf } from '../../repo/paths.js';
import { CHART_FILE } from '../helm/layout.js';
import type { Target } from '../target.js';
import { kustomizationFile } from '../kustomize/kustomization.js';
import type { Survey } from './survey.js';

/** The files that these targets deploy, with the file that stands for each chart or kustomization. */
export async function filesDeployedBy(survey: Survey, targets: readonly Target[]): Promise<Set<string>> {
  const files = new Set<string>();
  for (const target of targets) {
    const marker = markerOf(survey, target);
    if (marker !== undefined) files.add(marker);
    for (const file of await survey.inputs(target)) files.add(file);
  }
  return files;
}

/** What is left of an ordinary target once the deployed files are taken away. */
export function remainderOf(
  survey: Survey,
  target: Target,
  isDeployed: (file: string) => boolean,
): Target | undefined {
  if (target.recipe.type !== 'plain') {
    const marker = markerOf(survey, target);
    return marker !== undefined && isDeployed(marker) ? undefined : target;
  }
  const files = target.recipe.files.filter((file) => !isDeployed(file));
  if (files.length === target.recipe.files.length) return target;
  return files.length === 0 ? undefined : { ...target, recipe: { type: 'plain', files } };
}

function markerOf({ tree }: Survey, { recipe }: Target): string | undefined {
  if (recipe.type === 'kustomize') return kustomizationFile(tree, recipe.directory);
  return recipe.type === 'helm' && 'directory' in recipe.chart
    ? childOf(recipe.chart.directory, CHART_FILE)
    : undefined;
}
