// The last stage: gives each finding its line, its proven patches and its words.

import type { Location } from '../../blame/index.js';
import { cached } from '../../collections/index.js';
import { compareTarget, targetNamed, type Sides } from '../../compare/index.js';
import { knowsConfigHistory, type Acceptance, type Setup } from '../../config/index.js';
import { CLAIM_KIND, keyOf, spellUnknowns, withKey } from '../../kubernetes/index.js';
import type { FixResult, FixResults } from '../../patch/index.js';
import { deploymentOf, looseFiles } from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { withProtection, wordFinding, type RuleFinding, type Worded } from '../../rules/index.js';
import { excerptOf } from '../../secrets/index.js';
import type { Evaluation } from '../evaluate.js';
import type { Finding } from '../report.js';
import { headEvaluator } from './evaluator.js';
import { changedLineOf, rootDeletion, writtenLineOf } from './location.js';
import { protectionsFor, settingsAfter } from './protection.js';

interface Explained {
  readonly findings: Finding[];
  /** The first fix of every error and warning, proven together. */
  readonly patch: string;
  /** The head with that patch applied. */
  readonly fixed: Tree;
  /** The base with every protection that must be deployed first. */
  readonly protectedBase: Tree;
}

/** Each revert renders several targets again. Further findings about data get their line by its text. */
const MAX_BLAMED_LOSSES = 12;

/** What the experiments have found out about one finding. */
interface Details {
  readonly changedLine?: Location;
  readonly fix?: FixResult;
  readonly basePatch?: string;
  /** The edit of the head that is proven once `basePatch` is live. */
  readonly setting?: string;
}

export async function explain(evaluation: Evaluation, findings: readonly RuleFinding[]): Promise<Explained> {
  const { sides } = evaluation.comparison;
  const serious = findings.filter(({ severity }) => severity !== 'notice');
  const toFix = serious.filter(({ remedies }) => remedies.length > 0);
  const [{ results, patch, edited }, changedLines] = await Promise.all([
    fixesFor(evaluation, toFix),
    changedLinesOf(evaluation, findings),
  ]);
  const fixes = new Map(toFix.map((finding, index) => [finding, results[index]]));
  const unfixedDeletions = serious.filter(
    (finding) => rootDeletion(finding) && !fixes.get(finding)?.fixes.length,
  );
  const protections = await protectionsFor(evaluation, unfixedDeletions);
  const settings = await settingsAfter(evaluation, protections);

  const explained = findings.map((finding, index) =>
    reported(sides, finding, {
      changedLine: changedLines[index],
      fix: fixes.get(finding),
      basePatch: protections.patches.get(finding),
      setting: settings.get(finding),
    }),
  );
  return { findings: await Promise.all(explained), patch, fixed: edited, protectedBase: protections.base };
}

async function fixesFor(evaluation: Evaluation, findings: readonly RuleFinding[]): Promise<FixResults> {
  const { head, setup } = evaluation.comparison.sides;
  if (findings.length === 0) return { results: [], patch: '', edited: head.tree };
  const { findFixes } = await import('../../patch/index.js');
  return findFixes(findings, headEvaluator(evaluation), setup.suggestWithin);
}

function changedLinesOf(
  evaluation: Evaluation,
  findings: readonly RuleFinding[],
): Promise<(Location | undefined)[]> {
  const losses = findings.filter(({ data, severity }) => data && severity !== 'notice');
  const blamedLosses = new Set(losses.slice(0, MAX_BLAMED_LOSSES));
  const byCause = new Map<object | string, Promise<Location | undefined>>();
  const lines = findings.map((finding) => {
    // The claims below one removed Kustomization have one line. Those of one ApplicationSet may each have their own.
    const root = rootDeletion(finding);
    const cause =
      root && root.action !== 'not-generated' ? `${root.set.target} ${keyOf(root.object)}` : finding;
    return cached(byCause, cause, () =>
      changedLineOf(evaluation, finding, !finding.data || blamedLosses.has(finding)),
    );
  });
  return Promise.all(lines);
}

async function reported(sides: Sides, finding: RuleFinding, details: Details): Promise<Finding> {
  const { changedLine, fix, basePatch, setting } = details;
  const { rule, severity, status, inherited = false, trigger } = finding;
  const fixLine = finding.data ? undefined : fix?.fixes[0]?.location;
  const location =
    changedLine ??
    (fixLine && sides.head.tree.has(fixLine.file) ? fixLine : await writtenLineOf(sides, finding));
  const target = targetNamed(sides, finding.target);
  const steps = basePatch === undefined ? finding.steps : withProtection(finding, basePatch, setting);
  // Steps that move the data need no protection.
  const showsProtection = !steps || steps.some(({ patch }) => patch);
  return {
    rule,
    severity,
    existing: status === 'existing',
    inherited,
    ...identityOf(finding),
    path: deploymentOf(target)?.object.origin?.file ?? (await workloadFile(sides, finding)) ?? target?.path,
    ...withCause(wordFinding(finding), fix?.misplacedKey),
    trigger: trigger?.summary,
    location,
    excerpt: await excerptAt(sides, location),
    fixes: fix?.fixes ?? [],
    patchWithheld: fix?.patchWithheld,
    suggestion: fix?.suggestion,
    advice: adviceFor(finding, showsProtection ? details : { fix }),
    steps,
    upgrade: finding.data?.[0].upgrade,
    basePatch,
    acceptance: severity === 'notice' ? undefined : acceptanceOf(finding, sides.setup),
  };
}

/** What a finding is about, with unknown values spelled out. Its fingerprint is made of this. */
export function identityOf({
  target,
  workload,
  claims,
}: Pick<RuleFinding, 'target' | 'workload' | 'claims'>): Pick<Finding, 'target' | 'workload' | 'claims'> {
  return {
    target: spellUnknowns(target),
    workload: {
      kind: workload.kind,
      namespace: spellUnknowns(workload.namespace),
      name: spellUnknowns(workload.name),
    },
    claims: claims.map(spellUnknowns),
  };
}

/** In a folder of plain manifests, the one file that a finding is about. A claim's fate may span several. */
export async function workloadFile(
  sides: Sides,
  { target: id, workload, data }: RuleFinding,
): Promise<string | undefined> {
  const target = sides.head.targets.get(id);
  if (!target || data || !looseFiles(target) || deploymentOf(target)) return undefined;
  const { objects } = await compareTarget(sides, target);
  return withKey(objects, keyOf(workload)).at(-1)?.origin?.file;
}

function acceptanceOf({ rule, target, workload, claimSpellings }: RuleFinding, setup: Setup): Acceptance[] {
  const inNamespace = (name: string): string => spellUnknowns(`${workload.namespace}/${name}`);
  const claims = claimSpellings.at(-1) ?? [];
  return (claims.length > 0 ? claims.map(inNamespace) : [undefined]).map((claim) => ({
    rule,
    target: spellUnknowns(target),
    workload:
      claim === inNamespace(workload.name) && workload.kind === CLAIM_KIND
        ? undefined
        : inNamespace(workload.name),
    claim,
    once: knowsConfigHistory(setup) || undefined,
  }));
}

function adviceFor({ advice, data }: RuleFinding, { fix, basePatch }: Details): string | undefined {
  const paragraphs = [
    // The advice about a claim says to keep its name, which the patch does.
    !(data && fix?.fixes.length) && advice,
    basePatch &&
      `This is the first pull request, as a patch against the base. On a new branch from there, \`rwo-guard fix --protect\` with this branch's name writes it:\n\n\`\`\`diff\n${basePatch}\`\`\``,
    fix?.advice,
  ];
  return paragraphs.filter(Boolean).join('\n\n') || undefined;
}

/** Only the first two sentences of a cause are shown unfolded, so this one goes second. */
function withCause({ message, parts }: Worded, sentence: string | undefined): Worded {
  if (sentence === undefined) return { message, parts };
  return {
    message: `${message} ${sentence}`,
    parts: { ...parts, cause: parts.cause.toSpliced(1, 0, sentence) },
  };
}

async function excerptAt(
  { base, head }: Sides,
  { file, line, deleted }: Location,
): Promise<string | undefined> {
  const side = deleted ? base : head;
  const textFile = await side?.tree.textFile(file).catch(() => undefined);
  return textFile && excerptOf(textFile.lines, (deleted?.line ?? line) - 1);
}
