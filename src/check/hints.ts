// Where CI seems to set an image, and `rollsWhen` is missing.
import { groupBy, groupPairs } from '../collections/index.js';
import type { ComparedTarget } from '../compare/index.js';
import { configuredPath, type Setup } from '../config/index.js';
import { containersOf, keyOf, spellUnknowns, templateOf, type Manifest } from '../kubernetes/index.js';
import { deploymentOf } from '../render/index.js';
import { isWithin } from '../repo/index.js';
import { named, type RuleFinding } from '../rules/index.js';
import { lineOf, stringAt } from '../yaml/index.js';
import type { Evaluation } from './evaluate.js';
import type { Hint } from './report.js';

/** A key of Helm's `--set` that holds an image or its version. */
const IMAGE_KEY = /(^|\.)(image|tag|digest|\w*[a-z_](Image|Tag|Digest)|image_?(tag|digest))$/;
/** A variable, a token in capitals, or a word that stands for a tag. `latest` is usually meant as it is. */
const PLACEHOLDER =
  /[$<{%]|__\w+__|(^|[:/])[A-Z][A-Z_-]{2,}(:|$)|(^|[:/])(placeholder|(replace|change)[-_]?me|(set|replaced|overridden)[-_]by[-_]\w+|tbd|dummy)(:|$)|:(tag|v?0\.0\.0)$/;

/** One hint for each target whose image seems to come from CI, unless it was judged and can roll safely, or its pipeline was read. */
export function rollsWhenHints(setup: Setup, evaluation?: Evaluation): Hint[] {
  const judged = evaluation?.comparison.targets ?? [];
  const findings = groupPairs(
    (evaluation?.findings ?? []).filter(({ data }) => !data).map((finding) => [finding.target, finding]),
  );
  const isSafe = (path: string): boolean => {
    const atPath = judged.filter(({ target }) => target.path === path);
    return (
      atPath.length > 0 &&
      atPath.every(({ target, update }) => update.change.rolls !== undefined || !findings.has(target.id))
    );
  };
  const hints = [
    ...imageSettings(setup).filter(({ target }) => !isSafe(target)),
    ...judged.flatMap((compared) => placeholderImage(compared, findings.get(compared.target.id) ?? [])),
  ];
  return groupBy(hints, ({ target }) => target).map(([hint]) => ({
    ...hint,
    message: `${hint.message} If CI sets the image, a change to its source code starts a rollout that is not checked. List those files under \`rollsWhen\` in this target's entry in ${setup.configFile.file}, or write \`rollsWhen: []\`.`,
  }));
}

function imageSettings({ configFile: { config, file, text }, options, paths }: Setup): Hint[] {
  const entries = config.targets ?? [];
  const configured = entries.flatMap((entry, index): Hint[] => {
    const target = configuredPath(entry);
    const key = Object.keys(entry.set ?? {}).find((name) => IMAGE_KEY.test(name));
    const isAsked = paths.length === 0 || paths.some((path) => isWithin(target, path));
    if (key === undefined || entry.rollsWhen || !isAsked) return [];
    const location = { file, line: lineOf(text, 0, ['targets', index, 'set', key]) };
    return [{ target, message: `\`set\` gives \`${key}\`.`, location }];
  });
  const flagged = (options.set ?? [])
    .flatMap((setting) => setting.match(/(?<=^|,)[\w.-]+(?==)/g) ?? [])
    .find((key) => IMAGE_KEY.test(key));
  const [target = '.'] = paths;
  const isCovered = entries.some((entry) => entry.rollsWhen && isWithin(configuredPath(entry), target));
  if (flagged === undefined || isCovered) return configured;
  return [...configured, { target, message: `\`set\` gives \`${flagged}\`.` }];
}

/** Flux and Argo CD deploy what is committed, so their variables do not come from CI. */
function placeholderImage(
  { target, objects, update }: ComparedTarget,
  findings: readonly RuleFinding[],
): Hint[] {
  if (update.change.rolls !== undefined || deploymentOf(target)) return [];
  const atRisk = new Set(findings.map(({ workload }) => keyOf(workload)));
  const hasPlaceholder = (object: Manifest): boolean =>
    containersOf(templateOf(object)?.body.spec).some((container) =>
      PLACEHOLDER.test(spellUnknowns(stringAt(container, 'image') ?? '')),
    );
  const workload = objects.find((object) => atRisk.has(keyOf(object)) && hasPlaceholder(object));
  if (!workload) return [];
  const message = spellUnknowns(`The image of ${named(workload)} looks like a placeholder.`);
  return [{ target: target.path, message, location: workload.origin && { file: workload.origin.file } }];
}
