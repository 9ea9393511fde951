// Which files of a chart's folder Helm loads, and which of those decide what it prints.
import { parseOrText, type Operand, type Pipeline, type TemplateNode } from '../../gotemplate/index.js';
import { childOf, isWithin, nameOf, parentOf, pathMatcher, relativeTo, type Tree } from '../../repo/index.js';
import { CHART_FILE, dependenciesOf } from './layout.js';

const ALWAYS_READ =
  /^(Chart\.(yaml|lock)|requirements\.(yaml|lock)|values\.yaml|\.helmignore|(templates|charts|crds)\/.*)$/;
/** One environment's values, by the path from the chart's folder. */
export const ENVIRONMENT_VALUES = /^(values[.\-_](?!schema\.)[^/]+|values\/[^/]+|[^/]+[.-]values)\.ya?ml$/;
const SUBCHART_PROSE = /^charts\/[^/]+\/[^/]+\.md$/;
/** By convention, charts keep here what their templates read. */
const DATA_FOLDER = /^files\//;
/** A file that is there for people or for another target, unless a template says otherwise. */
const BESIDE_CHART =
  /^([^/]*\.(md|gotmpl)|docs\/.*|README[^/]*|LICENSE|values[._-][^/]*|[^/]+[.-]values\.ya?ml|(values|ci|tests)\/.*)$/i;

/**
 * The files that Helm always reads in a chart and in the local charts that it depends on, and what should be
 * there and is not. A template may read others too: see `extraChartFiles`.
 */
export async function chartInputs(
  tree: Tree,
  directory: string,
  seen = new Set<string>(),
): Promise<string[]> {
  if (seen.has(directory)) return [];
  seen.add(directory);
  if (!tree.has(childOf(directory, CHART_FILE))) return [tree.unreadPathOver(directory) ?? directory];
  const isInput = (name: string): boolean =>
    DATA_FOLDER.test(name) || (ALWAYS_READ.test(name) && !SUBCHART_PROSE.test(name));
  const files = [
    ...tree.list(directory).filter((path) => isInput(relativeTo(directory, path))),
    ...[...tree.unreadPaths.keys()].filter((unread) => isWithin(unread, directory)),
  ];
  // The render reports a Chart.yaml that does not parse.
  for (const dependency of await dependenciesOf(tree, directory).catch(() => [])) {
    if (dependency.directory !== undefined)
      files.push(...(await chartInputs(tree, dependency.directory, seen)));
  }
  return files;
}

/** The other files in the charts among a target's inputs. Helm loads them, and `.Files` can read any of them. */
export function extraChartFiles(tree: Tree, inputs: readonly string[]): string[] {
  const charts = chartsAmong(inputs);
  const known = new Set(charts.length > 0 ? inputs : []);
  return [...new Set(charts.flatMap((chart) => tree.list(chart)))].filter((file) => !known.has(file));
}

export function chartsAmong(inputs: readonly string[]): string[] {
  return inputs.filter((file) => nameOf(file) === CHART_FILE).map(parentOf);
}

/** All of a chart's folder that Helm may load. Helm applies the patterns of .helmignore that are not applied here. */
export async function loadedFiles(tree: Tree, directory: string): Promise<readonly string[]> {
  const ignoreFile = childOf(directory, '.helmignore');
  const files = tree.list(directory);
  if (!tree.has(ignoreFile)) return files;
  const rules = (await tree.readText(ignoreFile)).split('\n').map((line) => line.trim());
  if (rules.some((rule) => rule.startsWith('!'))) return files;
  const globs = rules
    .filter((rule) => /^[\w./-]+$/.test(rule) && !/(^|\/)\.{1,2}(\/|$)/.test(rule))
    .map((rule) => `${rule.slice(0, -1).includes('/') ? '' : '**/'}${rule}${rule.endsWith('/') ? '*' : ''}`);
  const isIgnored = pathMatcher(globs);
  return files.filter(
    (file) => ALWAYS_READ.test(relativeTo(directory, file)) || !isIgnored(relativeTo(directory, file)),
  );
}

/** The submodules and bad links that hide something Helm would read. */
export function unreadInChart(tree: Tree, directory: string): string[] {
  return [...tree.unreadPaths.keys()].filter(
    (unread) => isWithin(unread, directory) && !BESIDE_CHART.test(relativeTo(directory, unread)),
  );
}

/** Whether this text, run as a template, can see the chart's files: by name, or by printing its whole context. */
export function mayReadFiles(text: string): boolean {
  if (text.includes('Files')) return true;
  if (!/\bto[A-Z]\w{0,12}\s+[.$](?![\w.])|[\s(][.$]\s*\|/.test(text)) return false;
  const { body, defines } = parseOrText(text);
  // A named template is mostly called with the whole context, and one that is not must still be allowed for.
  return [body, ...defines.values()].some((nodes) => printsContext(nodes, true));
}

function printsContext(nodes: readonly TemplateNode[], isDotRoot: boolean): boolean {
  const isRoot = (operand: Operand | undefined): boolean =>
    operand?.type === 'chain' &&
    operand.fields.length === 0 &&
    (operand.base === '$' || (operand.base === '.' && isDotRoot));
  const prints = (pipeline: Pipeline): boolean =>
    pipeline.some(
      ([first, ...rest]) =>
        isRoot(first) ||
        (first?.type === 'function' && /^to[A-Z]/.test(first.name) && rest.some(isRoot)) ||
        [first, ...rest].some(
          (each) => each?.type === 'chain' && typeof each.base !== 'string' && prints(each.base),
        ),
    );
  return nodes.some((node) => {
    if (typeof node === 'string') return false;
    if ('pipeline' in node) return node.variables.length === 0 && prints(node.pipeline);
    return node.branches.some(({ keyword, body }) =>
      printsContext(body, isDotRoot && keyword !== 'with' && keyword !== 'range'),
    );
  });
}
