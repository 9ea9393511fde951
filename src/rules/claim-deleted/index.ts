import {
  certaintyOf,
  definesSnapshots,
  refOf,
  type DataPair,
  type Deletion,
  type Plan,
} from '../../kubernetes/index.js';
import type { Clause, Rule, Trigger } from '../rule.js';
import {
  affected,
  isCloneOf,
  isRestored,
  isSurelyDeleted,
  keepClaim,
  pairsOfWorkload,
  replacementName,
  replacementTrigger,
  runsOnce,
  startsEmpty,
} from '../shared/claim-loss.js';
import { eachDataPair, type DataProblem } from '../shared/each.js';
import { listed, named } from '../shared/wording.js';
import { stepsToKeepClaim } from '../steps/protected.js';
import { stepsToNewClaim } from '../steps/renamed.js';
import { MANUAL } from './manual.js';
import { adviceFor, describeCertainty, describeDeletion, describeSteps, rootTrigger } from './wording.js';

export const claimDeleted: Rule = {
  summary: 'The change makes Helm, Flux, Argo CD, an operator or Kubernetes itself delete a claim.',
  manual: MANUAL,
  check: eachDataPair(checkPair),
};

/** What the deletion means for the app. */
interface Consequence {
  /** Follows the name of the workload. Absent if the app does not live on. */
  readonly headline?: string;
  readonly effect?: Clause;
  /** Why it is no error. */
  readonly mitigation?: Clause;
  /** The pod cannot start, whatever becomes of the volume. */
  readonly hangs?: boolean;
}

function checkPair(pair: DataPair, plan: Plan): DataProblem | undefined {
  const { deletion, reclaim, app, redeclared } = pair;
  // `claim-rejected` and `update-rejected` name the forced edit of a claim or a StatefulSet, and what goes with it.
  if (!deletion || (deletion[0].action === 'force' && !pair.declaration?.source.madeBy)) return undefined;
  if (pair.declaration && definesSnapshots(pair.declaration.source)) return snapshotsDeleted(pair, deletion);
  const isRetained = reclaim.policy === 'Retain';
  const isUnwanted = ['gone', 'unused'].includes(app.type)
    ? !redeclared
    : app.type === 'no-claim' && !app.volume;
  if (isRetained && isUnwanted) return undefined;
  // A Job's scratch claim is made a hook so that each run gets a new one.
  const user = 'user' in app ? app.user : pair.user;
  if (deletion[0].action === 'hook' && user && runsOnce(user)) return undefined;

  const { headline, effect, mitigation, hangs } = consequenceOf(pair);
  const isCertain = certaintyOf(deletion) === 'certain';
  const keepsData = keepsVolume(pair);
  const isMild = mitigation || (keepsData && !hangs);
  const { doubt, odds } = certaintyWords(pair, deletion);
  const subject = named(affected(pair));
  const trigger = triggerOf(pair, rootTrigger(deletion));
  const moving = stepsToNewClaim(pair, plan);
  return {
    variant: deletion[0].action === 'refused' ? 'reinstalled' : undefined,
    status: 'set-off',
    doubt,
    atMost: isMild ? 'warning' : 'error',
    headline:
      upgradeHeadline(pair, plan, isCertain) ??
      (headline
        ? `${subject} ${isCertain ? 'will' : 'can'} ${headline}`
        : `${pair.user ? `${keepsData ? 'A claim' : 'The data'} of ${subject}` : subject} ${isCertain ? 'will' : 'may'} be deleted`),
    trigger,
    subject: 'user' in app ? { object: app.user.object, path: [] } : trigger,
    cause: (data) => [describeDeletion(deletion, data), describeReclaim(pair, data.length > 1)],
    details: [
      ...describeSteps(deletion),
      odds,
      effect,
      mitigation && `this is only a warning: ${mitigation}`,
    ],
    remedies: keepClaim(pair),
    advice: adviceFor(pair, deletion, moving !== undefined),
    steps: moving ?? stepsToKeepClaim(pair, plan),
  };
}

function snapshotsDeleted(pair: DataPair, deletion: Deletion): DataProblem {
  const trigger = rootTrigger(deletion);
  const { doubt, odds } = certaintyWords(pair, deletion);
  return {
    status: 'set-off',
    doubt,
    rootCause: `snapshots of ${pair.set.root} ${pair.set.destination}`,
    headline: `every volume snapshot in the cluster ${certaintyOf(deletion) === 'certain' ? 'will' : 'may'} be deleted`,
    trigger,
    subject: trigger,
    cause: [
      describeDeletion(deletion, [pair]),
      'Kubernetes deletes every object of a kind with its definition',
    ],
    details: [...describeSteps(deletion), odds],
    advice: adviceFor(pair, deletion),
  };
}

/** A deletion that waits for a person, or rests on an unknown, is in doubt. A race is not. */
function certaintyWords(pair: DataPair, deletion: Deletion): { doubt?: string; odds?: string } {
  const words = describeCertainty(deletion);
  return isSurelyDeleted(pair) ? { odds: words } : { doubt: words };
}

/** Nobody wrote this deletion, so the version is what a reviewer needs first. */
function upgradeHeadline(pair: DataPair, plan: Plan, isCertain: boolean): string | undefined {
  if (pair.upgrade === undefined) return undefined;
  const dropped = pairsOfWorkload(pair, plan).filter(({ deletion, upgrade }) => deletion && upgrade);
  const names = [...new Set(dropped.map(({ claim }) => `\`${claim.name}\``))];
  return `${pair.upgrade} ${isCertain ? 'deletes' : 'can delete'} ${names.length > 1 ? 'claims' : 'claim'} ${listed(names)}`;
}

function keepsVolume({ reclaim }: DataPair): boolean {
  return reclaim.policy === 'Retain' || (reclaim.isStatic && reclaim.policy === undefined);
}

function consequenceOf(pair: DataPair): Consequence {
  const { app, redeclared, deletion } = pair;
  const restored =
    'the new claim is filled from its data source, so only what was written since that copy is lost';
  const lose = keepsVolume(pair) ? 'lose its claim' : 'lose its data';
  const isRecreatedFull = isRestored({ declaration: redeclared });
  const recreated: Consequence = {
    effect: !isRecreatedFull && 'a claim of the same name is then made anew, and empty',
    mitigation: isRecreatedFull && restored,
  };
  switch (app.type) {
    case 'still-mounts':
      // The first claim of a StatefulSet counts as mounted even at a scale of 0.
      if (deletion?.[0].action === 'when-scaled' && app.user.object.kind === 'StatefulSet') return {};
      if (redeclared) return { ...recreated, headline: isRecreatedFull ? 'lose its claim' : lose };
      return {
        headline: 'lose a claim that it still mounts',
        effect: app.restarts
          ? 'the new pod then waits forever for a claim that is gone'
          : 'the claim stays Terminating while the pod runs, and is gone at its next restart',
        hangs: app.restarts,
      };
    case 'other-claim': {
      const { user } = app;
      const name = `\`${replacementName(pair, user)}\``;
      if (!user.exists && isCloneOf(pair, user))
        return {
          headline: `${lose} before it is cloned`,
          effect: `${name} stays Pending, since a claim that is being deleted cannot be cloned`,
          hangs: true,
        };
      const isEmpty = startsEmpty(pair, user);
      return {
        headline: isEmpty ? `${lose} and start empty` : 'lose its old claim',
        effect: `${named(user.object)} gets ${name} in its place${user.declaration || user.exists ? '' : ', which nothing here declares'}`,
        mitigation: isRestored(user) && restored,
      };
    }
    case 'no-claim':
      return { effect: app.volume && `the workload takes a volume of type \`${app.volume}\` in its place` };
    case 'unseen': {
      const target = `\`${app.set.target}\``;
      const effect = app.names
        ? `the values of ${target} still name the claim, but it could not be rendered to see whether it mounts it`
        : `${target} could not be rendered, so whether an app still needs the claim is not known`;
      return redeclared ? recreated : { effect };
    }
    case 'gone':
      return { effect: 'the workload goes too' };
    case 'unused':
      return redeclared ? recreated : { effect: 'no workload here mounts the claim' };
  }
}

/** What only leaves its manifests is better explained by what takes its place. */
function triggerOf(pair: DataPair, root: Trigger): Trigger {
  const { app, deletion } = pair;
  if (app.type !== 'other-claim' || deletion?.[0].edit) return root;
  return { ...root, object: refOf(root.object), summary: replacementTrigger(pair, app.user).summary };
}

function describeReclaim({ reclaim: { policy, source, isStatic } }: DataPair, isPlural: boolean): string {
  const [volume, is, goes] = isPlural ? ['the volumes', 'are', 'go'] : ['the volume', 'is', 'goes'];
  const by = source && `${source.kind} \`${source.name}\``;
  if (policy === 'Retain') return `${volume} ${is} retained by ${by ?? ''}, but must be bound again by hand`;
  if (policy === 'Delete') return `${volume} ${is} not retained: ${by ?? ''} has the reclaim policy Delete`;
  return isStatic
    ? `${volume} ${is} not described here, but probably retained, as one made by hand is by default`
    : `${volume} ${goes} too, unless the reclaim policy is Retain; nothing here says so`;
}
