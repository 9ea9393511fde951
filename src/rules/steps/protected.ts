// The steps that keep a claim which a change would delete: its protection is deployed first.
import {
  CLAIM_KIND,
  keyOf,
  protectionFor,
  type DataPair,
  type Plan,
  type Protection,
} from '../../kubernetes/index.js';
import { shellCommand } from '../command.js';
import type { Instruction, Problem, Remedy } from '../rule.js';
import { keepClaim, pairsOfWorkload } from '../shared/claim-loss.js';
import { claimResource, kubectl, script } from './kubectl.js';

/** The first pull request. Undefined if nothing in the base can stop the deletion. */
function protect(data: readonly DataPair[]): Instruction | undefined {
  const found = data
    .map(({ deletion }) => deletion && protectionFor(deletion))
    .filter((each) => each !== undefined);
  const protections = [...new Map(found.map((each) => [keyOf(each.object), each])).values()];
  const [first] = protections;
  if (!first || found.length < data.length) return undefined;
  const { object, path, value } = first;
  const where = object.kind === CLAIM_KIND ? 'the claim' : `${object.kind} \`${object.name}\``;
  return {
    text: `Merge this protection first: \`${String(path.at(-1))}: ${value}\` on ${where}. It is live once the \`kubectl\` command below prints it.`,
    command: script(protections.map(showLive)),
  };
}

function showLive({ object, path, value }: Protection): string {
  const field = path.map((key) => `.${String(key).replaceAll('.', '\\.')}`).join('');
  return `${kubectl('get', object, '-o', `jsonpath={${field}}`)} | ${shellCommand('grep', '-Fe', value)}`;
}

/** For all the claims of this pair's workload that are deleted alike. */
export function stepsToKeepClaim(pair: DataPair, plan: Plan): Instruction[] | undefined {
  const { app, claim } = pair;
  const data = pairsOfWorkload(pair, plan).filter((other) => other.deletion && other.app.type === app.type);
  const first = protect(data);
  // A refused edit needs undoing, and a folder that nothing deploys needs deploying. The advice says so.
  const [root] = pair.deletion ?? [];
  if (!first || root?.undeployed || root?.action === 'refused') return undefined;
  if (app.type === 'other-claim' || app.type === 'no-claim')
    return [first, { text: `Then rebase this one, and have the app mount \`${claim.name}\` again.` }];
  return [first, ...adopt(data), { text: 'Then rebase and merge this one.' }];
}

/** The remedy to try once a claim is protected, for an app that has let go of it. */
export function mountAgain({ data }: Problem): Remedy[] {
  // One setting names one claim.
  const [pair, ...others] = data ?? [];
  if (!pair || others.length > 0) return [];
  const { app } = pair;
  if (app.type !== 'no-claim' || !app.volume) return keepClaim(pair);
  return [{ kind: 'keep-claim', title: '', cost: '', changes: [], target: app.user.set.target, keeps: pair }];
}

/** The steps, with a proven protection. `setting` is the title of the proven edit that then mounts the claim again. */
export function withProtection({ data, steps }: Problem, patch: string, setting?: string): Problem['steps'] {
  const first = data && protect(data);
  if (!first) return steps;
  const proven = {
    ...first,
    text: `${first.text} \`rwo-guard fix --protect BRANCH\` writes the patch.`,
    patch,
  };
  if (setting === undefined) return steps?.map((step) => (step.text === first.text ? proven : step));
  // That keeps the volume without an outage, so it goes before moving the data.
  return [proven, { text: `Then rebase this one, and ${setting.replace(/^Set/, 'set')}.` }];
}

/** Helm refuses to install over an object that names another release, unless it is told to take it. */
function adopt(data: readonly DataPair[]): Instruction[] {
  const commands: string[] = [];
  for (const { claim, deletion, app, redeclared } of data) {
    const last = deletion?.at(-1);
    const next = last?.otherOwner ?? (app.type === 'still-mounts' ? app.user.set : undefined);
    const release = redeclared?.source.kind === CLAIM_KIND ? next?.release : undefined;
    if (
      !release ||
      (release.name === last?.set.release?.name && release.namespace === last.set.release.namespace)
    )
      continue;
    const marks = [
      `meta.helm.sh/release-name=${release.name}`,
      `meta.helm.sh/release-namespace=${release.namespace}`,
    ];
    commands.push(
      kubectl('annotate', claimResource(claim), '--overwrite', ...marks),
      kubectl('label', claimResource(claim), '--overwrite', 'app.kubernetes.io/managed-by=Helm'),
    );
  }
  return commands.length > 0
    ? [{ text: 'Hand the claim to the new release.', command: script(commands) }]
    : [];
}
