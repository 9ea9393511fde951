// Tells which workload of the head is the same app as one of the base, and which volume takes a claim's place in it.
import { groupBy, memoized } from '../../collections/index.js';
import { objectsAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { shortNameOf } from '../objects/image.js';
import type { Manifest } from '../objects/index.js';
import { containersOf, runsOwnPods, templateOf } from '../workloads/kinds/index.js';
import { claimTemplateMounts, foldersOf, mountsOf, type Mount } from '../workloads/mounts.js';
import { mayShareCluster, onOneCluster, type Applied, type Transition } from './apply-sets.js';
import { isRelease } from './owners.js';

function runsPods(object: Manifest): boolean {
  return (templateOf(object) !== undefined && runsOwnPods(object)) || !!object.ownClaims?.length;
}

/** A resource whose pods are not modelled stands for them. */
export const claimMountsOf = memoized((object: Manifest): Mount[] => {
  const { namespace, ownClaims } = object;
  if (!ownClaims) return runsOwnPods(object) ? mountsOf(object).filter(({ disk }) => !disk) : [];
  return ownClaims.map(({ pattern, name }) => ({
    key: `${namespace}/${name}`,
    namespace,
    name,
    alias: pattern,
    path: ['metadata', 'name'],
    use: 'write',
  }));
});

/** Pairs workloads through renames, prefixes, moves to another namespace and a change of kind. */
export class AppPairing {
  private renamed?: ReadonlyMap<Manifest, Applied>;

  constructor(private readonly change: Transition) {}

  /** Undefined if the app goes. */
  successor({ set, object }: Applied): Applied | undefined {
    const same = this.change.declarers(set, object);
    const own = same.find((other) => other.set.owner.id === set.owner.id) ?? same[0];
    return own ?? (this.renamed ??= this.pairRenamed()).get(object);
  }

  /** Gives each workload that leaves at most one that arrives, the most similar first. */
  private pairRenamed(): Map<Manifest, Applied> {
    const { change } = this;
    const arrived = change.added.filter(({ object }) => runsPods(object));
    const left = change.before.sets
      .filter((set) => !change.unrenderedSuccessor(set))
      .flatMap((set) => set.objects.filter(runsPods).map((object) => ({ set, object })))
      .filter(({ set, object }) => change.declarers(set, object).length === 0);
    const around = new Map([...imagesAround(left), ...imagesAround(arrived)]);
    const candidates = left
      .filter(({ object }) => claimMountsOf(object).length > 0)
      .flatMap((old) => {
        // An environment that renames a workload does not hand it to another environment.
        const near = arrived.filter(({ set }) => onOneCluster(old.set, set));
        return (near.length > 0 ? near : arrived.filter(({ set }) => mayShareCluster(old.set, set)))
          .map((next) => ({ old, next, score: similarity(old, next) }))
          .filter(({ next, score }) => score > 0 && !belongToOtherApps(old, next, around));
      });
    const pairs = new Map<Manifest, Applied>();
    const taken = new Set<Applied>();
    for (const { old, next } of candidates.sort((a, b) => b.score - a.score)) {
      if (pairs.has(old.object) || taken.has(next)) continue;
      pairs.set(old.object, next);
      taken.add(next);
    }
    return pairs;
  }
}

/** 0 for two different apps. */
function similarity(old: Applied, next: Applied): number {
  const [one, other] = [old.object, next.object];
  const name = one.name === other.name;
  const relatedName =
    `-${one.name}-`.includes(`-${other.name}-`) || `-${other.name}-`.includes(`-${one.name}-`);
  const namespace = one.namespace === other.namespace;
  const image = intersect(imagesOf(one), imagesOf(other));
  const path = intersect(claimPathsOf(one), allPathsOf(other));
  const owner = onOneCluster(old.set, next.set) && old.set.owner.id === next.set.owner.id;
  const file = one.origin !== undefined && one.origin.file === other.origin?.file;
  const resourceKinds = [one, other].map((each) => (each.ownClaims ? each : each.madeBy?.resource)?.kind);
  const isSameApp =
    (name && namespace) ||
    // Operators' pods tell little, but one resource that gives way to another of its kind does.
    (resourceKinds[0] !== undefined && resourceKinds[0] === resourceKinds[1] && (owner || name)) ||
    (image && (relatedName || (path && (owner || namespace || file)))) ||
    // A release is one app, whatever its new chart calls things.
    (owner && isRelease(old.set.owner) && (path || relatedName || image)) ||
    (relatedName && namespace && path);
  if (!isSameApp) return 0;
  const weights = [
    [owner, 8],
    [image, 4],
    [path, 4],
    [name, 2],
    [relatedName, 2],
    [namespace, 1],
    [file, 1],
    [one.kind === other.kind, 1],
  ] as const;
  const sharedWords = one.name.split('-').filter((word) => other.name.split('-').includes(word)).length;
  return weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), sharedWords / 10);
}

/** How many workloads run each image. */
type ImageCounts = ReadonlyMap<string, number>;

/** For each workload, the images of all those that its set has in its namespace. */
function imagesAround(workloads: readonly Applied[]): Map<Applied, ImageCounts> {
  const around = new Map<Applied, ImageCounts>();
  for (const group of groupBy(workloads, ({ set, object }) => `${set.target} ${object.namespace}`)) {
    const counts = new Map<string, number>();
    for (const image of group.flatMap(({ object }) => imagesOf(object)))
      counts.set(image, (counts.get(image) ?? 0) + 1);
    for (const workload of group) around.set(workload, counts);
  }
  return around;
}

/** Two apps can each have a database of the same image. They differ in the workloads that come and go with it. */
function belongToOtherApps(old: Applied, next: Applied, around: ReadonlyMap<Applied, ImageCounts>): boolean {
  if (old.set.owner.id === next.set.owner.id && old.object.namespace === next.object.namespace) return false;
  const runsBeside = (own: Applied, image: string): boolean =>
    (around.get(own)?.get(image) ?? 0) > Number(imagesOf(own.object).includes(image));
  const someBeside = (own: Applied, test: (image: string) => boolean = () => true): boolean => {
    for (const image of around.get(own)?.keys() ?? []) if (runsBeside(own, image) && test(image)) return true;
    return false;
  };
  return someBeside(old) && someBeside(next) && !someBeside(old, (image) => runsBeside(next, image));
}

/** The short names of its containers' images, each once. */
export const imagesOf = memoized((object: Manifest): string[] => {
  const containers = objectsAt(templateOf(object)?.body, 'spec', 'containers');
  const names = containers.map((container) => shortNameOf(stringAt(container, 'image') ?? ''));
  return [...new Set(names)].filter(Boolean);
});

// Each workload that leaves is compared with each that arrives.
const claimPathsOf = memoized((object: Manifest) =>
  claimMountsOf(object).flatMap(({ alias }) => pathsOf(object, alias)),
);
const allPathsOf = memoized((object: Manifest) => pathsOf(object));

/** What a workload has in the place of a claim: a claim, another type of volume, or nothing. */
export function volumeInPlaceOf(old: Manifest, mount: Mount, next: Manifest): Mount | string | undefined {
  const mounts = claimMountsOf(next);
  const same = mounts.find(({ key }) => key === mount.key);
  if (same) return same;
  const paths = pathsOf(old, mount.alias);
  const oldKeys = new Set(claimMountsOf(old).map(({ key }) => key));
  const oldAliases = new Set(volumeMountsOf(old).map(({ name }) => name));
  const gained = mounts.filter(({ key, alias }) => !oldKeys.has(key) && !oldAliases.has(alias));
  const lost = claimMountsOf(old).filter(({ key }) => !mounts.some((other) => other.key === key));
  const aliases = volumeMountsOf(next).flatMap(({ name }) => (typeof name === 'string' ? name : []));
  const atPath = aliases.filter((name) => intersect(pathsOf(next, name), paths));
  const alias =
    atPath.find((name) => name === mount.alias) ??
    atPath.find((name) => mounts.some((other) => other.alias === name)) ??
    atPath[0] ??
    [...aliases, ...mounts.map((other) => other.alias)].find((name) => name === mount.alias) ??
    // A new chart may move the data's folder as it renames the claim.
    (lost.every((each) => each.alias === mount.alias) && new Set(gained.map((each) => each.alias)).size === 1
      ? gained[0]?.alias
      : undefined);
  if (alias === undefined) return undefined;
  const claims = mounts.filter((other) => other.alias === alias);
  const position = claimMountsOf(old)
    .filter((other) => other.alias === mount.alias)
    .indexOf(mount);
  // A StatefulSet that only shrinks puts nothing in the place of its last claims.
  const claim = claims[position];
  const hadOrdinal = claim && claimTemplateMounts(old).some(({ key }) => key === claim.key);
  if (claims.length > 0) return hadOrdinal && old.kind === next.kind ? undefined : claim;
  const volume = objectsAt(templateOf(next)?.body, 'spec', 'volumes').find(({ name }) => name === alias);
  return Object.keys(volume ?? {}).find((key) => key !== 'name') ?? 'emptyDir';
}

function volumeMountsOf(object: Manifest): JsonObject[] {
  return containersOf(templateOf(object)?.body.spec).flatMap((container) => [
    ...objectsAt(container, 'volumeMounts'),
    ...objectsAt(container, 'volumeDevices'),
  ]);
}

/** Where its containers mount one volume, or any. */
function pathsOf(object: Manifest, alias?: string): string[] {
  return foldersOf(object, alias).map(({ mountPath }) => mountPath);
}

function intersect(left: readonly string[], right: readonly string[]): boolean {
  return left.some((item) => right.includes(item));
}
