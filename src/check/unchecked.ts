import { spellUnknowns } from '../kubernetes/unknown.js';
import { locate } from '../render/origin.js';
import type { RenderError } from '../render/rendering.js';
import { formatPlace } from '../system/errors.js';
import type { Unchecked } from './report.js';
import type { Setup } from './setup.js';
import type { Verdict } from './verdict.js';

export function uncheckedOf(setup: Setup, verdict: Verdict): Promise<Unchecked[]> {
  const { target, failures } = verdict;
  const entries = failures.map(async (failure): Promise<Unchecked> => {
    const location =
      failure.place ??
      (target.deployer && (await locate(setup.head, target.deployer.object, ['metadata', 'name'])));
    const reason = spellUnknowns(location ? `${formatPlace(location)}: ${failure.message}` : failure.message);
    return { target: spellUnknowns(target.id), reason, location, fatal: isFatal(setup, verdict, failure) };
  });
  return Promise.all([...entries, ...emptyNamedFiles(setup, verdict)]);
}

/** Piping in the output of a renderer that failed must not read as clean. */
function emptyNamedFiles(
  { paths }: Setup,
  { target: { id, recipe }, objects, failures }: Verdict,
): Promise<Unchecked>[] {
  if (recipe.type !== 'plain' || objects.length + failures.length > 0) return [];
  return recipe.files
    .filter((file) => paths.includes(file))
    .map((file) => {
      const reason = `${file}: this holds no Kubernetes objects. If it is a template, render it first.`;
      return Promise.resolve({ target: id, reason, location: { file }, fatal: true });
    });
}

function isFatal(
  { options, paths, base }: Setup,
  { target, baseline, rendered }: Verdict,
  { kind, place, message }: RenderError,
): boolean {
  const isNamed =
    (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
    paths.includes(place?.file ?? '');
  if (kind === 'program' || options.failOnUnchecked === true || isNamed) return true;
  if (kind === 'unsupported') return false;
  if (target.named && !target.lenient) return true;
  if (!base) return false;
  // The same download failing in the base means that this change did not ask for it.
  if (kind === 'download') return !baseline.failures.some((earlier) => earlier.message === message);
  if (target.lenient) return false;
  const isNew = baseline.targets.length === 0;
  if (kind === 'incomplete') return !isNew && baseline.failures.length === 0;
  const wasBroken = baseline.failures.some(
    (earlier) =>
      earlier.kind !== 'unsupported' &&
      (target.recipe.type !== 'plain' || earlier.place?.file === place?.file),
  );
  return !wasBroken;
}
