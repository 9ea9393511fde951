// Finds a key that was meant as the strategy. Its author believes that the hazard is dealt with.
import { findObject, kindOf, type Manifest } from '../kubernetes/index.js';
import { releaseOf } from '../render/index.js';
import { formatPath, objectAt, startsWith, valueAt, type Json, type Path } from '../yaml/index.js';
import type { Goal } from './proof/index.js';
import type { FixContext } from './search/trial.js';

const STRATEGY_KEY =
  /^((update|deployment|rollout|rollingUpdate)?_?strategy_?(type)?|rollingUpdate|maxSurge|maxUnavailable)$/i;
const STRATEGY_REMEDIES: readonly string[] = ['recreate', 'zero-surge'];

/** A sentence about such a key, in the workload or in its release's values. */
export async function misplacedKeyOf(
  { target, finding, remedy }: Goal,
  context: FixContext,
): Promise<string | undefined> {
  if (!STRATEGY_REMEDIES.includes(remedy.kind)) return undefined;
  const judged = await context.evaluator.judged(target);
  const object = judged && findObject(judged.objects, finding.workload);
  if (!object) return undefined;
  const field = misplacedField(object);
  if (field) {
    const right = formatPath(kindOf(object).strategy.path);
    return `\`${formatPath(field)}\` has no effect on a ${object.kind}, whose strategy is \`${right}\`.`;
  }
  const recipe = releaseOf(judged.target);
  const key =
    recipe && (await (await import('./helm/keys/unread.js')).unreadStrategyKey(recipe, object, context));
  return key && `The values set \`${formatPath(key)}\`, which the chart does not seem to read.`;
}

function misplacedField(object: Manifest): Path | undefined {
  const kind = kindOf(object);
  const { path, limitsPath } = kind.strategy;
  const template = kind.templatePath(object) ?? [];
  const known = [limitsPath, [...limitsPath, 'maxSurge'], [...limitsPath, 'maxUnavailable']];
  const isMeant = (key: string, value: Json | undefined): boolean =>
    STRATEGY_KEY.test(key) ? value != null && JSON.stringify(value) !== '{}' : value === 'Recreate';
  return [[], ['spec'], path, template, [...template, 'spec']]
    .flatMap((parent) => Object.keys(objectAt(object.body, ...parent) ?? {}).map((key) => [...parent, key]))
    .filter((field) => ![...known, [...path, 'type']].some((each) => startsWith(each, field)))
    .find((field) => isMeant(String(field.at(-1)), valueAt(object.body, field)));
}
