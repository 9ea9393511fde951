// The commands with which CI deploys a new image for each commit, and the changes that set each one off.
import { cached } from '../collections/index.js';
import { spellUnknowns, unknownsIn } from '../kubernetes/index.js';
import { isKustomizationName, releaseOf, type Target } from '../render/index.js';
import { ancestorsOf, childOf, parentOf, resolveWithin, type Tree } from '../repo/index.js';
import type { Place } from '../system/index.js';
import { buildOf, type Build } from './image-builds.js';
import { imageCommandsIn, variablesReadIn, type ImageCommand, type ImageEdit } from './image-commands.js';
import { pathsMeant, type Command } from './script-commands.js';
import { COMMIT, fill } from './script-variables.js';
import { actionBuildsIn, runsOf, workingFolderOf, type Run } from './workflows.js';

/** A variable that is likely this run's image or its tag, though the script does not say where it comes from. */
const LIKE_TAG =
  /^((image|docker|app|build|new|release)[_-]?)?(tags?|version|digest|image([_-]?(path|ref|uri))?)$/i;

/** What a command deploys. `paths` are the files or kustomizations that it edits. */
export type Deployed =
  | { readonly type: 'release'; readonly target: Target; readonly standIns: readonly string[] }
  | (ImageEdit & { readonly paths: readonly string[]; readonly image: string });

export interface CiDeploy extends Run {
  readonly place: Place;
  readonly deployed: Deployed;
  /** The images that the same pipeline builds. */
  readonly builds: readonly Build[];
}

/** `releases` are the targets of the scripts' Helm commands, and `branches` those that the change may be merged into. */
export async function ciDeploysIn(
  tree: Tree,
  scripts: readonly string[],
  releases: readonly Target[],
  branches: readonly string[],
): Promise<CiDeploy[]> {
  const deploys: CiDeploy[] = [];
  const builds = new Map<string, Promise<Build[]>>();
  const add = async (
    file: string,
    command: Pick<Command, 'line' | 'job'> & { readonly doubt?: string },
    value: string,
    deployedWith: (standIns: string[]) => Deployed,
  ): Promise<void> => {
    if (unknownsIn(value).length === 0) return;
    for (const run of await runsOf(tree, file, command, branches)) {
      const { standIns, doubt } = await changingValues(tree, run, value);
      if (standIns.length === 0) continue;
      deploys.push({
        ...run,
        doubt: run.doubt ?? doubt ?? command.doubt,
        place: { file, line: command.line },
        deployed: deployedWith(standIns),
        builds: await cached(builds, run.files.join('\n'), () => buildsIn(tree, run.files)),
      });
    }
  };

  for (const target of releases) {
    const { source, lenient } = target;
    if (source.type !== 'script' || lenient) continue;
    const values = JSON.stringify(releaseOf(target)?.values ?? []);
    const doubt = source.lacksValues ? 'that command passes values that cannot be read here' : undefined;
    const command = { line: source.place.line ?? 1, job: source.job, doubt };
    await add(source.place.file, command, values, (standIns) => ({ type: 'release', target, standIns }));
  }
  for (const script of scripts) {
    for (const command of (await editsIn(tree, script)).filter(({ isTest }) => !isTest)) {
      const { edit, image } = command;
      const paths = await pathsEdited(tree, script, command);
      await add(script, command, image, () => ({ ...edit, paths, image }));
    }
  }
  return deploys;
}

/** To a file of manifests, `envsubst` does what `sed` would for each of its variables. */
async function editsIn(tree: Tree, script: string): Promise<ImageCommand[]> {
  const { edits, templates, variables } = await imageCommandsIn(tree, script);
  const all = [...edits];
  for (const command of templates) {
    for (const file of pathsMeant(script, command.template, tree.list())) {
      for (const name of await variablesReadIn(tree, file)) {
        const image = fill(`$${name}`, variables);
        for (const text of [`$${name}`, `\${${name}}`])
          all.push({ ...command, image, edit: { type: 'text', files: [file], text } });
      }
    }
  }
  return all;
}

async function pathsEdited(tree: Tree, script: string, command: ImageCommand): Promise<string[]> {
  const { edit } = command;
  if (edit.type === 'workload') return [];
  const folder = await folderOf(tree, script, command);
  if (edit.type === 'kustomization')
    return pathsMeant(script, folder, tree.list().filter(isKustomizationName).map(parentOf));
  return edit.files.flatMap((file) =>
    pathsMeant(script, tree.has(childOf(folder, file)) ? childOf(folder, file) : file, tree.list()),
  );
}

/** Where a command runs, as far as its step and its `cd` tell. */
async function folderOf(
  tree: Tree,
  script: string,
  command: Pick<Command, 'line' | 'folder'>,
): Promise<string> {
  const start = (await workingFolderOf(tree, script, command.line)) ?? '.';
  return resolveWithin(start, command.folder ?? '.') ?? command.folder ?? '.';
}

/** The stand-ins in a text that are new for each commit, or else those that may be. A caller may define them. */
async function changingValues(
  tree: Tree,
  { files }: Run,
  text: string,
): Promise<{ standIns: string[]; doubt?: string }> {
  const callers = await Promise.all(files.slice(0, -1).map((file) => imageCommandsIn(tree, file)));
  const variables = new Map(callers.flatMap((caller) => [...caller.variables]));
  const nameOf = (standIn: string): string => spellUnknowns(standIn).slice('${'.length, -1);
  const valueOf = (standIn: string): string =>
    variables.has(nameOf(standIn)) ? fill(spellUnknowns(standIn), variables) : standIn;
  const all = [...new Set(unknownsIn(text))];
  const certain = all.filter((standIn) => valueOf(standIn).includes(COMMIT));
  if (certain.length > 0) return { standIns: certain };
  const likely = all.filter((standIn) =>
    unknownsIn(valueOf(standIn)).some((each) => LIKE_TAG.test(nameOf(each))),
  );
  return {
    standIns: likely,
    doubt: `\`${spellUnknowns(likely[0] ?? '')}\` may be the same as at the last deploy`,
  };
}

async function buildsIn(tree: Tree, files: readonly string[]): Promise<Build[]> {
  const builds: Build[] = [];
  for (const file of files) {
    for (const command of await actionBuildsIn(tree, file)) builds.push(await buildOf(tree, '.', command));
    for (const command of (await imageCommandsIn(tree, file)).builds) {
      const folder = await folderOf(tree, file, command);
      // A script may run in its own folder or in any above.
      const homes = ancestorsOf(file).map((home) => resolveWithin(home, folder) ?? folder);
      const dockerfile = command.dockerfile ?? `${command.context}/Dockerfile`;
      const home = homes.findLast((each) => tree.has(resolveWithin(each, dockerfile) ?? ''));
      builds.push(await buildOf(tree, home ?? folder, command));
    }
  }
  return builds;
}
