// Renders one target of the head, with its baseline and its surroundings, and works out its updates.

import { cached, memoized } from '../collections/index.js';
import type { Setup } from '../config/index.js';
import { asApplied, deployingKindOf, deployingOf } from '../deployers/index.js';
import { isUnreferenced } from '../discover/index.js';
import {
  findObject,
  updateOf,
  type ClusterSettings,
  type Manifest,
  type TargetUpdate,
} from '../kubernetes/index.js';
import { hasFailed, releaseOf, RenderError, type Target } from '../render/index.js';
import { rollsOf, withRelatedTargets, type Baseline } from '../select/index.js';
import { sameValue, valueAt, type Path } from '../yaml/index.js';
import { savedStateOf } from './cluster-state.js';
import type { Sides } from './sides.js';
import { claimsThatMayBeDeclared } from './unseen-claims.js';

export interface ComparedTarget {
  readonly target: Target;
  readonly objects: readonly Manifest[];
  /** False if none of it renders. */
  readonly rendered: boolean;
  readonly failures: readonly RenderError[];
  readonly baseline: Baseline;
  /** The other targets that were rendered for it. */
  readonly others: readonly Target[];
  readonly update: TargetUpdate;
}

const DEPLOYING_FIELDS: readonly Path[] = [['spec'], ['metadata', 'annotations'], ['metadata', 'finalizers']];

const comparedIn = memoized<Sides, Map<string, Promise<ComparedTarget>>>(() => new Map());

export function compareTarget(sides: Sides, target: Target): Promise<ComparedTarget> {
  return cached(comparedIn(sides), target.id, () => compareAnew(sides, target));
}

async function compareAnew(sides: Sides, target: Target): Promise<ComparedTarget> {
  const { setup, head, changedFiles, selected } = sides;
  const [rendering, baseline] = await Promise.all([head.render(target), sides.baselineOf(target)]);
  const objects = await asApplied(target, rendering.objects, baseline, (other) => head.render(other));
  const related = await withRelatedTargets(head, target, objects, setup.base && baseline.objects);
  const unfollowed = await head.unfollowed(target, alteredDeployers(objects, baseline));
  const failures = [...rendering.failures, ...unfollowed, ...related.failures];
  const { onRefusal } = await deployingOf(head.tree, target);
  const settings = settingsOf(setup, target);
  const rolls = await rollsOf(head, target, objects, changedFiles);

  const { sample, lenient } = target;
  const chart = releaseOf(target)?.chart;
  const isSampleUpgrade = sample && lenient !== undefined && baseline.targets[0]?.sample !== undefined;

  const update = updateOf({
    target: target.id,
    before: baseline.before,
    brokenInBase: brokenFiles(baseline),
    after: related.state,
    clusterState: (await savedStateOf(sides, target)).objects,
    settings: {
      ...settings,
      applier: { ...settings.applier, reinstalls: onRefusal === 'reinstall-release' },
    },
    deployed: baseline.deployed || (rolls?.size ?? 0) > 0,
    answersLookup: (await deployingOf(head.tree, target)).answersLookup,
    isDependant: !selected.has(target.id),
    isAppliedByHand: head.discovery.deployerFiles.size > 0 && (await isUnreferenced(head.tree, target)),
    rolls,
    sample: isSampleUpgrade ? { ...sample, doubt: lenient } : undefined,
    doubt: (isSampleUpgrade ? undefined : lenient) ?? rendering.doubt ?? baseline.doubt,
    chart: chart && 'directory' in chart ? chart.directory : undefined,
    isInstallOnly: target.source.type === 'script' && lenient !== undefined,
    neighbourDoubt: related.doubt,
    mayBeDeclared: await claimsThatMayBeDeclared(head, target, related.state, baseline.objects),
  });
  const rendered = !hasFailed({ objects, failures });
  return { target, objects, rendered, failures, baseline, others: related.others, update };
}

/** The Flux and Argo CD objects that deploy something else after the change. A new version label deploys nothing. */
function alteredDeployers(objects: readonly Manifest[], baseline: Baseline): Manifest[] {
  return objects.filter((object) => {
    const kind = deployingKindOf(object);
    if (!kind) return false;
    const earlier = findObject(baseline.objects, object);
    const fields = kind.deployingField ? [kind.deployingField] : DEPLOYING_FIELDS;
    return (
      !earlier || fields.some((path) => !sameValue(valueAt(earlier.body, path), valueAt(object.body, path)))
    );
  });
}

function brokenFiles({ failures, objects }: Baseline): Set<string> {
  const files = new Set(failures.map(({ place }) => place?.file).filter((file) => file !== undefined));
  // A file with a field of the wrong type fails, but its objects are read.
  for (const { origin } of objects) if (origin) files.delete(origin.file);
  return files;
}

/** A flag beats the target's entry in the config, which beats the config's top level and the GitOps object. */
export function settingsOf({ configFile: { config }, options }: Setup, target: Target): ClusterSettings {
  const own = target.settings;
  return {
    applier: {
      ...target.applier,
      mode: options.apply ?? own?.applier?.mode ?? config.apply ?? target.applier?.mode ?? 'unknown',
      chart: releaseOf(target) !== undefined,
    },
    singleNode: own?.singleNode ?? config.singleNode,
    defaultClass: own?.defaultClass ?? config.storage?.defaultClass,
    classes: { ...config.storage?.classes, ...own?.classes },
    claims: config.claims,
    kinds: config.kinds,
    images: config.images,
  };
}
