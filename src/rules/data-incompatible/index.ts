import {
  imageOf,
  incompatibilityOf,
  parseImage,
  refOf,
  type ClaimUser,
  type DataPair,
  type Incompatibility,
  type Plan,
  type Server,
} from '../../kubernetes/index.js';
import { severityTable } from '../manual.js';
import type { FieldChange, Remedy, Rule } from '../rule.js';
import { describeClaims, keeperOf } from '../shared/claim-loss.js';
import { eachDataPair, type DataProblem } from '../shared/each.js';
import {
  followsVersion,
  isOfClaim,
  isScaledToZero,
  isService,
  serverChanges,
  stoppedDoubt,
  type ServerChange,
} from '../shared/kept-claim.js';
import { named } from '../shared/wording.js';
import { conversionOf } from './conversion.js';
import { upgradeSteps } from './steps.js';

export const dataIncompatible: Rule = {
  summary: 'The new image cannot open the data that the old one wrote.',
  manual: [
    'Postgres opens only data of its own major version, so the new pod crashes:',
    { diff: '-image: postgres:16.4\n+image: postgres:17.2' },
    "Stay on the old major version until you have converted the data. The patch pins the old image, and the finding's steps give the engine's own upgrade path:",
    { diff: '-image: postgres:17.2\n+image: postgres:16.6' },
    severityTable(
      ['error', 'The engine refuses the data in the same folder of the same claim.'],
      [
        'warning',
        "The data's history decides, as with MongoDB's feature compatibility version and RabbitMQ's feature flags. Or the change may take back a failed bump, or may convert the data.",
      ],
    ),
    'Nothing is reported in these cases:',
    {
      list: [
        'A tag gives no version, as `latest` does.',
        'The container is a client or belongs to a Job.',
        'The data is not on a claim.',
        'An init container, a hook, a flag or an operator converts the data first.',
      ],
    },
    'The engines are listed in `docs/data.md`. Add a mirror or your own build under `images` in `.rwo-guard.yaml`.',
  ],
  check: eachDataPair(checkPair),
};

function checkPair(pair: DataPair, plan: Plan): DataProblem | undefined {
  const { user, deletion } = pair;
  const reader = readerOf(pair);
  if (!user || !reader || deletion || !isService(user) || !isService(reader)) return undefined;

  for (const change of serverChanges(user, reader, plan)) {
    const found = incompatibilityIn(change);
    const conversion = found && conversionOf(change, { ...pair, user }, reader, plan);
    if (!found || conversion?.isCertain) continue;
    const { old, next } = change;
    const trigger = {
      object: refOf(reader.object),
      path: [...next.container.path, 'image'],
      summary: `${describe(old)} → ${old.title === next.title ? numberOf(next) : describe(next)}`,
      values: { before: imageOf(old.container), after: imageOf(next.container) },
    };
    const doubt = found.doubt ?? conversion?.doubt ?? stoppedDoubt(user) ?? hiddenDoubt(change);
    return {
      status: isScaledToZero(reader) ? 'introduced' : 'set-off',
      doubt,
      headline: `${named(reader.object)} ${doubt ? 'may not' : 'cannot'} open its data`,
      trigger,
      subject: trigger,
      cause: (data) => [
        `${describe(old)} wrote ${describeClaims(data)}, and ${describe(next)} takes it over`,
        found.reason,
      ],
      details: [
        pair.upgrade && `the new version comes with ${pair.upgrade}`,
        followsVersion(change) && 'its default data folder moves too, which converts nothing',
      ],
      // Pinning would undo the revert.
      remedies: found.mayBeRevert ? [] : [pinImage(change, reader)],
      advice: found.mayBeRevert
        ? `If ${describe(old)} has run on this data, keep it, or restore a backup that ${describe(next)} can read.`
        : `Keep ${describe(old)} until the data is converted.`,
      steps: found.mayBeRevert ? undefined : upgradeSteps(change),
    };
  }
  return undefined;
}

/** The workload that has the data after the change: the same app, or one that takes the claim over. */
function readerOf(pair: DataPair): ClaimUser | undefined {
  return keeperOf(pair) ?? pair.otherUsers.find((other) => other.isNew && isService(other));
}

function incompatibilityIn(change: ServerChange): Incompatibility | undefined {
  const { old, next, storage } = change;
  if (old.savesNothing) return undefined;
  if (storage?.folder !== old.storage.folder && !followsVersion(change)) return undefined;
  if (!old.row.engine || !next.row.engine || !old.version || !next.version) return undefined;
  // A digest decides which image runs, whatever the tag says.
  const { digest } = parseImage(imageOf(old.container));
  if (digest !== undefined && digest === parseImage(imageOf(next.container)).digest) return undefined;
  return incompatibilityOf(
    { engine: old.row.engine, version: old.version, options: old.options },
    { engine: next.row.engine, version: next.version, options: next.options },
  );
}

function hiddenDoubt({ old }: ServerChange): string | undefined {
  return old.storage.isHidden
    ? "under containerd the old data is in the image's own volume, and goes with the pod"
    : undefined;
}

function numberOf({ version = [] }: Server): string {
  return version.join('.');
}

function describe(server: Server): string {
  return `${server.title} ${numberOf(server)}`;
}

/** The old image, and its old mount if that moved for the new image's sake. */
function pinImage({ old, next }: ServerChange, reader: ClaimUser): Remedy {
  const object = refOf(reader.object);
  const changes: FieldChange[] = [
    { object, path: [...next.container.path, 'image'], value: imageOf(old.container) },
  ];
  const { mountPath, subPath } = old.storage.mount;
  const mount = next.storage?.mount;
  if (next.isFolderVersioned && mount && isOfClaim(mount, reader)) {
    if (mount.mountPath !== mountPath)
      changes.push({ object, path: [...mount.path, 'mountPath'], value: mountPath });
    if (mount.subPath !== subPath) changes.push({ object, path: [...mount.path, 'subPath'], value: subPath });
  }
  return {
    kind: 'pin-image',
    title: `Pin ${describe(old)}`,
    cost: 'It stays on the old version until you convert the data.',
    target: reader.set.target,
    changes,
  };
}
