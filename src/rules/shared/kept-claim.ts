// What the rules about a claim that survives share: the engines on it, and what may work on its data first.
import {
  areRelated,
  commandOf,
  containersIn,
  imageOf,
  kindOf,
  mountsIn,
  runsOf,
  serversOf,
  type Applied,
  type ClaimUser,
  type Container,
  type DataFolder,
  type DataStorage,
  type Plan,
  type Server,
} from '../../kubernetes/index.js';
import { stringAt, valueAt } from '../../yaml/index.js';

/** A server whose data is on a claim, and the server of the same engine that the app has after the change. */
export interface ServerChange {
  readonly old: Server & { readonly storage: DataStorage };
  readonly next: Server;
  /** Where `next` has its data, if that is on the claim. */
  readonly storage?: DataStorage;
}

export function serverChanges(before: ClaimUser, after: ClaimUser, { change }: Plan): ServerChange[] {
  const { images } = change.settings;
  const servers = serversOf(after.object, after.set.objects, images);
  const olds = serversOf(before.object, before.set.objects, images);
  const changes: ServerChange[] = [];
  for (const old of olds) {
    const related = servers.filter(({ row }) => areRelated(row.engine, old.row.engine));
    const next =
      related.find(({ container }) => isNamesake(container, old.container)) ??
      related.find(({ container }) => !olds.some((other) => isNamesake(container, other.container)));
    if (!next || !old.storage || !isOfClaim(old.storage.mount, before)) continue;
    const storage = isOfClaim(next.storage?.mount, after) ? next.storage : undefined;
    changes.push({ old: { ...old, storage: old.storage }, next, storage });
  }
  return changes;
}

/** Postgres 18 moves its default folder with each major version. That is no choice of the change's author. */
export function followsVersion({ old, next }: ServerChange): boolean {
  return (old.isFolderVersioned || next.isFolderVersioned) && old.version?.[0] !== next.version?.[0];
}

/** A pod may name one claim in several volumes. */
export function isOfClaim(mount: DataFolder | undefined, { folders }: ClaimUser): boolean {
  return folders.some(({ alias }) => alias === mount?.alias);
}

export function isNamesake(one: Container, other: Container): boolean {
  return one.body.name === other.body.name;
}

export function containersOfApp({ object, set }: Applied): Container[] {
  return containersIn(object, set.objects);
}

/** The containers of a workload that can write to the claim. */
export function writersIn(user: ClaimUser): Container[] {
  return containersOfApp(user).filter((container) =>
    mountsIn(container).some((mount) => isOfClaim(mount, user) && !mount.isReadOnly),
  );
}

/** Whether the change adds a container, or gives it another command. */
export function isNewWork(container: Container, before: Applied): boolean {
  const old = containersOfApp(before).find((each) => isNamesake(each, container));
  return !old || commandOf(old) !== commandOf(container);
}

/** Its name, image and command, in which to look for what it does. */
export function descriptionOf(container: Container): string {
  return [stringAt(container.body, 'name'), imageOf(container), commandOf(container)].join(' ');
}

/** False for a Job, whose pods finish. */
export function isService({ object }: Applied): boolean {
  return runsOf(object) === 'service';
}

export function isScaledToZero({ object }: Applied): boolean {
  const kind = kindOf(object);
  return kind.replicas(valueAt(object.body, kind.replicasPath)) === 0;
}

/** People stop an app to work on its data by hand, and then start it with the change. */
export function stoppedDoubt(before: Applied): string | undefined {
  return isScaledToZero(before)
    ? 'the app was scaled to 0, so its data may have been prepared by hand'
    : undefined;
}
