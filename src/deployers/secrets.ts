import { unknownValue, type Manifest } from '../kubernetes/index.js';
import { mapStrings } from '../render/index.js';
import {
  formatPath,
  isObject,
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  type JsonObject,
} from '../yaml/index.js';

export function isEncrypted(text: string): boolean {
  return text.startsWith('ENC[');
}

/** SOPS keeps a file's keys readable. Its ciphertext changes when the value does not, so it must not be compared. */
export function withoutCiphertext(values: JsonObject): JsonObject {
  const encrypted = stringAt(values, 'sops', 'mac') !== undefined;
  const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
  const plain = mapStrings(content, (text, path) =>
    isEncrypted(text) ? unknownValue(formatPath(path)) : text,
  );
  return isObject(plain) ? plain : {};
}

/** The entries of a ConfigMap or Secret. A value is undefined where it is encrypted or kept elsewhere. */
export type Entries = ReadonlyMap<string, string | undefined>;

/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
export function entriesOf({ kind, body }: Manifest): Entries | undefined {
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
