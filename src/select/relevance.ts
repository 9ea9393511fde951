import { rollsWhenPaths, type Setup } from '../config/index.js';
import { mayDeclare } from '../deployers/index.js';
import { takesShortcuts } from '../discover/index.js';
import { CHART_FILE, isKustomizationName } from '../render/index.js';
import { ancestorsOf, childOf, isDataFile, nameOf, pathMatcher, type Tree } from '../repo/index.js';

const READ_BY_GITOPS = /(\.jsonnet|\.libsonnet|(^|\/)\.sourceignore)$/;
const PROSE_OR_PICTURE = /(\.(md|rst|adoc|png|jpe?g|gif|svg)|(^|\/)(LICENSE|CODEOWNERS))$/i;
const MAX_NAMES = 500;

/** A quick test, made before discovery, of whether any target could read a changed file. In doubt it says yes. */
export async function mayMatter(setup: Setup, base: Tree, changed: readonly string[]): Promise<boolean> {
  if (!takesShortcuts()) return true;
  const { head, paths, options, configFile } = setup;
  const rolls = pathMatcher(configFile.config.targets?.flatMap(({ rollsWhen }) => rollsWhenPaths(rollsWhen)));
  const isNamed = (file: string): boolean => paths.includes(file) || (options.values ?? []).includes(file);
  const files = changed.filter((file) => !file.startsWith('.github/workflows/') || rolls(file));
  if (files.length === 0) return false;
  if (
    files.some(
      (file) =>
        isDataFile(file) ||
        isKustomizationName(file) ||
        READ_BY_GITOPS.test(file) ||
        rolls(file) ||
        isNamed(file),
    )
  )
    return true;
  // A helmfile's templates can read any file, under a name that they put together.
  if (files.some((file) => !PROSE_OR_PICTURE.test(file)) && head.list().some(mayDeclare)) return true;
  if (files.some((file) => !head.has(file) && !base.has(file))) return true;
  return isInChart(head, files) || isInChart(base, files) || isMentioned(head, files);
}

function isInChart(tree: Tree, files: readonly string[]): boolean {
  return [...new Set(files.flatMap(ancestorsOf))].some((folder) => tree.has(childOf(folder, CHART_FILE)));
}

/** Every other way to read a file spells out its name. */
async function isMentioned(tree: Tree, files: readonly string[]): Promise<boolean> {
  const names = [...new Set(files.map(nameOf))];
  if (names.length > MAX_NAMES) return true;
  const textsOf = (paths: readonly string[]): Promise<string[]> =>
    Promise.all(paths.map((path) => tree.readText(path).catch(() => '')));
  const mentions = (text: string): boolean => names.some((name) => text.includes(name));
  const kustomizations = await textsOf(tree.list().filter(isKustomizationName));
  if (kustomizations.some(mentions)) return true;
  const hasPlugins = kustomizations.some((text) => /\b(generators|transformers)"?:/.test(text));
  if (!hasPlugins && files.every((file) => PROSE_OR_PICTURE.test(file))) return false;
  return (
    await textsOf(tree.list().filter((path) => /\.ya?ml$/.test(path) && !path.startsWith('.github/')))
  ).some(mentions);
}
