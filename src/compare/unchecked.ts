// Everything that a change touches and that no plan covers. It is listed, so that it never reads as clean.

import { scriptDeploying } from '../discover/index.js';
import {
  accessModesOf,
  CLAIM_KIND,
  claimTemplateMounts,
  declarersOf,
  findObject,
  spellUnknowns,
  unmodelledResources,
  type ApplySet,
  type ClaimRef,
  type Manifest,
} from '../kubernetes/index.js';
import { deploymentOf, isMachineFault, isRequested, locate, releaseOf, whyOpaque } from '../render/index.js';
import { named } from '../rules/index.js';
import { findTargets, unmatchedWorkloads } from '../select/index.js';
import { formatPlace, messageOf, type Place } from '../system/index.js';
import { sameValue } from '../yaml/index.js';
import { savedStateOf } from './cluster-state.js';
import type { Comparison } from './comparison.js';
import { deployerLine, failuresIn, needsValues, type Omission } from './failures.js';
import { hasBase, targetNamed, type Sides } from './sides.js';
import type { ComparedTarget } from './target.js';
import { unreadFiles } from './unread.js';

export interface Unchecked {
  readonly target: string;
  readonly reason: string;
  readonly location?: Place;
  /** Gives exit status 2. */
  readonly fatal: boolean;
  /** Nothing deploys it: it is an unused example, or defaults that a chart refuses. It causes no comment. */
  readonly quiet?: true;
  /** The config accepts that it cannot be checked. It is then never fatal, and causes no comment. */
  readonly accepted?: { readonly reason: string; readonly until?: string };
}

/** What did not render comes first, then what no renderer was given. */
export async function uncheckedIn(comparison: Comparison): Promise<Unchecked[]> {
  const { sides, targets } = comparison;
  const failures = await Promise.all(targets.map((target) => failuresIn(sides, target, targets)));
  const failed = withoutRepeatedFolders(sides, failures.flat());
  const listedFiles = new Set(failed.map(({ place }) => place?.file));
  const omissions = [
    ...withoutRepeatedSwitches(sides, failed),
    ...(await unrenderedRemovals(comparison)),
    ...(await reselectedClusters(comparison)),
    ...(await unreadFiles(sides, listedFiles)),
    ...(await Promise.all(targets.map((target) => unknownOperators(sides, target)))).flat(),
    ...targets.flatMap((target) => misspeltWorkloads(sides, target)),
    ...(await withoutSavedState(comparison)),
  ];
  const entries = omissions.map(async (omission): Promise<Unchecked> => {
    const { target, message, place } = omission;
    const fatal = omission.fatal === true || sides.setup.options.failOnUnchecked === true;
    const isUndeployed = isRefusedDefaults(comparison, omission) || (await isUnusedExample(sides, omission));
    return {
      target: spellUnknowns(target),
      reason: spellUnknowns(place ? `${formatPlace(place)}: ${message}` : message),
      location: place,
      fatal,
      quiet: !fatal && isUndeployed ? true : undefined,
    };
  });
  return Promise.all(entries);
}

/** A chart that lacks a dependency lacks it with persistence switched on too. */
function withoutRepeatedSwitches({ head }: Sides, failed: readonly Omission[]): Omission[] {
  return failed.filter(({ target: id, message }) => {
    const target = head.targets.get(id);
    return (
      !target?.sample?.isSwitch ||
      !failed.some((other) => other.target === target.path && other.message === message)
    );
  });
}

/**
 * A folder that a plugin renders need not build by itself: the plugin may first write a file that its kustomization
 * names. The Application's entry already says that the folder is not checked.
 */
function withoutRepeatedFolders({ head }: Sides, omissions: readonly Omission[]): Omission[] {
  const listedFolders = new Set<string>();
  for (const omission of omissions) {
    const target = head.targets.get(omission.target);
    if (target?.source.type === 'object' && whyOpaque(target) !== undefined) listedFolders.add(target.path);
  }
  return omissions.filter(({ target: id, fatal }) => {
    const target = head.targets.get(id);
    const isGuessedKustomization = target?.source.type === 'guess' && target.recipe.type === 'kustomize';
    return fatal === true || !isGuessedKustomization || !listedFolders.has(target.path);
  });
}

/**
 * A chart that asks for a password cannot be installed with its defaults alone. If it is checked with a values file
 * of the repository, that its defaults still do not render is no news.
 */
function isRefusedDefaults({ targets }: Comparison, { target: id }: Omission): boolean {
  const own = targets.find(({ target }) => target.id === id);
  if (!own || !needsValues(own) || own.baseline.failures.length === 0) return false;
  return targets.some(
    ({ target, failures }) => target.path === own.target.path && releaseOf(target) && failures.length === 0,
  );
}

/** This is all that a name may decide. An app can be called `docs` and an environment `test`, so those count only at the top. */
const LIKE_EXAMPLE =
  /^(tests?|docs?|hack)\/|(^|\/)(examples?|samples?|testdata|fixtures|unittests|e2e)\/|[._-](example|sample)(\.[^/]*)?$/;

async function isUnusedExample({ head }: Sides, { target: id, place }: Omission): Promise<boolean> {
  if (!place || !LIKE_EXAMPLE.test(place.file)) return false;
  const target = head.targets.get(id);
  if (target && (isRequested(target) || target.source.type === 'object')) return false;
  // An overlay in `prod/` may fail on a file that it takes from `examples/`.
  const ownFile = deploymentOf(target)?.object.origin?.file ?? target?.path ?? place.file;
  return (
    (ownFile === place.file || LIKE_EXAMPLE.test(`${ownFile}/`)) &&
    (await scriptDeploying(head.tree, place.file)) === undefined
  );
}

/** What the change uninstalls unseen may hold claims. */
async function unrenderedRemovals({ sides, claims }: Comparison): Promise<Omission[]> {
  if (!claims || !hasBase(sides)) return [];
  const { base, head, pairs, isInScope } = sides;
  const { transition, deletions } = claims;
  const isUninstalled = (set: ApplySet): boolean =>
    deletions.ofOwner(set) !== undefined ||
    (set.owner.type === 'helm' &&
      !!set.owner.uninstalledWhenRemoved &&
      transition.successors(set).length === 0);
  const uninstalled = transition.before.sets.filter((set) => set.gaps.length > 0 && isUninstalled(set));
  const scripted = pairs.filter(
    ({ before, after }) => before?.source.type === 'script' && !after && whyOpaque(before),
  );

  const omissions: Omission[] = [];
  for (const target of [
    ...uninstalled.map((set) => base.targets.get(set.target)),
    ...scripted.map(({ before }) => before),
  ]) {
    if (!target || !isInScope(targetNamed(sides, target.id) ?? target)) continue;
    const { failures } = await base.render(target);
    const failure = failures.find(isMachineFault) ?? failures[0];
    if (!failure) continue;
    omissions.push({
      target: target.id,
      message: `the change removes it, and the claims that go with it are not known: ${whyOpaque(target) ?? messageOf(failure)}`,
      place: await deployerLine(head.tree, head.targets.get(target.id)),
      fatal: isMachineFault(failure),
    });
  }
  return omissions;
}

/** A cluster that an ApplicationSet no longer selects loses the Application, and its claims with it. */
async function reselectedClusters({ sides, claims }: Comparison): Promise<Omission[]> {
  if (!claims || !hasBase(sides)) return [];
  const { transition, deletions } = claims;
  const omissions: Omission[] = [];
  for (const set of transition.before.sets) {
    const target = targetNamed(sides, set.target);
    const mayHoldClaims = set.gaps.length > 0 || set.objects.some(declaresClaims);
    if (!target || !sides.isInScope(target) || !mayHoldClaims || !deletions.mayLoseClusters(set)) continue;
    omissions.push({
      target: target.id,
      message:
        'the change alters which clusters get it, and what those are is not known here. Make sure that each cluster that has it still does: on any other, Argo CD deletes it with its claims.',
      place: await deployerLine(sides.head.tree, target),
    });
  }
  return omissions;
}

function declaresClaims(object: Manifest): boolean {
  return object.kind === CLAIM_KIND || claimTemplateMounts(object).length > 0;
}

/** Custom resources that the change touches, whose operator may run pods on a single-node claim. */
async function unknownOperators(
  sides: Sides,
  { target, objects, baseline, update }: ComparedTarget,
): Promise<Omission[]> {
  const { tree, discovery } = sides.head;
  const omissions: Omission[] = [];
  for (const { resource, path, claim } of unmodelledResources(objects, discovery.operators)) {
    if (sameValue(resource.body.spec, findObject(baseline.objects, resource)?.body.spec)) continue;
    if (
      claim !== undefined &&
      (await isShareable(sides, { namespace: resource.namespace, name: claim }, update.change.clusterState))
    )
      continue;
    const use = claim === undefined ? 'asks for a single-node claim' : `names the claim \`${claim}\``;
    omissions.push({
      target: target.id,
      message: `${named(resource)} ${use}, and what its operator makes of it is not known. Describe the kind under "kinds" in the config; its group and kind alone mark it as safe.`,
      place: (await locate(tree, resource, path)) ?? (await deployerLine(tree, target)),
    });
  }
  return omissions;
}

/** A state can turn a pass into an error, so going without one is no clean result. Each reason is listed once. */
async function withoutSavedState({ sides, plans }: Comparison): Promise<Omission[]> {
  const omissions = new Map<string, Omission>();
  for (const { change } of plans) {
    const target = targetNamed(sides, change.target);
    const gap = target && (await savedStateOf(sides, target)).gap;
    if (gap !== undefined && !omissions.has(gap)) omissions.set(gap, { target: change.target, message: gap });
  }
  return [...omissions.values()];
}

/** Whether everything that declares a claim lets several nodes mount it. */
async function isShareable(
  { head, setup }: Sides,
  claim: ClaimRef,
  saved: readonly Manifest[],
): Promise<boolean> {
  const key = `${claim.namespace}/${claim.name}`;
  const { targets } = await findTargets(head, 'all', [{ role: 'declares', ...claim }]);
  const declared = declarersOf([...(await head.objectsOf(targets)), ...saved], key);
  const configured = setup.configFile.config.claims?.[key];
  const modes = [
    ...declared.map(({ body }) => accessModesOf(body) ?? []),
    ...(configured ? [[configured]] : []),
  ];
  return modes.length > 0 && modes.every((each) => each.some((mode) => mode.endsWith('Many')));
}

/** A misspelt workload would otherwise roll nothing, and pass. */
function misspeltWorkloads(sides: Sides, { target, objects, failures }: ComparedTarget): Omission[] {
  if (failures.length > 0) return [];
  return unmatchedWorkloads(target, objects, sides.base && sides.changedFiles).map((glob) => ({
    target: target.id,
    message: `\`rollsWhen\` names the workload \`${glob}\`, which this target does not have. Correct the name.`,
    place: { file: sides.setup.configFile.file },
  }));
}
