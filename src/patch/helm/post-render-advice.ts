import { findObject } from '../../kubernetes/index.js';
import { postRender, RenderError, type HelmRecipe } from '../../render/index.js';
import { applyOperations, blockText, type JsonObject } from '../../yaml/index.js';
import { differingLeaves } from '../differences.js';
import { fieldOf } from '../fields.js';
import { newPatches } from '../kustomize/new-patch.js';
import type { Failure, Outcome } from '../proof.js';
import type { Wish } from '../trial.js';

/** For someone else's chart in which no key works: a kustomize patch for its output, if kustomize confirms it. */
export async function postRenderAdvice(
  wish: Wish,
  { chart }: HelmRecipe,
  tried: readonly Outcome[],
): Promise<Failure> {
  const { object, operations } = wish;
  const field = String(fieldOf(operations[0]?.path ?? []).at(-1));
  const owner = 'name' in chart ? `the chart \`${chart.name}\`` : 'a dependency of this chart';
  const failures = tried.filter((outcome) => outcome.verdict !== 'proven');
  const telling =
    failures.find(({ verdict }) => verdict === 'harmful') ??
    failures.find(({ verdict }) => verdict !== 'inert');
  const keys = telling
    ? `has values for this ${field}, but ${telling.reason}`
    : failures.length > 0
      ? `renders the same ${field} with each values key that was tried`
      : `has no values key that is seen to set this ${field}`;
  const reason = `${owner} ${keys}, and its templates are not in this repository`;
  const [patch] = newPatches(object, operations, [object.name], []);
  const instead =
    patch && (await works(patch, wish))
      ? `Ask its maintainers for a key that works, and meanwhile pass Helm's output through kustomize as a post-renderer, with:\n\n\`\`\`yaml\n${blockText({ patches: [patch] }, 0)}\`\`\``
      : 'Ask its maintainers for a key that works.';
  return { verdict: 'unwritable', reason, instead };
}

async function works(patch: JsonObject, { object, operations, target }: Wish): Promise<boolean> {
  try {
    const patched = findObject(await postRender([object], { patches: [patch] }, target.namespace), object);
    return differingLeaves(patched?.body, applyOperations(object.body, operations)).length === 0;
  } catch (error) {
    if (error instanceof RenderError) return false;
    throw error;
  }
}
