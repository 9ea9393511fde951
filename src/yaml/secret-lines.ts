import { parse, YamlError } from './parse.js';
import { positionTrees, type PositionNode } from './positions.js';
import { isSecretLine, mayHoldSecret } from './secrets.js';
import { splitLines } from './text.js';

/** Keys whose every entry is a secret, whatever its name. */
const HOLDS_SECRETS =
  /^(\w*(secrets|credentials|passwords?|tokens)|literals|stringData|(extra|secret)?env(Vars)?)$/i;
const SEPARATOR = /^---(\s|$)/;

/**
 * Whether a line of a file must never be published. The parsed document decides, so its layout does not
 * matter. Comments, and templates that do not parse, are judged by the line alone.
 */
export function isSecretAt(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  if (line === undefined) return false;
  if (isSecretLine(line)) return true;
  if (latest?.lines !== lines || index < latest.start || index >= latest.end) {
    let [start, end] = [index, index + 1];
    while (start > 0 && !SEPARATOR.test(lines[start] ?? '')) start--;
    while (end < lines.length && !SEPARATOR.test(lines[end] ?? '')) end++;
    const text = lines.slice(start, end).join('');
    latest = { lines, start, end, text, secret: latest?.text === text ? latest.secret : secretLinesOf(text) };
  }
  return latest.secret.has(index - latest.start);
}

interface DocumentSecrets {
  readonly lines: readonly string[];
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly secret: ReadonlySet<number>;
}

/** Callers ask about several lines of one document in a row. */
let latest: DocumentSecrets | undefined;

/** Whether a line is better left out of a diff's context: it is a secret line, or stands under a key for secrets. */
export function isNearSecret(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  if (isSecretAt(lines, index)) return true;
  if (/^(#|[\w./-]+:$|$)/.test(line.trim())) return false;
  const parents = parentsOf(lines);
  for (let above = parents[index]; above !== undefined; above = parents[above]) {
    const parent = lines[above] ?? '';
    if (/^\s*(env|data|stringData):/.test(parent) || mayHoldSecret(`${parent.trimEnd()} x`)) return true;
  }
  return false;
}

const knownParents = new WeakMap<readonly string[], (number | undefined)[]>();

/** For each line, the nearest above it that is indented less. In a long List, that may be far away. */
function parentsOf(lines: readonly string[]): (number | undefined)[] {
  const open: { index: number; indent: number }[] = [];
  const parents =
    knownParents.get(lines) ??
    lines.map((line, index) => {
      const indent = line.search(/\S/);
      if (indent < 0 || line[indent] === '#') return undefined;
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      open.push({ index, indent });
      return open.at(-2)?.index;
    });
  knownParents.set(lines, parents);
  return parents;
}

/** The 0-based lines that hold some of a secret value. */
function secretLinesOf(text: string): Set<number> {
  const found = new Set<number>();
  try {
    const parsed = parse(text);
    const spans = secretSpans(positionTrees(parsed), parsed.source).sort(([one], [other]) => other - one);
    let [lineEnd, secretUntil] = [0, 0];
    for (const [index, { length }] of splitLines(parsed.source).entries()) {
      const lineStart = lineEnd;
      lineEnd += length;
      while ((spans.at(-1)?.[0] ?? Infinity) < lineEnd)
        secretUntil = Math.max(secretUntil, spans.pop()?.[1] ?? 0);
      if (secretUntil > lineStart) found.add(index);
    }
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
  }
  return found;
}

type Span = readonly [start: number, end: number];

function secretSpans(documents: readonly PositionNode[], source: string): Span[] {
  const spans: Span[] = [];
  // Aliases share their children, and could multiply the work.
  const visited = { open: new Set<unknown>(), secret: new Set<unknown>() };
  const visit = ({ children }: PositionNode, parentKey: string, allSecret: boolean): void => {
    const seen = visited[allSecret ? 'secret' : 'open'];
    if (!children || seen.has(children)) return;
    seen.add(children);
    const isSecretObject = children.get('kind')?.text === 'Secret';
    for (const [step, child] of children) {
      const key = typeof step === 'string' ? step : parentKey;
      if (child.children) {
        const holdsData = isSecretObject && key === 'data';
        visit(child, key, typeof step === 'string' && (holdsData || key === 'stringData'));
        if (typeof step === 'string' && HOLDS_SECRETS.test(key)) markEntries(child);
      } else if (child.span && child.text) {
        const flag = typeof step === 'number' ? children.get(step - 1)?.text : undefined;
        const name = flag?.startsWith('-') ? flag.replace(/^-+/, '') : key;
        if (allSecret || isSecretValue(name, child.text, source.slice(...child.span))) spans.push(child.span);
      }
    }
  };
  const markEntries = ({ children }: PositionNode): void => {
    for (const [step, { span, text }] of children ?? []) {
      if (span && text && isSecretValue(step === 'name' ? step : 'secret', text, '')) spans.push(span);
    }
  };
  for (const document of documents) visit(document, '', false);
  return spans;
}

function isSecretValue(name: string, text: string, written: string): boolean {
  const lines = text.trim().split('\n');
  const key = name.replace(/[^\w./-]/g, '_');
  // Text over several lines is often YAML in a string, such as a patch. Its lines are judged one by one.
  if (written.trim().includes('\n')) return isSecretLine(`${key}: x`);
  return isSecretLine(`${key}: ${lines[0] ?? ''}`) || lines.some(isSecretLine);
}
