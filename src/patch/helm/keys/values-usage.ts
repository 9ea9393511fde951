import { parseOrText, type Template, type TemplateNode } from '../../../gotemplate/index.js';
import { childOf, nameOf, type Tree } from '../../../repo/index.js';
import { outlineOf, type Path } from '../../../yaml/index.js';
import type { FixContext } from '../../search/trial.js';
import type { ChartScope, LoadedRelease } from '../release.js';
import { SymbolicRenderer, type Switch } from './symbolic-renderer.js';
import { dictionary, SymbolicValues, UNKNOWN, type Terms } from './symbolic-values.js';

/** A values key that a template may print, and the field where it lands. */
export interface PrintedKey {
  readonly key: Path;
  readonly field: Path;
}

/** How the templates use the values, for one object that they may render. */
export interface ValuesUsage {
  readonly file: string;
  readonly scope: ChartScope;
  readonly printedKeys: readonly PrintedKey[];
  /** Every key that its template reads, if only in a condition. */
  readonly read: readonly Path[];
  /** The keys that it takes for unset where they are 0. */
  readonly tested: readonly Path[];
  readonly switches: readonly Switch[];
  /** Fields that are printed from something that could not be followed. */
  readonly unknownFields: readonly Path[];
}

const MAX_FIELD_DEPTH = 12;

/** One for each object of a kind in a release's templates. `hash` is that of the template, if it is known. */
export function usageOf(
  release: LoadedRelease,
  kind: string,
  hash: string | undefined,
  context: FixContext,
): Promise<ValuesUsage[]> {
  return context.once(['usage', release.recipe, kind, hash], () => readUsage(release, kind, hash, context));
}

async function readUsage(
  release: LoadedRelease,
  kind: string,
  hash: string | undefined,
  context: FixContext,
): Promise<ValuesUsage[]> {
  const { chart, scopes } = release;
  const all = scopes.flatMap((scope) =>
    chart.list(childOf(scope.directory, 'templates')).map((file) => ({ scope, file })),
  );
  const defines = new Map<string, readonly TemplateNode[]>();
  for (const { file } of all) {
    if (!(await chart.readText(file)).includes('define')) continue;
    for (const [name, body] of (await parsedTemplate(chart, file, context)).defines) {
      if (!printsAnotherKind(body, kind)) defines.set(name, body);
    }
  }
  const known = all.filter(({ file }) => chart.hash(file) === hash);
  const usages: ValuesUsage[] = [];
  for (const { scope, file } of known.length > 0 ? known : all) {
    if (known.length === 0 && !mayRender(file, await chart.readText(file), kind)) continue;
    const symbols = new SymbolicValues(release.values);
    const { body } = await parsedTemplate(chart, file, context);
    const renderer = new SymbolicRenderer(defines, symbols);
    const text = renderer.render(body, contextOf(scope));
    const [read, tested] = [[...symbols.read.values()], [...symbols.tested.values()]];
    for (const document of text.split(/^---.*$/m)) {
      const lines = outlineOf(document.split('\n'));
      const kinds = lines.filter(({ path }) => path.length === 1 && path[0] === 'kind');
      if (!kinds.some(({ value }) => value.includes(kind) || !/^["']?[A-Z]\w+["']?$/.test(value))) continue;
      const printedKeys = lines.flatMap(({ path, value }) =>
        printedKeysIn(symbols.termsIn(value), path, new Set()),
      );
      const unknownFields = lines.filter(({ value }) => value.includes(UNKNOWN)).map(({ path }) => path);
      usages.push({ file, scope, printedKeys, read, tested, switches: renderer.switches, unknownFields });
    }
  }
  return usages;
}

function parsedTemplate(chart: Tree, file: string, context: FixContext): Promise<Template> {
  return context.once(['template', chart.hash(file)], async () =>
    parseOrText((await chart.readText(file)).replaceAll('\r\n', '\n')),
  );
}

/** A template that names no kind leaves that to one that it includes. */
function mayRender(file: string, text: string, kind: string): boolean {
  if (nameOf(file).startsWith('_') || file.endsWith('.txt')) return false;
  const kinds = text.match(/^kind:.*/gm) ?? [];
  return kinds.length === 0 || kinds.some((line) => line.includes(kind) || line.includes('{{'));
}

/** A library has a named template for each kind, and running them all would take several times as long. */
function printsAnotherKind(body: readonly TemplateNode[], kind: string): boolean {
  const kinds = body.flatMap((node) => (typeof node === 'string' ? (node.match(/^kind: \w+$/gm) ?? []) : []));
  return kinds.length === 1 && !JSON.stringify(body).includes(`kind: ${kind}`);
}

function contextOf({ name, prefix }: ChartScope): Terms {
  return dictionary([
    ['Values', [{ key: prefix }]],
    ['Chart', dictionary([['Name', [{ text: name }]]])],
  ]);
}

function printedKeysIn(terms: Terms, field: Path, seen: Set<unknown>): PrintedKey[] {
  return terms.flatMap((term) => {
    if ('key' in term) return { key: term.key, field };
    if ('text' in term || seen.has(term) || field.length > MAX_FIELD_DEPTH) return [];
    seen.add(term);
    return [...term.entries].flatMap(([name, inner]) => printedKeysIn(inner, [...field, name], seen));
  });
}
