import type { Target } from '../target.js';

/**
 * The final list: the deployed targets, and what `remainder` leaves of the ordinary ones.
 * A target that gives way hands on what the user said about it.
 */
export function withOrdinary(
  children: readonly Target[],
  discovered: readonly Target[],
  remainder: (target: Target) => Target | undefined,
): Target[] {
  const deployedPaths = new Set(
    children.filter(({ recipe }) => recipe.type !== 'opaque').map(({ path }) => path),
  );
  const stays = (target: Target): boolean =>
    target.statedBy !== undefined || (target.named === true && !deployedPaths.has(target.path));
  const replaced = new Map<string, Target>();
  const ordinary = discovered.flatMap((target) => {
    const left = stays(target) ? target : remainder(target);
    if (left !== target) replaced.set(target.path, target);
    return left ?? [];
  });
  // Helm's flags make the named chart exactly one target, whatever else deploys it.
  const flaggedCharts = new Set(
    discovered.filter(({ statedBy }) => statedBy === 'flags').map(({ path }) => path),
  );
  const deployed = children
    .filter(({ path }) => !flaggedCharts.has(path))
    .map((child) => {
      const { named, rollsWhen, settings } = replaced.get(child.path) ?? {};
      return { ...child, named, rollsWhen, settings: settings ?? child.settings };
    });
  return [...ordinary, ...deployed];
}
