import {
  claimTemplatesOf,
  commandOf,
  imagesOf,
  keyOf,
  mountsIn,
  refOf,
  serversOf,
  type ClaimUser,
  type DataPair,
  type Plan,
  type Server,
} from '../../kubernetes/index.js';
import { severityTable } from '../manual.js';
import type { Rule } from '../rule.js';
import { describeClaims, keeperOf } from '../shared/claim-loss.js';
import { eachDataPair, eachWorkload, type DataProblem } from '../shared/each.js';
import {
  descriptionOf,
  isNewWork,
  isOfClaim,
  isScaledToZero,
  isService,
  stoppedDoubt,
  writersIn,
} from '../shared/kept-claim.js';
import { named } from '../shared/wording.js';
import { folderLoss, mountLoss, type Loss } from './loss.js';
import { missedClaim } from './missed-claim.js';

const MOVES_FILES = /\b(mv|cp|rsync|tar|ln|rclone)\s|\.sh\b|migrat|upgrad|restore/i;
const PREPARES_ONLY = /\b(chown|chmod|mkdir|sysctl|sleep|nc|echo)\s/;

export const dataUnmounted: Rule = {
  summary: 'The claim survives, but the app no longer sees its data.',
  manual: [
    'The same path now shows an empty folder of the claim, so MySQL makes a new database:',
    { diff: ' - name: data\n   mountPath: /var/lib/mysql\n+  subPath: mysql' },
    'Keep the mount as it was, or move the files before the app starts:',
    { diff: ' - name: data\n   mountPath: /var/lib/mysql\n-  subPath: mysql' },
    severityTable(
      [
        'error',
        "The mount is gone or is an `emptyDir`, the `subPath` changes, or a known engine's data folder now lies elsewhere.",
      ],
      [
        'warning',
        'A new init container or command may move the data, the new volume may hold it, or another app still writes to the claim. Or a known engine mounts a claim that its data folder misses.',
      ],
      ['notice', 'The data folder missed the claim before the change too.'],
    ),
    'For a known engine, `subPath`, the mount path and a variable such as `PGDATA` count together, so two spellings of one folder are the same. For any other image, a new `mountPath` alone is taken to follow the app. Nothing is reported for a Job, for a mount that only reads, for a Redis or Valkey that saves nothing, or if another workload takes the claim over.',
  ],
  yieldsTo: [
    // The API server refuses to take a claim template away, so the old pods stay.
    { rule: 'claim-rejected', from: ['template-removed'] },
    ...['lost', 'template-removed'].map((variant) => ({ variant, from: ['missed-claim'] })),
    ...['data-incompatible', 'claim-deleted', 'claim-replaced'].map((rule) => ({
      rule,
      from: ['missed-claim'],
    })),
  ],
  check: (plan) => [...eachDataPair(checkPair)(plan), ...eachWorkload(missedClaim)(plan)],
};

function checkPair(pair: DataPair, plan: Plan): DataProblem | undefined {
  const { user, app, deletion, otherUsers } = pair;
  if (!user || deletion || user.mount.use !== 'write' || !isService(user)) return undefined;
  if (!('user' in app) || !isService(app.user)) return undefined;
  const loss = lossOf({ ...pair, user }, plan);
  if (!loss || holdsOnlyCache(user, plan)) return undefined;
  const sharers = otherUsers.filter((other) => isService(other) && other.mount.use === 'write');
  if (loss.isGone && sharers.some(({ isNew }) => isNew)) return undefined;

  const doubt = loss.doubt ?? doubtAbout(loss, { ...pair, user }, sharers, plan) ?? stoppedDoubt(user);
  const trigger = { object: refOf(app.user.object), ...loss.trigger };
  const isRefused =
    app.type === 'no-claim' &&
    pair.declaration?.source === user.object &&
    keyOf(user.object) === keyOf(app.user.object);
  return {
    variant: isRefused ? 'template-removed' : 'lost',
    status: isScaledToZero(app.user) ? 'introduced' : 'set-off',
    doubt,
    headline: `${named(app.user.object)} ${doubt ? 'may' : 'will'} start without its data`,
    trigger,
    subject: trigger,
    cause: (data) => [loss.cause, `the data stays in ${describeClaims(data)}, where the app no longer looks`],
    details: [pair.upgrade && `this comes with ${pair.upgrade}`],
    advice: loss.advice,
  };
}

function lossOf(pair: DataPair & { user: ClaimUser }, plan: Plan): Loss | undefined {
  const { user, app } = pair;
  if (app.type === 'no-claim')
    return isSameAppWithoutClaim(user, app.user) ? mountLoss(user, app.user, app.volume) : undefined;
  const keeper = keeperOf(pair);
  return keeper && folderLoss(user, keeper, plan);
}

/** Not a StatefulSet that only has fewer pods, nor another program that arrives as this one leaves. */
function isSameAppWithoutClaim(
  { object: old, mount }: ClaimUser,
  { object }: Pick<ClaimUser, 'object'>,
): boolean {
  if (claimTemplatesOf(object).some(({ name }) => name === mount.alias)) return false;
  return old.name === object.name || imagesOf(old).some((image) => imagesOf(object).includes(image));
}

function doubtAbout(
  loss: Loss,
  pair: DataPair & { user: ClaimUser },
  sharers: readonly ClaimUser[],
  plan: Plan,
): string | undefined {
  const { user, app, otherUsers } = pair;
  if (app.type === 'no-claim' && app.unseen)
    return `\`${app.unseen.target}\` could not be rendered, and may take the claim over`;
  const [sharer] = sharers;
  if (loss.isGone && sharer && serversOn(user, plan).length === 0)
    return `${named(sharer.object)} still writes to the claim, so the data may be that app's`;
  const keeper = keeperOf(pair);
  if (!keeper) return undefined;

  const moves = writersIn(keeper).some((container) => {
    const description = descriptionOf(container);
    const isUnknownInit = container.isInit && !PREPARES_ONLY.test(description);
    return (
      isNewWork(container, user) &&
      (isUnknownInit || MOVES_FILES.test(container.isInit ? description : commandOf(container)))
    );
  });
  if (moves) return 'a new init container or command may move the data';
  const job = otherUsers.find((other) => other.isNew && !isService(other) && other.mount.use === 'write');
  return job && `the new ${named(job.object)} may move the data`;
}

/** The servers whose data folder is on the claim. */
function serversOn(user: ClaimUser, { change }: Plan): Server[] {
  const servers = serversOf(user.object, user.set.objects, change.settings.images);
  return servers.filter(({ storage }) => isOfClaim(storage?.mount, user));
}

/** Whether all that the app writes to is the data folder of a server that saves nothing. */
function holdsOnlyCache(user: ClaimUser, plan: Plan): boolean {
  const caches = serversOn(user, plan).filter(({ savesNothing }) => savesNothing);
  const written = writersIn(user)
    .filter(({ isInit }) => !isInit)
    .flatMap(mountsIn)
    .filter((mount) => isOfClaim(mount, user) && !mount.isReadOnly);
  return caches.length > 0 && caches.length === written.length;
}
