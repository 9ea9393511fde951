import picocolors from 'picocolors';
import type { FailOn, Finding, Hint, JudgedWorkload, Report } from '../check/index.js';
import { groupBy, type Group } from '../collections/index.js';
import type { Unchecked } from '../compare/index.js';
import { named } from '../rules/index.js';
import { formatPlace, type Place } from '../system/index.js';
import { acceptanceText } from './acceptance.js';
import { commandLine, commandNeeds, type Invocation } from './commands.js';
import { explanationOf, shownTrigger } from './explanation.js';
import { groupAlike, groupBySteps, combinedSteps } from './findings.js';
import { paragraphs, splitAtFences } from './markup.js';
import { plainLine, plainText } from './plain-text.js';
import {
  andMore,
  conclusionOf,
  count,
  deletionNote,
  describeAcceptance,
  describePlace,
  describeStorage,
  describeSuppressed,
  describeVerdict,
  NOTE_LABELS,
  pasteWarning,
  patchLines,
  reasonWithoutPlace,
  subjectOf,
} from './wording.js';

export interface TextOptions {
  /** Also shows what a comment folds away. */
  readonly verbose?: boolean;
  /** Absent where `fix` cannot make the patches. */
  readonly invocation?: Invocation;
}

type Colors = ReturnType<typeof picocolors.createColors>;

const WIDTH = 100;
const MAX_NAMED_FILES = 3;
const SEVERITY_COLORS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;
const OUTCOME_COLORS = { unchecked: 'red', failed: 'red', warned: 'yellow', clean: 'green' } as const;

export function formatText(
  report: Report,
  failOn: FailOn,
  color: boolean,
  options: TextOptions = {},
): string {
  const { verbose = false, invocation } = options;
  const colors = picocolors.createColors(color);
  const printedPatches = new Set<string>();
  const { outcome, headline, scope } = conclusionOf(report, failOn);
  const blocks = [
    report.mode === 'audit' && workloadBlock(report.workloads, colors),
    ...groupAlike(report.findings).flatMap((group) => [
      findingHeading(group, colors),
      explanationBlock(group, verbose, colors),
      firstPatchBlock(group, printedPatches, verbose, colors),
      stepsBlock(group, colors),
      textBlock(acceptanceText(group)),
    ]),
    ...report.unchecked.map((unchecked) => uncheckedBlock(unchecked, colors)),
    suppressionBlock(report, colors),
    ...report.hints.map((hint) => hintBlock(hint, colors)),
    invocation &&
      (report.patch !== '' || report.findings.some(({ patchWithheld }) => patchWithheld)) &&
      plainLine(
        `To apply the patches, run \`${commandLine('fix', invocation)}\`${commandNeeds(invocation)}.`,
      ),
    `${colors.bold(colors[OUTCOME_COLORS[outcome]](`${headline}.`))} ${scope}`,
  ];
  return `${paragraphs(...blocks)}\n`;
}

function findingHeading(group: Group<Finding>, colors: Colors): string {
  const [{ severity, rule, target }] = group;
  const targets = new Set(group.map((finding) => finding.target)).size;
  const where = targets > 1 ? count(targets, 'target') : plainLine(target);
  const places = groupBy(group, ({ location }) => describePlace(location)).flatMap((here) => {
    const [{ location, excerpt }] = here;
    const line = location.deleted?.line ?? location.line;
    const name = (each: Finding): string => named(each.workload) + (targets > 1 ? ` in ${each.target}` : '');
    const affected = group.length > 1 ? here.map(name) : [];
    return [
      `  ${colors.dim('at')} ${plainLine(describePlace(location))}${deletionNote(location)}`,
      ...(excerpt?.trim() ? [`  ${colors.dim(`${line} |`)} ${plainLine(excerpt)}`] : []),
      ...affected.map((text) => `    - ${plainLine(text)}`),
    ];
  });
  const title = `${colors.bold(colors[SEVERITY_COLORS[severity]](severity))} ${colors.bold(rule)} in ${where}`;
  return [title, ...places].join('\n');
}

function explanationBlock(group: Group<Finding>, verbose: boolean, colors: Colors): string {
  const [first] = group;
  const [patch] = first.fixes;
  const trigger = shownTrigger(first);
  // Advice that has no patch is the only way out, so none of it is held back.
  const { cause, fix, details } = explanationOf(
    group,
    patch,
    patch || first.severity === 'notice' ? undefined : Infinity,
  );
  return paragraphs(
    colors.bold(wrap(`${first.parts.headline}${trigger === undefined ? '' : ` (${trigger})`}`)),
    wrap(cause),
    fix && textBlock(`Fix: ${fix}`),
    verbose && textBlock(details),
  );
}

/** The first patch. The others are named. */
function firstPatchBlock(
  group: Group<Finding>,
  printed: Set<string>,
  verbose: boolean,
  colors: Colors,
): string {
  const [first, ...alternatives] = group[0].fixes;
  if (!first) return '';
  const isRepeat = printed.has(first.patch);
  printed.add(first.patch);
  const files = new Set(
    group.flatMap(({ fixes: [fix] }) => (fix && !printed.has(fix.patch) ? fix.location.file : [])),
  );
  const shown = [...files].slice(0, MAX_NAMED_FILES);
  const others = [
    files.size > 0 && `the same for ${shown.join(', ')}${andMore(files.size - shown.length)}`,
    ...alternatives.map(({ title }) => `"${title}"`),
  ].filter(Boolean);
  const pointers = [
    others.length > 0 && `Other patches, in --format json: ${others.join('; ')}.`,
    !verbose && group[0].advice !== undefined && 'More advice with --verbose.',
  ].filter(Boolean);
  // The diff is not indented, so that it can be pasted into `git apply`.
  return paragraphs(
    isRepeat
      ? wrap(`The patch for ${first.location.file}, above, does this too.`)
      : colorDiff(first.patch, colors),
    !isRepeat && wrap(pasteWarning(first.patch)),
    pointers.length > 0 && colors.dim(wrap(pointers.join(' '))),
  );
}

function stepsBlock(group: Group<Finding>, colors: Colors): string {
  const alike = groupBySteps(group);
  const lists = alike.map((findings) => {
    const title = alike.length > 1 ? `Steps for ${subjectOf(findings)}:` : 'Steps:';
    const items = combinedSteps(findings).map(({ text, command, patch }, index) =>
      paragraphs(
        textBlock(`${index + 1}. ${text}`),
        patch && colorDiff(patch, colors),
        command && indent(plainText(command), 5),
      ),
    );
    return paragraphs(colors.bold(wrap(title)), ...items);
  });
  return paragraphs(...lists);
}

function workloadBlock(workloads: readonly JudgedWorkload[], colors: Colors): string {
  const blocks = groupBy(workloads, ({ target }) => target).map((group) => {
    const lines = group.flatMap((each) => [
      `  ${plainLine(`${named(each.workload)}${each.strategy ? ` (${each.strategy})` : ''} mounts ${describeStorage(each)}`)}`,
      `    ${colors[each.safeBecause ? 'green' : 'yellow'](plainLine(describeVerdict(each)))}`,
    ]);
    return [`${colors.bold('workloads')} in ${plainLine(group[0].target)}`, ...lines].join('\n');
  });
  return paragraphs(...blocks);
}

function hintBlock({ target, location, message }: Hint, colors: Colors): string {
  return `${colors.bold(colors.cyan('hint'))} for ${plainLine(target)}\n${wrap(withPlace(location, message))}`;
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

/** Paragraphs, which are wrapped, and fenced blocks, which keep their layout. */
function textBlock(content: string): string {
  return paragraphs(
    ...splitAtFences(content).map(({ text, isCode, language }) =>
      isCode
        ? indent(plainText(text).replace(/^\n+/, '').trimEnd(), language === 'diff' ? 0 : 4)
        : text.trim().split('\n').map(wrap).join('\n'),
    ),
  );
}

export function formatUnchecked(unchecked: Unchecked): string {
  return uncheckedBlock(unchecked, picocolors.createColors(false));
}

function uncheckedBlock(unchecked: Unchecked, colors: Colors): string {
  const { target, location, fatal, accepted } = unchecked;
  const isTarget = location && formatPlace(location) === target;
  const reason = withPlace(isTarget ? undefined : location, reasonWithoutPlace(unchecked));
  const label = fatal ? colors.red('could not check') : colors.yellow('not checked');
  // A renderer's own words keep their layout.
  const lines = [`${colors.bold(label)} ${plainLine(target)}`, indent(plainText(reason).trimEnd(), 2)];
  return [...lines, ...(accepted ? [wrap(describeAcceptance(accepted))] : [])].join('\n');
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
