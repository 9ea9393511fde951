// The files that an object may read although we cannot render it, so that a change to one lists the object.
import { posix } from 'node:path';
import { globBase } from '../glob/index.js';
import { spellUnknowns } from '../kubernetes/index.js';
import {
  CHART_FILE,
  kustomizationFile,
  rendererOf,
  type OpaqueRecipe,
  type Recipe,
} from '../render/index.js';
import { byContent, childOf, nameOf, parentOf, resolveWithin, type Tree } from '../repo/index.js';
import { DOUBLESTAR, globTest } from './globs.js';

/** An action of Go's or the Flux Operator's templates, or a variable. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|<<[^<>]*>>|\$\{[^${}]*\}|\$[A-Z]\w*/g;
const ANY_STEPS = '**';
/** For a path of which nothing is known. */
const ANY_MANIFEST = '**/*.{yaml,yml,json,jsonnet,libsonnet,tpl}';
const MAX_PATTERN = 1024;
const MAX_SCANNED = 2000;

/** A glob for a path that may hold placeholders. Undefined if it leaves the repository. */
export function pathPattern(folder: string, reference: string): string | undefined {
  const steps = spellUnknowns(reference.slice(0, MAX_PATTERN))
    .replace(PLACEHOLDER, '\0')
    .split('/')
    // A placeholder that is a whole step may stand for several.
    .map((step) => (step === '\0' ? ANY_STEPS : step.replace(/\0+/g, '*')));
  const relative = steps.join('/');
  // Where `..` follows an unknown number of folders, any folder may be meant.
  if (relative.startsWith('..') && folder.includes(ANY_STEPS))
    return posix.join(ANY_STEPS, ...steps.filter((step) => step !== '..'));
  const path = reference.startsWith('/')
    ? resolveWithin('.', `.${relative}`)
    : resolveWithin(folder, relative);
  return path?.replace(/\*\*\/(?=\*\*)/g, '');
}

/** The recipe with these paths, and with what the charts and kustomizations at them take from elsewhere. */
export async function reading(
  recipe: OpaqueRecipe,
  tree: Tree,
  paths: readonly (string | undefined)[],
): Promise<OpaqueRecipe> {
  const patterns = [...new Set(paths)].filter((path) => path !== undefined);
  if (patterns.length === 0) return recipe;
  const tests = patterns.filter((pattern) => pattern !== ANY_STEPS).map(coverageOf);
  const isCovered = (file: string): boolean => tests.some((covers) => covers(file));
  // Only the folders that the patterns name are searched, since each of a thousand Applications may ask.
  const nearby = new Set(patterns.flatMap((pattern) => filesUnder(tree, globBase(pattern))));
  const markers = [...nearby]
    .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test(nameOf(file)) && isCovered(file))
    .sort();
  const inputs = await Promise.all(
    markers.map(parentOf).map(async (folder) => {
      const own = folderRecipe(tree, folder);
      return own ? rendererOf(own).inputs(tree, own) : [];
    }),
  );
  const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
  return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}

function filesUnder(tree: Tree, path: string): readonly string[] {
  return tree.has(path) ? [path] : tree.list(path || '.');
}

function coverageOf(pattern: string): (file: string) => boolean {
  if (pattern === '.') return () => true;
  if (pattern.length > MAX_PATTERN * 2) return () => false;
  const [itself, below] = [globTest(pattern, DOUBLESTAR), globTest(`${pattern}/**`, DOUBLESTAR)];
  return (file) => itself(file) || below(file);
}

function folderRecipe(tree: Tree, directory: string): Recipe | undefined {
  if (kustomizationFile(tree, directory) !== undefined) return { type: 'kustomize', directory };
  if (!tree.has(childOf(directory, CHART_FILE))) return undefined;
  return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}

/** A word is cut at the longest path, since one of many megabytes would overflow the stack. */
const pathLikeWords = byContent((text) => {
  const words = [...new Set(text.match(/[\w./-]{1,4096}/g))];
  // `..` alone would take in the neighbours of every app.
  return words.filter((word) => /\w/.test(word) && (word.includes('/') || /\.\w+$/.test(word)));
}, []);

/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
export async function pathsMentioned(tree: Tree, files: readonly string[]): Promise<string[]> {
  const found = new Set<string>();
  const scanned = new Set(files);
  for (const file of scanned) {
    if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED) continue;
    for (const word of await pathLikeWords(tree, file)) {
      const path = resolveWithin(parentOf(file), word);
      if (path === undefined || found.has(path) || !(tree.has(path) || tree.hasFolder(path))) continue;
      if (!files.includes(path)) found.add(path);
      if (tree.has(path)) scanned.add(path);
    }
  }
  return [...found];
}
