import { keyOf, type Manifest, type ObjectRef } from '../../kubernetes/manifest.js';
import { objectsAt, sameValue, stringAt } from '../../yaml/value.js';
import { clusterOf, type Target } from '../target.js';

/** An object as one target renders it. */
export interface Sighting {
  readonly object: Manifest;
  readonly holder: Target;
  /** The files that shape the object. */
  readonly files: readonly string[];
}

/** The objects of one root, by cluster and name. The last one added wins. */
export class Catalog {
  private readonly sightings = new Map<string, Sighting>();

  add(sighting: Sighting): void {
    for (const ref of refsProvidedBy(sighting.object)) {
      this.sightings.set(`${clusterOf(sighting.holder)} ${keyOf(ref)}`, sighting);
    }
  }

  get(cluster: string, ref: ObjectRef): Sighting | undefined {
    return this.sightings.get(`${cluster} ${keyOf(ref)}`);
  }

  all(): Sighting[] {
    return [...this.sightings.values()];
  }
}

export function sameSighting(left: Sighting | undefined, right: Sighting | undefined): boolean {
  if (left?.holder.id !== right?.holder.id) return false;
  return left?.object === right?.object || sameValue(left?.object.body, right?.object.body);
}

/** The names that an object answers to: its own, or those of what a controller makes from it. */
export function refsProvidedBy(object: Manifest): ObjectRef[] {
  const { kind, namespace, name, body } = object;
  switch (kind) {
    case 'SealedSecret':
      return [{ kind: 'Secret', namespace, name }];
    case 'ExternalSecret':
      return [{ kind: 'Secret', namespace, name: stringAt(body, 'spec', 'target', 'name') ?? name }];
    case 'ArtifactGenerator':
      return objectsAt(body, 'spec', 'artifacts').map((artifact) => ({
        kind: 'ExternalArtifact',
        namespace,
        name: stringAt(artifact, 'name') ?? '',
      }));
    default:
      return [object];
  }
}
