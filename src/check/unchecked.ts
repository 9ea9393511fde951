import { spellUnknowns } from '../kubernetes/unknown.js';
import { documentsOf } from '../render/documents.js';
import { locate } from '../render/origin.js';
import { asFailure, type RenderError } from '../render/rendering.js';
import { formatPlace, messageOf, type Place } from '../system/errors.js';
import type { Unchecked } from './report.js';
import type { Setup } from './setup.js';
import type { Verdict } from './verdict.js';

interface Gap {
  readonly message: string;
  readonly place?: Place;
  readonly fatal: boolean;
}

export async function uncheckedOf(setup: Setup, verdict: Verdict): Promise<Unchecked[]> {
  const { target, failures } = verdict;
  const gaps = [
    ...failures.map((failure): Gap => ({
      message: failure.message,
      place: failure.place,
      fatal: isFatal(setup, verdict, failure),
    })),
    ...(await unreadFiles(setup, verdict)),
    ...missingBase(setup, verdict),
  ];
  const entries = gaps.map(async ({ message, place, fatal }): Promise<Unchecked> => {
    const location =
      place ?? (target.deployer && (await locate(setup.head, target.deployer.object, ['metadata', 'name'])));
    const reason = spellUnknowns(location ? `${formatPlace(location)}: ${message}` : message);
    return {
      target: spellUnknowns(target.id),
      reason,
      location,
      fatal: fatal || setup.options.failOnUnchecked === true,
    };
  });
  return Promise.all(entries);
}

/** Templates and empty files are passed over, unless the user pointed at them or they held objects before. */
async function unreadFiles(
  { paths, head }: Setup,
  { target, objects, failures, baseline }: Verdict,
): Promise<Gap[]> {
  if (target.recipe.type !== 'plain') return [];
  const read = new Set([
    ...objects.map(({ origin }) => origin?.file),
    ...failures.map(({ place }) => place?.file),
  ]);
  const gaps = target.recipe.files
    .filter((file) => !read.has(file))
    .map(async (file): Promise<Gap[]> => {
      const failure = await documentsOf(head, file).then(() => undefined, asFailure);
      const place = failure?.place ?? { file };
      if (failure && baseline.objects.some(({ origin }) => origin?.file === file))
        return [{ message: failure.message, place, fatal: true }];
      // Piping in the output of a renderer that failed must not read as clean.
      if (paths.includes(file) && objects.length === 0)
        return [
          {
            message: 'this holds no Kubernetes objects. If it is a template, render it first.',
            place,
            fatal: true,
          },
        ];
      const message =
        'this is a template. Quote its placeholders, or render it and pass the output to "rwo-guard diff".';
      return failure && (target.named ?? target.deployer) ? [{ message, place, fatal: false }] : [];
    });
  return (await Promise.all(gaps)).flat();
}

/** Without its base, a rollout that hangs gives only a warning. A repair is no gap, but an outage is. */
function missingBase({ basePaths }: Setup, { baseline, rendered }: Verdict): Gap[] {
  const [failure] = baseline.failures;
  if (!rendered || !failure || baseline.before !== 'unknown') return [];
  if (!basePaths && (failure.kind === 'broken' || failure.kind === 'incomplete')) return [];
  return [
    {
      message: `the base could not be rendered, so a rollout gives only a warning: ${messageOf(failure)}`,
      fatal: baseline.failures.some(({ transient }) => transient),
    },
  ];
}

function isFatal(
  { paths, base, isOfflineImposed }: Setup,
  { target, baseline, rendered }: Verdict,
  { kind, place, message }: RenderError,
): boolean {
  const isNamed =
    (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
    paths.includes(place?.file ?? '');
  if (kind === 'unsupported') return isNamed && !isOfflineImposed;
  if (kind === 'program' || isNamed || (target.named && !target.lenient)) return true;
  if (!base) return false;
  // The same download failing in the base means that this change did not ask for it.
  if (kind === 'download') return !baseline.failures.some((earlier) => earlier.message === message);
  if (target.lenient) return false;
  if (kind === 'incomplete') return baseline.targets.length > 0 && baseline.failures.length === 0;
  const isSameFile = (earlier: RenderError): boolean =>
    target.recipe.type !== 'plain' || earlier.place?.file === place?.file;
  return !baseline.failures.some((earlier) => earlier.kind === 'broken' && isSameFile(earlier));
}
