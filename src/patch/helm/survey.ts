import { childOf, nameOf, type Tree } from '../../repo/index.js';
import type { Path } from '../../yaml/index.js';
import type { Lab } from '../trial.js';
import type { ChartScope, Release } from './release.js';
import { outlineOf } from './template/outline.js';
import { Sketcher } from './template/sketch.js';
import { parseTemplate, type Node, type Template } from './template/syntax.js';
import { Algebra, dictionary, UNKNOWN, type Terms } from './template/terms.js';

/** A values key that a template may print, and the field where it lands. */
export interface Use {
  readonly key: Path;
  readonly field: Path;
}

/** What the templates show about one object that they may render. */
export interface Draft {
  readonly file: string;
  readonly scope: ChartScope;
  readonly uses: readonly Use[];
  /** Every key that its template reads, if only in a condition. */
  readonly read: readonly Path[];
  /** Fields that are printed from something that could not be followed. */
  readonly obscure: readonly Path[];
}

const MAX_FIELD_DEPTH = 12;

/** The objects of a kind in a release's templates. `hash` is that of the template, if it is known. */
export async function draftsOf(
  release: Release,
  kind: string,
  hash: string | undefined,
  lab: Lab,
): Promise<Draft[]> {
  const { chart, scopes } = release;
  const all = scopes.flatMap((scope) =>
    chart.list(childOf(scope.directory, 'templates')).map((file) => ({ scope, file })),
  );
  const defines = new Map<string, readonly Node[]>();
  for (const { file } of all) {
    if (!(await chart.readText(file)).includes('define')) continue;
    for (const [name, body] of (await templateOf(chart, file, lab)).defines) {
      if (!printsAnotherKind(body, kind)) defines.set(name, body);
    }
  }
  const known = all.filter(({ file }) => chart.hash(file) === hash);
  const drafts: Draft[] = [];
  for (const { scope, file } of known.length > 0 ? known : all) {
    if (known.length === 0 && !mayRender(file, await chart.readText(file), kind)) continue;
    const algebra = new Algebra(release.values);
    const text = new Sketcher(defines, algebra).sketch(
      (await templateOf(chart, file, lab)).body,
      contextOf(scope),
    );
    const read = [...algebra.read.values()];
    for (const document of text.split(/^---.*$/m)) {
      const lines = outlineOf(document.split('\n'));
      const kinds = lines.filter(({ trail }) => trail.length === 1 && trail[0] === 'kind');
      if (!kinds.some(({ rest }) => rest.includes(kind) || !/^["']?[A-Z]\w+["']?$/.test(rest))) continue;
      const uses = lines.flatMap(({ trail, rest }) => usesIn(algebra.marksIn(rest), trail, new Set()));
      const obscure = lines.filter(({ rest }) => rest.includes(UNKNOWN)).map(({ trail }) => trail);
      drafts.push({ file, scope, uses, read, obscure });
    }
  }
  return drafts;
}

function templateOf(chart: Tree, file: string, lab: Lab): Promise<Template> {
  return lab.once(['template', chart.hash(file)], async () =>
    parseTemplate((await chart.readText(file)).replaceAll('\r\n', '\n')),
  );
}

/** A template that names no kind leaves that to one that it includes. */
function mayRender(file: string, text: string, kind: string): boolean {
  if (nameOf(file).startsWith('_') || file.endsWith('.txt')) return false;
  const kinds = text.match(/^kind:.*/gm) ?? [];
  return kinds.length === 0 || kinds.some((line) => line.includes(kind) || line.includes('{{'));
}

/** A library has a named template for each kind, and running them all would take several times as long. */
function printsAnotherKind(body: readonly Node[], kind: string): boolean {
  const kinds = body.flatMap((node) => (typeof node === 'string' ? (node.match(/^kind: \w+$/gm) ?? []) : []));
  return kinds.length === 1 && !JSON.stringify(body).includes(`kind: ${kind}`);
}

function contextOf({ name, prefix }: ChartScope): Terms {
  return dictionary([
    ['Values', [{ key: prefix }]],
    ['Chart', dictionary([['Name', [{ text: String(prefix.at(-1) ?? name) }]]])],
  ]);
}

function usesIn(terms: Terms, field: Path, seen: Set<unknown>): Use[] {
  return terms.flatMap((term) => {
    if ('key' in term) return { key: term.key, field };
    if ('text' in term || seen.has(term) || field.length > MAX_FIELD_DEPTH) return [];
    seen.add(term);
    return [...term.entries].flatMap(([name, inner]) => usesIn(inner, [...field, name], seen));
  });
}
