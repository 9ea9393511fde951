// A known engine that mounts a claim, and keeps its data beside it.
import {
  claimTemplatesOf,
  isInFolder,
  isRunning,
  mountsIn,
  serversOf,
  volumeNamed,
  type ClusterView,
  type DataFolder,
  type Mount,
  type Plan,
  type Server,
  type Workload,
} from '../../kubernetes/index.js';
import type { Problem } from '../rule.js';
import { ownChange } from '../shared/causes.js';
import { statusOf } from '../shared/status.js';
import { named } from '../shared/wording.js';
import { describeDataFolder } from './loss.js';

interface Miss {
  readonly server: Server;
  readonly mount: DataFolder;
  readonly claim: Mount;
}

export function missedClaim(workload: Workload, plan: Plan): Problem | undefined {
  const miss = missOf(workload, plan.after);
  if (!miss) return undefined;
  const { server, mount, claim } = miss;
  const { manifest, previous, template } = workload;
  const inherited = plan.before !== undefined && previous !== undefined && !!missOf(previous, plan.before);
  const place = describeDataFolder(server);
  return {
    ...statusOf(plan, manifest, { inherited, introducedBy: ownChange(workload) }),
    atMost: 'warning',
    variant: 'missed-claim',
    workload: manifest,
    claims: [claim.name],
    headline: `${named(manifest)} keeps its data outside its claim`,
    subject: { object: template.source, path: [...mount.path, 'mountPath'] },
    cause: [
      `${server.title} writes to ${place}, but \`${claim.name}\` is mounted at \`${mount.mountPath}\``,
      server.storage?.isHidden
        ? 'the image declares a volume of its own there, so under containerd the data goes with the pod'
        : 'the data goes with the pod',
    ],
    advice: `Export the data while the pod runs, and then mount the claim at ${place}.`,
  };
}

function missOf(workload: Workload, { objects, settings }: ClusterView): Miss | undefined {
  const claims = workload.pods[0]?.mounts.filter(({ disk, use }) => !disk && use === 'write') ?? [];
  if (!isRunning(workload) || claims.length === 0) return undefined;
  for (const server of serversOf(workload.template.source, objects, settings.images)) {
    const { dataFolder, mayBeMoved, isExact, container } = server;
    if (dataFolder === undefined || mayBeMoved || server.savesNothing || !isLostWithPod(server)) continue;
    const mounts = mountsIn(container).filter(({ alias }) => claims.some((each) => each.alias === alias));
    // A claim inside the data folder holds the part that its user cares about.
    if (mounts.some(({ mountPath }) => isInFolder(mountPath, dataFolder))) continue;
    // A build that only shares the name has its own folders, unless the mount is close to the usual one.
    const usual = dataFolder.split('/').slice(0, 3).join('/');
    const mount = mounts.find(({ mountPath }) => isExact || isInFolder(mountPath, usual));
    const claim = claims.find(({ alias }) => alias === mount?.alias);
    if (mount && claim) return { server, mount, claim };
  }
  return undefined;
}

function isLostWithPod({ storage, container }: Server): boolean {
  if (!storage || storage.isHidden) return true;
  return (
    volumeNamed(container.workload, storage.mount.alias)?.emptyDir !== undefined &&
    !claimTemplatesOf(container.workload).some(({ name }) => name === storage.mount.alias)
  );
}
