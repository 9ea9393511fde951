// What did not render of one target, and whether that fails the run.

import { filterAsync } from '../collections/index.js';
import type { Setup } from '../config/index.js';
import { ignorePatternsIn } from '../deployers/index.js';
import { isUnreferenced } from '../discover/index.js';
import {
  asFailure,
  deploymentOf,
  documentsOf,
  isMachineFault,
  isRequested,
  kustomizationFile,
  locate,
  looseFiles,
  releaseOf,
  RenderError,
  type Target,
} from '../render/index.js';
import { ancestorsOf, childOf, isWithin, parentOf, Tree } from '../repo/index.js';
import { markListed, messageOf, type Place } from '../system/index.js';
import type { Sides } from './sides.js';
import type { ComparedTarget } from './target.js';

/** One thing that is not checked. */
export interface Omission {
  readonly target: string;
  readonly message: string;
  readonly place?: Place;
  readonly fatal?: boolean;
}

type Failure = Omit<Omission, 'target'>;

const MESSAGES = {
  noObjects: 'this holds no Kubernetes objects. If it is a template, render it first.',
  template:
    'this is a template. Quote its placeholders, or render it and pass the output to "rwo-guard diff".',
  noBase: (cause: string) => `the base could not be rendered: ${cause}`,
  unknownBase: (cause: string) =>
    `the base could not be rendered, so a rollout gives only a warning: ${cause}`,
};

/** `others` are all the targets that are judged. */
export async function failuresIn(
  sides: Sides,
  whole: ComparedTarget,
  others: readonly ComparedTarget[],
): Promise<Omission[]> {
  const { setup } = sides;
  // What was already wrong with a target that the change does not reach is left out.
  const compared = whole.update.change.isDependant
    ? { ...whole, failures: whole.failures.filter(isMachineFault) }
    : whole;
  const { target, failures, baseline } = compared;
  for (const { fault } of [...failures, ...baseline.failures])
    if (fault.kind === 'machine') markListed(fault.error);

  const isExcused =
    failures.length > 0 &&
    ((await isNoLongerReferenced(sides, target)) || (await needsIgnoredFile(sides, target)));
  const all: Failure[] = [
    ...failures.map((failure) => ({
      message: failure.message,
      place: failure.place,
      fatal: isFatal(setup, compared, failure, isExcused || mayLackValues(compared, failure, others)),
    })),
    ...(await passedOverFiles(setup, compared)),
    ...missingBase(setup, compared),
  ];
  const fallback = all.some(({ place }) => !place) ? await deployerLine(setup.head, target) : undefined;
  return all.map((failure) => ({ ...failure, target: target.id, place: failure.place ?? fallback }));
}

/** Whether a target is a chart with its defaults alone, and those lack a value that the chart asks for. */
export function needsValues({ target, failures }: ComparedTarget): boolean {
  const hasDefaultsOnly = target.source.type === 'guess' && releaseOf(target)?.values.length === 0;
  return hasDefaultsOnly && failures.length > 0 && failures.every(({ fault }) => fault.kind === 'incomplete');
}

/**
 * Each values file is guessed to be a release, but a chart that needs values may take `values-global.yaml` and
 * `values-prod.yaml` together. A template that fails on a new one of them alone proves nothing.
 */
function mayLackValues(
  { target, baseline }: ComparedTarget,
  { place }: RenderError,
  others: readonly ComparedTarget[],
): boolean {
  const isNewGuess = target.source.type === 'guess' && baseline.targets.length === 0;
  const isInTemplate = isWithin(place?.file ?? '', childOf(target.path, 'templates'));
  return (
    isNewGuess &&
    isInTemplate &&
    others.some((other) => other.target.path === target.path && needsValues(other))
  );
}

/** Whether all that a kustomization lacks is ignored by git, as a file is that a script or a plugin writes first. */
async function needsIgnoredFile({ head }: Sides, target: Target): Promise<boolean> {
  if (target.source.type !== 'guess' || target.recipe.type !== 'kustomize') return false;
  const { tree } = head;
  const missing = (await head.inputs(target)).filter((path) => !tree.holds(path));
  const ignored = await filterAsync(missing, async (path) => {
    const patterns = [];
    for (const folder of ancestorsOf(path).toReversed()) {
      const file = childOf(folder, '.gitignore');
      patterns.push(...ignorePatternsIn(await tree.readText(file).catch(() => ''), folder));
    }
    return patterns.findLast((pattern) => pattern.matches(path))?.includes === false;
  });
  return missing.length > 0 && ignored.length === missing.length;
}

/** Where the object or entry that deploys a target is written. */
export async function deployerLine(tree: Tree, target: Target | undefined): ReturnType<typeof locate> {
  const object = deploymentOf(target)?.object;
  return object && locate(tree, object, ['metadata', 'name']);
}

/** Templates and empty files are passed over, unless the user pointed at them or they held objects before. */
async function passedOverFiles(
  { paths, head }: Setup,
  { target, objects, failures, baseline }: ComparedTarget,
): Promise<Failure[]> {
  const read = new Set([
    ...objects.map(({ origin }) => origin?.file),
    ...failures.map(({ place }) => place?.file),
  ]);
  const passedOver: Failure[] = [];
  for (const file of (looseFiles(target) ?? []).filter((each) => !read.has(each))) {
    const failure = await parseFailure(head, file);
    const place = failure?.place ?? { file };
    if (failure && baseline.objects.some(({ origin }) => origin?.file === file))
      passedOver.push({ message: failure.message, place, fatal: true });
    // Piping in the output of a renderer that failed must not read as clean.
    else if (paths.includes(file) && objects.length === 0)
      passedOver.push({ message: MESSAGES.noObjects, place, fatal: true });
    else if (failure && (isRequested(target) || deploymentOf(target)))
      passedOver.push({ message: MESSAGES.template, place });
  }
  return passedOver;
}

/** Why a file is not YAML, if it is not. */
export function parseFailure(tree: Tree, file: string): Promise<RenderError | undefined> {
  return documentsOf(tree, file).then(() => undefined, asFailure);
}

/** Without its base, a rollout that hangs gives only a warning. That is let pass only for a repair. */
function missingBase({ basePaths }: Setup, { baseline, rendered, failures }: ComparedTarget): Failure[] {
  const fault = baseline.failures.find(isMachineFault);
  if (fault)
    return failures.some(isMachineFault) ? [] : [{ message: MESSAGES.noBase(messageOf(fault)), fatal: true }];
  const [failure] = baseline.failures;
  if (!rendered || !failure || baseline.before.type !== 'unknown') return [];
  const isRepair = !basePaths && ['broken', 'incomplete'].includes(failure.fault.kind);
  return isRepair ? [] : [{ message: MESSAGES.unknownBase(messageOf(failure)) }];
}

function isFatal(
  { paths, base, isOfflineImposed }: Setup,
  { target, baseline, rendered }: ComparedTarget,
  { fault, place }: RenderError,
  isExcused: boolean,
): boolean {
  const { kind } = fault;
  if (kind === 'machine' || kind === 'download') return true;
  const isNamed =
    (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
    paths.includes(place?.file ?? '');
  if (kind === 'unsupported') return isNamed && !isOfflineImposed;
  if (isNamed || (isRequested(target) && !target.lenient)) return true;
  if (!base) return false;
  if (target.lenient || isExcused) return false;
  if (kind === 'incomplete') return baseline.targets.length > 0 && baseline.failures.length === 0;
  const isSameFile = (earlier: RenderError): boolean =>
    looseFiles(target) === undefined || earlier.place?.file === place?.file;
  return !baseline.failures.some((earlier) => earlier.fault.kind === 'broken' && isSameFile(earlier));
}

/**
 * Whether the change takes away all that referred to a target's file, and leaves its content as it was. Examples are
 * a base that its overlay stops including, and an Application that is moved out of its app of apps.
 */
async function isNoLongerReferenced({ base, head, changedFiles }: Sides, target: Target): Promise<boolean> {
  const deployment = deploymentOf(target);
  const holder = deployment ? head.targets.get(deployment.parent) : target;
  const file = deployment ? deployment.object.origin?.file : kustomizationFile(head.tree, target.path);
  if (
    !base ||
    file === undefined ||
    base.targets.has(target.id) ||
    !(await isUnreferenced(head.tree, holder))
  )
    return false;
  const removed = changedFiles.filter((each) => !head.tree.has(each));
  const earlier = [file, ...removed].filter((each) => base.tree.hash(each) === head.tree.hash(file));
  const readers = await base.readers(earlier);
  // A folder that merely holds the file does not refer to it.
  return readers.some((reader) => deploymentOf(reader) ?? !earlier.map(parentOf).includes(reader.path));
}
