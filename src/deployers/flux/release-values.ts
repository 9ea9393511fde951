import { isUnknown, unknownValue } from '../../kubernetes/index.js';
import {
  broken,
  mergeValues,
  parseSetKey,
  parseValues,
  withValueAt,
  type EditableField,
} from '../../render/index.js';
import { objectAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import {
  ciphertextOf,
  ciphertextsIn,
  dataEntriesOf,
  WHOLE_FILE,
  withoutCiphertext,
  type Ciphertexts,
} from '../secrets.js';
import type { ReleaseSpec } from './schemas.js';

interface ReleaseValues {
  readonly values: JsonObject;
  /** Where a patch can write values, strongest first. */
  readonly fields: readonly EditableField[];
  /** The ConfigMaps and Secrets whose values cannot be read, as `Kind namespace/name`. */
  readonly unread: readonly string[];
  readonly ciphertexts: Ciphertexts;
}

/** A HelmRelease's values: those of `valuesFrom` in order, then its own. */
export function valuesOf(scope: Scope, spec: ReleaseSpec): ReleaseValues {
  const { object, target } = scope;
  const inline = objectAt(spec.values);
  const fields: EditableField[] = [];
  const unread: string[] = [];
  const ciphertexts: Ciphertexts = {};
  let values: JsonObject = {};
  let targeted = inline ?? {};
  for (const { kind, name, valuesKey, targetPath, optional, literal = false } of spec.valuesFrom) {
    const key = valuesKey || 'values.yaml';
    const label = `${kind} ${object.namespace}/${name}`;
    const source = scope.find({ kind, namespace: object.namespace, name });
    const entries = source && dataEntriesOf(source.object);
    if (!entries?.has(key) && optional) continue;
    if (source?.object.kind === 'ConfigMap' && !entries?.has(key)) {
      throw broken(`${label} has no key ${key}. Add it, or set valuesKey.`);
    }
    const text = entries?.get(key);
    if (targetPath) {
      const path = parseSetKey(targetPath);
      const standIn = unknownValue(`${name}-${key}`);
      const value = text === undefined ? standIn : setValue(text, literal);
      if (text === undefined) Object.assign(ciphertexts, ciphertextOf(source?.object, key, standIn));
      // It beats the release's own values, except for a key at the top.
      if (path.length > 1 && typeof path[0] === 'string' && path[0] in targeted)
        targeted = withValueAt(targeted, path, value);
      else values = withValueAt(values, path, value);
    } else if (text === undefined || (isUnknown(text) && !text.includes(':'))) {
      unread.push(label);
      const digest = ciphertextOf(source?.object, key, WHOLE_FILE)[WHOLE_FILE];
      if (digest) ciphertexts[WHOLE_FILE] = (ciphertexts[WHOLE_FILE] ?? '') + digest;
    } else {
      const layer = parseValues(text, `${key} in ${label}`);
      values = mergeValues(values, withoutCiphertext(layer));
      Object.assign(ciphertexts, ciphertextsIn(layer));
      if (source && kind === 'ConfigMap') fields.unshift({ ...source, path: ['data', key], embedded: true });
    }
  }
  const own: EditableField = { target, object, path: ['spec', 'values'] };
  return {
    values: mergeValues(values, withoutCiphertext(targeted)),
    fields: inline ? [own, ...fields] : [...fields, own],
    unread,
    ciphertexts: { ...ciphertexts, ...ciphertextsIn(targeted) },
  };
}

/** Types a value as Helm's `--set` does. Quotes keep it a string. */
function setValue(text: string, literal: boolean): Json {
  if (literal) return text;
  const quoted = /^(["'])(.*)\1$/s.exec(text);
  if (quoted) return quoted[2] ?? '';
  if (/^\{.*\}$/s.test(text))
    return text
      .slice(1, -1)
      .split(',')
      .map((item) => setValue(item, /^\{/.test(item)));
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (/^null$/i.test(text)) return null;
  return /^(0|-?[1-9]\d*)$/.test(text) ? Number(text) : text;
}
