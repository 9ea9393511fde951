import type { Manifest } from '../kubernetes/index.js';
import { isDownloadedChart, unsupported, type RenderError, type Target } from '../render/index.js';
import { deployingKindOf } from './deployers.js';

/** Following the objects of a downloaded chart would mean downloading every chart for every change. */
export function unfollowed(target: Target, objects: readonly Manifest[]): RenderError[] {
  if (!isDownloadedChart(target)) return [];
  const [first, ...others] = objects.filter(deployingKindOf);
  if (!first) return [];
  const named = `${first.kind} ${first.name}${others.length > 0 ? ` and ${others.length} more such objects` : ''}`;
  return [
    unsupported(
      `the chart holds ${named}, and objects in a downloaded chart are not followed. Copy the chart into the repository to have what they deploy checked.`,
    ),
  ];
}
