// The objects that an audit judges, for `rwo-guard render`.
import { compare, sidesOf, uncheckedIn, type Unchecked } from '../compare/index.js';
import { setUp, type CheckRequest } from '../config/index.js';
import { spellUnknowns } from '../kubernetes/index.js';
import { renderCacheFor } from '../render/index.js';
import { isObject, type Json, type JsonObject } from '../yaml/index.js';
import { markAccepted } from './accepted-unchecked.js';
import type { RenderedTarget } from './report.js';
import { objectsAskedFor } from './workloads.js';

const MASK = '***';
const SECRET_FIELDS = ['data', 'stringData'];
/** kubectl keeps a copy of the whole object here, values included. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

export async function renderTargets(
  request: CheckRequest,
): Promise<{ targets: RenderedTarget[]; unchecked: Unchecked[] }> {
  const setup = await setUp(request);
  const comparison = await compare(await sidesOf(setup, [], await renderCacheFor(setup)));
  const targets = comparison.targets
    .filter(({ rendered }) => rendered)
    .toSorted((a, b) => a.target.id.localeCompare(b.target.id, 'en'))
    .map((compared) => ({
      target: spellUnknowns(compared.target.id),
      namespace: compared.target.namespace && spellUnknowns(compared.target.namespace),
      objects: objectsAskedFor(request, compared).map(({ body }) => shownObject(body)),
    }));
  return { targets, unchecked: markAccepted(setup, await uncheckedIn(comparison)) };
}

/** A Secret may also lie inside another object, such as among a release's values. */
function shownObject(object: JsonObject, isInSecret = false): JsonObject {
  const isSecret = object.kind === 'Secret';
  const entries = Object.entries(object).map(([key, value = null]): [string, Json] => {
    const isHidden = (isSecret && SECRET_FIELDS.includes(key)) || (isInSecret && key === LAST_APPLIED);
    return [spellUnknowns(key), isHidden ? masked(value) : shownValue(value, isSecret || isInSecret)];
  });
  return Object.fromEntries(entries);
}

function shownValue(value: Json, isInSecret: boolean): Json {
  if (typeof value === 'string') return spellUnknowns(value);
  if (Array.isArray(value)) return value.map((item) => shownValue(item, isInSecret));
  return isObject(value) ? shownObject(value, isInSecret) : value;
}

function masked(value: Json): Json {
  if (value === null) return null;
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, MASK])) : MASK;
}
