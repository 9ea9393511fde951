import type { Manifest } from '../../kubernetes/manifest.js';
import { RenderError } from '../rendering.js';
import type { Target } from '../target.js';
import { deployingKindOf } from './kinds.js';

/** Following the objects of a downloaded chart would mean downloading every chart for every change. */
export function unfollowed({ recipe }: Target, objects: readonly Manifest[]): RenderError[] {
  if (recipe.type !== 'helm' || 'directory' in recipe.chart) return [];
  const [first, ...others] = objects.filter(deployingKindOf);
  if (!first) return [];
  const named = `${first.kind} ${first.name}${others.length > 0 ? ` and ${others.length} more such objects` : ''}`;
  return [
    new RenderError(
      'unsupported',
      `the chart holds ${named}, and objects in a downloaded chart are not followed. Copy the chart into the repository to have what they deploy checked.`,
    ),
  ];
}
