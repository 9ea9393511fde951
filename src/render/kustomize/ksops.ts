// Stands in for the KSOPS generator, which decrypts files. SOPS leaves kinds, names and keys readable,
// so built-in generators can make the same objects with ciphertext for values.
import { resolveWithin, type Tree } from '../../repo/index.js';
import { objectAt, objectsAt, stringAt, stringsAt, type Json, type JsonObject } from '../../yaml/index.js';
import { documentsOf } from '../documents.js';

const NEEDS_HASH = 'kustomize.config.k8s.io/needs-hash';
const BEHAVIOR = 'kustomize.config.k8s.io/behavior';

/** Undefined for another plugin, and where a file may hold more than Secrets and ConfigMaps. */
export async function generatorsForKsops(
  tree: Tree,
  directory: string,
  configuration: JsonObject,
): Promise<JsonObject[] | undefined> {
  if (configuration.kind !== 'ksops') return undefined;
  const files = stringsAt(configuration, 'files').map(async (value): Promise<readonly Json[]> => {
    const file = resolveWithin(directory, value);
    return file !== undefined && tree.has(file) ? documentsOf(tree, file).catch(() => [{}]) : [{}];
  });
  const generators = [
    ...(await Promise.all(files))
      .flat()
      .filter((document) => document !== null)
      .map((document) => generatorOf(document, { literals: literalsOf(document) })),
    ...objectsAt(configuration, 'secretFrom').map((source) =>
      generatorOf(
        { ...source, kind: 'Secret' },
        { files: ['files', 'binaryFiles', 'envs'].flatMap((key) => stringsAt(source, key)) },
      ),
    ),
  ];
  return generators.every((generator) => generator !== undefined) ? generators : undefined;
}

function generatorOf(object: Json, content: JsonObject): JsonObject | undefined {
  const kind = stringAt(object, 'kind');
  const name = stringAt(object, 'metadata', 'name');
  const namespace = stringAt(object, 'metadata', 'namespace');
  if ((kind !== 'Secret' && kind !== 'ConfigMap') || !name) return undefined;
  const metadata = JSON.stringify(objectAt(object, 'metadata'));
  // An encrypted annotation may ask for a hash in the name.
  if (metadata.includes('ENC[')) return undefined;
  const {
    [NEEDS_HASH]: needsHash,
    [BEHAVIOR]: behavior = 'create',
    ...annotations
  } = objectAt(object, 'metadata', 'annotations') ?? {};
  return {
    apiVersion: 'builtin',
    kind: `${kind}Generator`,
    metadata: { name, ...(namespace === undefined ? {} : { namespace }) },
    behavior,
    ...content,
    options: {
      disableNameSuffixHash: needsHash !== 'true',
      labels: objectAt(object, 'metadata', 'labels') ?? {},
      annotations,
    },
  };
}

function literalsOf(object: Json): string[] {
  const entries = ['data', 'binaryData', 'stringData'].flatMap((field) =>
    Object.entries(objectAt(object, field) ?? {}),
  );
  return [...new Map(entries)].map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}
