// What reaches the cluster can depend on what is there already, which a render cannot know.
import { templateOf, type Manifest, type VolatileField } from '../kubernetes/index.js';
import {
  markDifferences,
  withOtherValues,
  withVolatileFields,
  type Rendering,
  type Target,
} from '../render/index.js';
import { objectAt, type Path } from '../yaml/index.js';
import { withIgnoredFieldsKept } from './ignored-fields.js';
import { WHOLE_FILE } from './secrets.js';

/** A target before a change, and the objects that it made. */
interface Earlier {
  readonly targets: readonly Target[];
  readonly objects: readonly Manifest[];
}

/** A target's objects as they are applied over the earlier ones. */
export async function asApplied(
  target: Target,
  objects: readonly Manifest[],
  earlier: Earlier,
  render: (target: Target) => Promise<Rendering>,
): Promise<readonly Manifest[]> {
  const [before] = earlier.targets;
  const rewritten = Object.entries(target.ciphertexts ?? {})
    .filter(([standIn, digest]) => before && before.ciphertexts?.[standIn] !== digest)
    .map(([standIn]) => standIn);
  const standIns = rewritten.filter((standIn) => standIn !== WHOLE_FILE);
  let marked = objects;
  if (standIns.length > 0) {
    // The fields that rest on a value, through a checksum or not, are those that move with its stand-in.
    const { recipe, substitutions } = target;
    const other = await render({ ...target, ...withOtherValues({ recipe, substitutions }, standIns) });
    if (other.objects.length === objects.length)
      marked = markDifferences(objects, other.objects, () => 'ciphertext');
  }
  if (rewritten.includes(WHOLE_FILE)) marked = marked.map(withSecretsMarked);
  return withIgnoredFieldsKept(target, marked, earlier.objects);
}

/** Where not even the keys of the values are known, they are taken to reach each Secret and each checksum. */
function withSecretsMarked(object: Manifest): Manifest {
  const template = templateOf(object);
  const paths: Path[] =
    object.kind === 'Secret'
      ? [['data'], ['stringData']].filter((path) => objectAt(object.body, ...path))
      : Object.keys(objectAt(template?.body, 'metadata', 'annotations') ?? {})
          .filter((name) => /checksum|hash/i.test(name))
          .map((name) => [...(template?.path ?? []), 'metadata', 'annotations', name]);
  return withVolatileFields(
    object,
    paths.map((path): VolatileField => ({ path, cause: 'ciphertext' })),
  );
}
