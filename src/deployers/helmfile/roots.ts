// Finds the helmfiles that one would run, and the environments of each.
import { cached, groupPairs } from '../../collections/index.js';
import { unsupported } from '../../render/index.js';
import { isWithin, nameOf, parentOf, type Tree } from '../../repo/index.js';
import { FileScope } from '../declared/index.js';
import type { FileDeployment, OtherSide } from '../deployer.js';
import { DEFAULT_ENVIRONMENT } from './environment.js';
import { isNamedHelmfile } from './recognition.js';
import { releaseFinder, type ReleaseFinder } from './reused-values.js';
import { HelmfileWalk, type HelmfileRoot } from './walk.js';

const USUAL_NAME = /^helmfile\.ya?ml(?:\.gotmpl)?$/;
const DEPLOYS = /^(?:releases|helmfiles|bases):/m;
/** Stands for any environment, to find the helmfiles that take whichever name they are given. */
const ANY_ENVIRONMENT = 'any-0-environment';
const MAX_ENVIRONMENTS = 200;

export async function resolveHelmfiles(
  tree: Tree,
  files: readonly string[],
  other?: OtherSide,
): Promise<FileDeployment[]> {
  const scope = new FileScope(tree);
  const base = other?.is === 'base' ? other.tree : undefined;
  const inBase =
    base &&
    releaseFinder(base, () =>
      resolveHelmfiles(
        base,
        files.filter((file) => base.has(file)),
      ),
    );
  const all: HelmfileWalk[] = [];
  const byFile = new Map<string, HelmfileWalk[]>();
  /** The walks so far that have read a file of this root. */
  const readersOf = ({ files }: HelmfileRoot): HelmfileWalk[] => [
    ...new Set(files.flatMap((file) => byFile.get(file) ?? [])),
  ];
  for (const root of await rootsAmong(scope, files)) {
    const readers = readersOf(root);
    const isIncluded = readers.some((walk) => walk.includes(root));
    if ((isIncluded && !isNamed(root)) || readers.some((walk) => walk.usesAsPart(root))) continue;
    const walks = await walksOf(scope, root, isIncluded, inBase);
    // Such as a release that was taken out of the helmfile's list, and whose file was kept.
    const above = isNamed(root)
      ? undefined
      : all.find((walk) => isNamed(walk.root) && isWithin(root.name, parentOf(walk.root.name)));
    for (const walk of walks) {
      if (above) walk.soften(`${above.root.name} does not include ${root.name}`);
      for (const file of walk.stateFiles) cached(byFile, file, () => []).push(walk);
      all.push(walk);
    }
  }
  // An included helmfile counts by itself only in the environments in which nothing includes it.
  const isCovered = (walk: HelmfileWalk): boolean =>
    readersOf(walk.root).some(
      (other) =>
        other.root !== walk.root &&
        !walk.includes(other.root) &&
        (other.usesAsPart(walk.root) ||
          (other.includes(walk.root) &&
            [other.run.environment, DEFAULT_ENVIRONMENT].includes(walk.run.environment))),
    );
  return all.filter((walk) => !isCovered(walk)).flatMap(({ deployments }) => deployments);
}

function isNamed({ files }: HelmfileRoot): boolean {
  return files.some(isNamedHelmfile);
}

/** Those that are likely to include the others come first. */
async function rootsAmong(scope: FileScope, files: readonly string[]): Promise<HelmfileRoot[]> {
  // A file that cannot be read is taken to deploy, so that it is listed.
  const texts = await Promise.all(files.map((file) => scope.tree.readText(file).catch(() => 'releases:')));
  const deploying = files.filter(
    (file, at) => USUAL_NAME.test(nameOf(file)) || DEPLOYS.test(texts[at] ?? ''),
  );
  const nameFor = (file: string): string =>
    nameOf(parentOf(file)) === 'helmfile.d' ? parentOf(file) : file.replace(/\.gotmpl$/, '');
  const rank = ({ name }: HelmfileRoot): number =>
    name.split('/').length * 2 + Number(!/^helmfile\.(?:ya?ml|d)$/.test(nameOf(name)));
  return [...groupPairs(deploying.map((file) => [nameFor(file), file]))]
    .map(([name, own]) => ({ name, files: own }))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || rank(a) - rank(b));
}

/** One walk for each environment. No command lists them, so each walk may turn up more. */
async function walksOf(
  scope: FileScope,
  root: HelmfileRoot,
  isIncluded: boolean,
  inBase?: ReleaseFinder,
): Promise<HelmfileWalk[]> {
  const defined = new Set<string>();
  const walkIn = (environment: string, names = defined): Promise<HelmfileWalk> =>
    new HelmfileWalk(scope, root, { environment, defined: names, lacksInput: false, inBase }).start();
  const implicit = await walkIn(DEFAULT_ENVIRONMENT);
  const listUnchecked = (reason: string, part?: string): void => {
    // Nothing tells which of the files around it the other environments read.
    const [file = ''] = root.files;
    const around = scope.inner();
    around.mayRead(parentOf(file));
    implicit.fail(around, file, unsupported(reason), part);
  };
  const open = defined.has(DEFAULT_ENVIRONMENT) ? await openEnvironments(scope, implicit, walkIn) : undefined;
  for (const name of open?.names ?? []) defined.add(name);
  const walks: HelmfileWalk[] = [];
  for (const name of defined) {
    if (name === DEFAULT_ENVIRONMENT) continue;
    if (walks.length < MAX_ENVIRONMENTS) walks.push(await walkIn(name));
    else listUnchecked(`it has more than ${MAX_ENVIRONMENTS} environments. Split it up.`);
  }
  if (open?.names.length === 0) {
    const reason =
      'it takes any name for an environment, so only "default" was checked. List the others under "environments".';
    listUnchecked(reason, 'environments');
  }
  if (walks.length === 0 || (defined.has(DEFAULT_ENVIRONMENT) && !open)) return [implicit, ...walks];
  // `default` exists without being listed. If helmfile cannot run with it, nobody deploys it.
  if (implicit.run.lacksInput || isIncluded) return walks;
  implicit.soften('the helmfile lists its environments, and "default" is not among them');
  return [implicit, ...walks];
}

/** For `{{ .Environment.Name }}` as a key of `environments`: the names for which its values files exist. */
async function openEnvironments(
  scope: FileScope,
  implicit: HelmfileWalk,
  walkIn: (environment: string, names: Set<string>) => Promise<HelmfileWalk>,
): Promise<{ names: string[] } | undefined> {
  const { tree } = scope;
  const present = [...implicit.stateFiles].filter((file) => tree.has(file));
  const texts = await Promise.all(present.map((file) => tree.readText(file).catch(() => '')));
  if (!texts.some((text) => /^[ \t"']*\{\{[^:\n]*\.Environment\.Name[^:\n]*:/m.test(text))) return undefined;
  const probe = await walkIn(ANY_ENVIRONMENT, new Set());
  const paths = [...probe.stateFiles, ...probe.deployments.flatMap(({ files }) => files)];
  const names = [...new Set(paths)].flatMap((path) => {
    const [before = '', after, ...more] = path.split(ANY_ENVIRONMENT);
    if (after === undefined || more.length > 0) return [];
    return tree
      .list(parentOf(`${before}_`))
      .filter((file) => file.startsWith(before) && file.endsWith(after))
      .map((file) => file.slice(before.length, file.length - after.length))
      .filter((name) => /^[\w-]+$/.test(name) && !implicit.stateFiles.has(before + name + after));
  });
  return { names: [...new Set(names)] };
}
