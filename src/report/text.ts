import picocolors from 'picocolors';
import type { FailOn, Finding, Report, Unchecked } from '../check/index.js';
import type { Fix } from '../patch/index.js';
import { formatPlace, type Place } from '../system/index.js';
import { paragraphs, splitAtFences } from './markup.js';
import { plainLine, plainText } from './plain-text.js';
import {
  conclusionOf,
  describeSuppressed,
  furtherAdvice,
  NOTE_LABELS,
  pasteWarning,
  patchLines,
  reasonWithoutPlace,
} from './wording.js';

type Colors = ReturnType<typeof picocolors.createColors>;

const WIDTH = 100;
const SEVERITY_COLORS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;
const OUTCOME_COLORS = { unchecked: 'red', failed: 'red', warned: 'yellow', clean: 'green' } as const;

export function formatText(report: Report, failOn: FailOn, color: boolean): string {
  const colors = picocolors.createColors(color);
  const patchNumbers = new Map<string, number>();
  const { outcome, headline, scope } = conclusionOf(report, failOn);
  const blocks = [
    ...report.findings.flatMap((finding) => [
      findingBlock(finding, colors),
      ...finding.fixes.map((fix, index) => fixBlock(fix, index === 0 ? 'Fix' : 'Or', patchNumbers, colors)),
      adviceBlock(furtherAdvice(finding)),
    ]),
    ...report.unchecked.map((unchecked) => uncheckedBlock(unchecked, colors)),
    suppressionBlock(report, colors),
    `${colors.bold(colors[OUTCOME_COLORS[outcome]](`${headline}.`))} ${scope}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function findingBlock(
  { severity, rule, target, location, excerpt, message }: Finding,
  colors: Colors,
): string {
  const lines = [
    `${colors.bold(colors[SEVERITY_COLORS[severity]](severity))} ${colors.bold(rule)} in ${plainLine(target)}`,
    `  ${colors.dim('at')} ${plainLine(formatPlace(location))}`,
  ];
  if (excerpt?.trim()) lines.push(`  ${colors.dim(`${location.line} |`)} ${plainLine(excerpt)}`);
  return [...lines, '', wrap(message)].join('\n');
}

function fixBlock(fix: Fix, label: string, patchNumbers: Map<string, number>, colors: Colors): string {
  const earlier = patchNumbers.get(fix.patch);
  const number = earlier ?? patchNumbers.size + 1;
  patchNumbers.set(fix.patch, number);
  const heading = `  ${colors.bold(`${label}: ${plainLine(fix.title)}`)}`;
  if (earlier !== undefined) return `${heading} ${colors.dim(`(patch ${number}, above)`)}`;
  // The diff is not indented, so that it can be pasted into `git apply`.
  const lines = [
    `${heading} ${colors.dim(`(patch ${number})`)}`,
    wrap(`${fix.cost} ${pasteWarning(fix.patch)}`),
  ].filter(Boolean);
  return [...lines, '', colorDiff(fix.patch, colors)].join('\n');
}

function colorDiff(patch: string, colors: Colors): string {
  return patchLines(patch)
    .map((line) => {
      if (/^(diff |index |new file |--- |\+\+\+ |@@ )/.test(line)) return colors.dim(line);
      if (line.startsWith('+')) return colors.green(line);
      return line.startsWith('-') ? colors.red(line) : line;
    })
    .join('\n');
}

function adviceBlock(advice: string): string {
  return paragraphs(
    ...splitAtFences(advice).map(({ text, isCode }) =>
      isCode
        ? indent(plainText(text).replace(/^\n+/, '').trimEnd(), 4)
        : text.trim().split('\n').map(wrap).join('\n'),
    ),
  );
}

export function formatUnchecked(unchecked: Unchecked): string {
  return uncheckedBlock(unchecked, picocolors.createColors(false));
}

function uncheckedBlock(unchecked: Unchecked, colors: Colors): string {
  const { target, location, fatal } = unchecked;
  const reason = withPlace(location, reasonWithoutPlace(unchecked));
  const label = fatal ? colors.red('could not check') : colors.yellow('not checked');
  // A renderer's own words keep their layout.
  return `${colors.bold(label)} ${plainLine(target)}\n${indent(plainText(reason).trimEnd(), 2)}`;
}

function suppressionBlock({ suppressed, suppressionNotes }: Report, colors: Colors): string {
  const items = [
    ...suppressed.map(describeSuppressed),
    ...suppressionNotes.map(
      ({ status, location, message }) => `${NOTE_LABELS[status]}: ${withPlace(location, message)}`,
    ),
  ];
  if (items.length === 0) return '';
  return [colors.bold('suppressions'), ...items.map((item) => `  - ${plainLine(item)}`)].join('\n');
}

function withPlace(location: Place | undefined, text: string): string {
  return location ? `${formatPlace(location)}: ${text}` : text;
}

function wrap(text: string): string {
  const lines: string[] = [];
  // A name or command in backticks stays on one line.
  for (const word of plainLine(text).match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length + 3 <= WIDTH)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  // Wrapping can move "::" to the start of a line.
  return indent(plainText(lines.join('\n')), 2);
}

function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}
