import { createHash } from 'node:crypto';
import { memoized } from '../collections/index.js';
import { unknownValue, type Manifest } from '../kubernetes/index.js';
import { mapStrings, type Target } from '../render/index.js';
import {
  formatPath,
  isObject,
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  type JsonObject,
} from '../yaml/index.js';

function isEncrypted(text: string): boolean {
  return text.startsWith('ENC[');
}

const mayHoldCiphertext = memoized((values: JsonObject) => JSON.stringify(values).includes('"ENC['));

/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
export function withoutCiphertext(values: JsonObject): JsonObject {
  const encrypted = stringAt(values, 'sops', 'mac') !== undefined;
  const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
  if (!mayHoldCiphertext(values)) return content;
  const plain = mapStrings(content, (text, path) =>
    isEncrypted(text) ? unknownValue(formatPath(path)) : text,
  );
  return isObject(plain) ? plain : {};
}

/** For `Target.ciphertexts`. */
export type Ciphertexts = Record<string, string>;

/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
export const WHOLE_FILE = '*';

/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
export function ciphertextsIn(values: JsonObject): Ciphertexts {
  const found: Ciphertexts = {};
  if (!mayHoldCiphertext(values)) return found;
  mapStrings(values, (text, path) => {
    if (isEncrypted(text) && path[0] !== 'sops') found[unknownValue(formatPath(path))] = digestOf(text);
    return text;
  });
  return found;
}

/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
export function ciphertextOf(source: Manifest | undefined, key: string, standIn: string): Ciphertexts {
  const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap(
    (path) => stringAt(source?.body, ...path, key) ?? [],
  );
  return text === undefined ? {} : { [standIn]: digestOf(text) };
}

/** A target's own ciphertexts, and those of its parent whose stand-ins it was handed. */
export function inheritedCiphertexts(
  parent: Target,
  { recipe, substitutions, ciphertexts }: Pick<Target, 'recipe' | 'substitutions' | 'ciphertexts'>,
): Target['ciphertexts'] {
  const offered = Object.entries(parent.ciphertexts ?? {}).filter(([standIn]) => standIn !== WHOLE_FILE);
  const text = offered.length > 0 ? JSON.stringify([recipe, substitutions]) : '';
  const all = {
    ...Object.fromEntries(offered.filter(([standIn]) => text.includes(standIn))),
    ...ciphertexts,
  };
  return Object.keys(all).length > 0 ? all : undefined;
}

function digestOf(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}

/** The entries of a ConfigMap or Secret. A value is undefined where it is encrypted or kept elsewhere. */
type Entries = ReadonlyMap<string, string | undefined>;

/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
export function dataEntriesOf({ kind, body }: Manifest): Entries | undefined {
  if (kind === 'SealedSecret') return hidden(Object.keys(objectAt(body, 'spec', 'encryptedData') ?? {}));
  if (kind === 'ExternalSecret') return externalEntries(objectAt(body, 'spec'));
  const read = (field: string, base64: boolean): [string, string | undefined][] =>
    Object.entries(objectAt(body, field) ?? {}).map(([key, value]) => {
      const written = typeof value === 'string' ? value : JSON.stringify(value ?? '');
      const text = base64 && !isEncrypted(written) ? Buffer.from(written, 'base64').toString() : written;
      return [key, isEncrypted(text) || isEncryptedFile(text) ? undefined : text];
    });
  return new Map([...read('data', kind === 'Secret'), ...read('stringData', false)]);
}

// SOPS wraps a file that it encrypts whole in JSON.
function isEncryptedFile(text: string): boolean {
  return /^\{\s*"data":\s*"ENC\[/.test(text);
}

function externalEntries(spec: JsonObject | undefined): Entries | undefined {
  const template = objectAt(spec, 'target', 'template');
  const templated = Object.keys(objectAt(template, 'data') ?? {});
  if (listAt(template, 'templateFrom').length > 0) return undefined;
  if (templated.length > 0 && template?.mergePolicy !== 'Merge') return hidden(templated);
  if (listAt(spec, 'dataFrom').length > 0) return undefined;
  return hidden([
    ...templated,
    ...objectsAt(spec, 'data').map((entry) => stringAt(entry, 'secretKey') ?? ''),
  ]);
}

function hidden(keys: readonly string[]): Entries {
  return new Map(keys.map((key) => [key, undefined]));
}
