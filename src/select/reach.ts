// The targets that a change reaches: those that read a changed file, and those that may.
import { cached, filterAsync } from '../collections/index.js';
import { configuredPath, type Setup } from '../config/index.js';
import { earlierSources, type Snapshot } from '../discover/index.js';
import { keyOf, type Manifest } from '../kubernetes/index.js';
import {
  CHART_FILE,
  deploymentOf,
  hasFailed,
  isMachineFault,
  isProse,
  renderKey,
  takesShortcuts,
  whyOpaque,
  type Rendering,
  type Target,
} from '../render/index.js';
import { ancestorsOf, byContent, childOf, parentOf } from '../repo/index.js';
import { differingPaths, startsWith } from '../yaml/index.js';
import { isRolled } from './rolls-when.js';
import { mayReadExtras } from './source-text.js';

interface Reach {
  /** The two sides to go on with. Unlike those that were given, they know what the change reaches. */
  readonly base: Snapshot;
  readonly head: Snapshot;
  /** The head's targets that are new, or may render otherwise. */
  readonly changed: readonly Target[];
  /** Those, and the targets that are judged or listed for another reason. */
  readonly selected: readonly Target[];
}

export async function reachOf(
  setup: Setup,
  base: Snapshot,
  head: Snapshot,
  changedFiles: readonly string[],
): Promise<Reach> {
  const readers = await changedTargets(base, head, changedFiles);
  const chartFiles = await chartFilesRead(base, head, changedFiles, new Set(readers));
  const changed = [...readers, ...chartFiles.keys()];

  const reconfigured = reconfiguredPaths(setup);
  const rolledOrReconfigured = await filterAsync(
    [...head.targets.values()],
    async (target) => reconfigured.has(target.path) || isRolled(head, target, changedFiles),
  );
  const parents = await unfollowedParents(head, changedFiles);
  const selected = [...new Set([...changed, ...rolledOrReconfigured, ...parents])];

  const ids = new Set(selected.map(({ id }) => id));
  const inputs = new Map([...chartFiles].map(([{ id }, files]) => [id, files]));
  return {
    base: base.withReach(ids, inputs),
    head: head.withReach(ids, inputs),
    changed,
    selected,
  };
}

/** The targets of `after` that are new, are deployed otherwise, or read a changed file on either side. */
export async function changedTargets(
  before: Snapshot,
  after: Snapshot,
  changed: readonly string[],
): Promise<Target[]> {
  // Indexing each tried patch would be slow. A file that it adds is named in an edited input, or joins a chart.
  const added = after.unedited ? changed.filter((file) => !before.tree.has(file)) : [];
  const joinedCharts = added.map((file) => childOf(parentOf(file), CHART_FILE));
  const readers = await before.readers([...changed, ...joinedCharts]);
  if (!after.unedited) readers.push(...(await after.readers(changed)));
  const mayDiffer = before.targets === after.targets ? [] : [...after.targets.values()];
  const redeployed = mayDiffer.filter((target) => !isDeployedAlike(before.targets.get(target.id), target));
  const targets = after.targetsWithIds([...readers, ...redeployed].map(({ id }) => id));
  return [...new Set([...targets, ...(await earlierSources(before, after, targets))])];
}

export function isDeployedAlike(before: Target | undefined, after: Target): boolean {
  return before !== undefined && (before === after || deploymentKey(before) === deploymentKey(after));
}

function deploymentKey(target: Target): string {
  const { recipe, applier, ciphertexts } = target;
  // An edit further up a file moves a declaration, and deploys nothing.
  const withoutPlace = recipe.type === 'opaque' ? { ...recipe, place: undefined } : recipe;
  const isSuspended = deploymentOf(target)?.suspended === true;
  return renderKey({ ...target, recipe: withoutPlace }) + JSON.stringify([applier, ciphertexts, isSuspended]);
}

/** The paths whose entry in the config is new or altered. An entry can break its target. */
function reconfiguredPaths({ configFile, baseConfigFile }: Setup): Set<string> {
  const earlier = new Set(baseConfigFile.config.targets?.map((entry) => JSON.stringify(entry)));
  const altered = configFile.config.targets?.filter((entry) => !earlier.has(JSON.stringify(entry)));
  return new Set(altered?.map(configuredPath));
}

/**
 * For each target that is not yet `known`, the changed files of its chart that it turns out to read.
 * `.Files.Get (printf "notes/%s.md" .Values.page)` can read any file, so only two renders tell whether it does.
 */
async function chartFilesRead(
  base: Snapshot,
  head: Snapshot,
  changedFiles: readonly string[],
  known: ReadonlySet<Target>,
): Promise<Map<Target, string[]>> {
  const candidates = new Map<Target, string[]>();
  for (const file of changedFiles) {
    const chartsAbove = ancestorsOf(file).map((folder) => childOf(folder, CHART_FILE));
    for (const target of await head.readers(chartsAbove)) {
      if (!known.has(target)) cached(candidates, target, () => []).push(file);
    }
  }
  const read = await filterAsync([...candidates], async ([target, files]) => {
    const earlier = base.targets.get(target.id);
    if (!earlier) return false;
    const mayRead = await mayReadExtras(head, target);
    if (!mayRead && takesShortcuts()) return false;
    const [before, after] = await Promise.all([base.render(earlier), head.render(target)]);
    if (hasFailed(before) && hasFailed(after)) return mayRead && isOtherwiseUnread(head, files);
    return !rendersAlike(before, after);
  });
  return new Map(read);
}

/** The files of git, helm-docs, helm-unittest and Helm's own validation. */
const NOT_FOR_TEMPLATES = /(^|\/)\.[^/]*$|(\.gotmpl|\.schema\.json|_test\.yaml(\.snap)?)$/;

/** Where a chart does not render, a file counts unless it is for people, for tests or for another target. */
async function isOtherwiseUnread(head: Snapshot, files: readonly string[]): Promise<boolean> {
  const candidates = files.filter(
    (file) => head.tree.has(file) && !isProse(file) && !NOT_FOR_TEMPLATES.test(file),
  );
  const unread = await filterAsync(candidates, async (file) => (await head.readers([file])).length === 0);
  return unread.length > 0;
}

function rendersAlike(before: Rendering, after: Rendering): boolean {
  const isAlike = (one: Manifest, other: Manifest | undefined): boolean =>
    other !== undefined &&
    keyOf(one) === keyOf(other) &&
    differingPaths(one.body, other.body).every((path) =>
      [...(one.volatile ?? []), ...(other.volatile ?? [])].some((field) => startsWith(path, field.path)),
    );
  return (
    before.failures.length === after.failures.length &&
    before.objects.length === after.objects.length &&
    before.objects.every((object, at) => isAlike(object, after.objects[at]))
  );
}

/** The text after a key such as `path`, and the names of YAML files. */
const pathsIn = byContent((text) => {
  const values = [...text.matchAll(/\b(?:path|chart)["']?: {0,8}["']?([^\s"',]+)/g)].map(
    ([, path = '']) => path,
  );
  const yamlFiles = text.split(/[\s"',[\]]+/).filter((word) => /\.ya?ml$/.test(word));
  return [...values, ...yamlFiles].map(fixedPart).filter((path) => path !== '');
}, []);

/** `./apps/{{name}}/prod` gives `apps`, and Argo CD's `$values/env/prod.yaml` gives `env/prod.yaml`. */
function fixedPart(path: string): string {
  const steps = path.replace(/^\$\w+\//, '').split('/');
  const names = steps.filter((step) => !['', '.', '..'].includes(step));
  const variable = names.findIndex((name) => /[*?{}$]/.test(name));
  return (variable < 0 ? names : names.slice(0, variable)).join('/');
}

/**
 * The targets whose Flux or Argo CD objects could not be read, where those may deploy a changed file.
 * If `cluster` does not build and its text has `path: ./apps`, a change in `apps` lists it as unchecked.
 */
async function unfollowedParents(head: Snapshot, changedFiles: readonly string[]): Promise<Target[]> {
  const { deployerFiles } = head.discovery;
  const files = changedFiles.filter((file) => !isProse(file) && !file.startsWith('.github/'));
  if (files.length === 0) return [];
  // Discovery has read these already.
  const parents = (await head.readers([...deployerFiles])).filter(
    (target) => whyOpaque(target) === undefined,
  );
  return filterAsync(parents, async (target) => {
    const rendering = await head.renderCache.predict(head.tree, target);
    const faulty = new Set(rendering.failures.map(({ place }) => place?.file));
    const unread = (await head.inputs(target)).filter(
      (file) => deployerFiles.has(file) && (hasFailed(rendering) || faulty.has(file)),
    );
    if (unread.length > 0 && rendering.failures.some(isMachineFault)) return true;
    const paths = (await Promise.all(unread.map((file) => pathsIn(head.tree, file)))).flat();
    return paths.some((path) => files.some((file) => `/${file}/`.includes(`/${path}/`)));
  });
}
