import { unknownValue } from '../../kubernetes/unknown.js';
import { formatPath, isObject, stringAt, type JsonObject } from '../../yaml/value.js';
import { mapStrings } from '../values.js';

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
