import { createHash } from 'node:crypto';
import { scanActions } from '../../gotemplate/index.js';
import { alwaysInstalls } from '../../kubernetes/index.js';
import { holdsCommit, withOtherValues } from '../revision.js';
import type { HelmRecipe, Target } from '../target.js';
import { CHART_FILE } from './layout.js';
import type { Texts } from './volatility.js';

type ChartFiles = ReadonlyMap<string, Buffer | string>;

/** The version at the top level of Chart.yaml, in YAML or in JSON, up to its build metadata. */
const VERSION =
  /(^["']?version["']?[ \t]*:[ \t]*["']?|^\{[^{]*?"version": ?")(v?[\d.]+(?:-[\w.-]+)?)(?:\+[\w.-]+)?/m;
/** `.Chart.Version`, or `.Chart` as a whole. */
const READS_VERSION = /\.Chart\b(?!\.(?!Version\b)\w)/;
const STAMP_LENGTH = 12;

/** A chart with the build metadata that Flux gives its version. `commit` tells two commits apart. */
export function withVersionStamp(files: ChartFiles, { versionStamp }: HelmRecipe, commit = 'a'): ChartFiles {
  if (!versionStamp) return files;
  const hash = createHash('sha256');
  if (versionStamp === 'commit') hash.update(commit);
  // An artifact's digest changes when its content does.
  else if (versionStamp === 'digest') for (const [path, content] of files) hash.update(path).update(content);
  else hash.update(versionStamp.generation);
  const stamp = hash.digest('hex').slice(0, STAMP_LENGTH);
  const metadata = files.get(CHART_FILE)?.toString() ?? '';
  return new Map([...files, [CHART_FILE, metadata.replace(VERSION, `$1$2+${stamp}`)]]);
}

/** The same release at its next deploy. Undefined where nothing in it can tell one deploy from the next. */
export function nextRevision(
  recipe: HelmRecipe,
  { applier }: Pick<Target, 'applier'>,
  files: ChartFiles,
  texts: Texts,
): { recipe: HelmRecipe; files: ChartFiles } | undefined {
  // Argo CD and kustomize only run `helm template`, for which every revision is the first.
  const countsRevisions = !alwaysInstalls(applier) && !recipe.inflated;
  const later = new Map<string, string>();
  for (const [path, text] of countsRevisions ? texts : []) {
    const next = withNextRevision(text);
    if (next !== text) later.set(path, next);
  }
  const values = JSON.stringify(recipe.values);
  const nextValues = countsRevisions ? withNextRevision(values) : values;
  const showsCommit =
    recipe.versionStamp === 'commit' && [...texts.values(), values].some((text) => READS_VERSION.test(text));
  if (later.size === 0 && nextValues === values && !showsCommit && !holdsCommit(values)) return undefined;
  return {
    recipe: withOtherValues({ ...recipe, values: JSON.parse(nextValues) as HelmRecipe['values'] }),
    files: new Map([...(showsCommit ? withVersionStamp(files, recipe, 'b') : files), ...later]),
  };
}

/** Adds one to `.Release.Revision` wherever a template uses it as a value. */
export function withNextRevision(text: string): string {
  if (!text.includes('.Release.Revision')) return text;
  let result = '';
  let copied = 0;
  for (const { tokens } of scanActions(text)) {
    // A comparison tells an install from an upgrade, and every later revision takes the same branch.
    if (tokens.some((token) => /^(eq|ne|lt|le|gt|ge)$/.test(token.text))) continue;
    for (const [index, last] of tokens.entries()) {
      if (last.text !== '.Revision' || !last.isAttached || tokens[index - 1]?.text !== '.Release') continue;
      let first = index - 1;
      while (tokens[first]?.isAttached && /^[$.]/.test(tokens[first - 1]?.text ?? '')) first--;
      if (tokens[first]?.isAttached && tokens[first - 1]?.text === ')') continue;
      const [start, end] = [tokens[first]?.start ?? 0, last.start + last.text.length];
      result += `${text.slice(copied, start)}(add1 ${text.slice(start, end)})`;
      copied = end;
    }
  }
  return result + text.slice(copied);
}
