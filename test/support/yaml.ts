import { dump } from 'js-yaml';
import type { Json } from '../../src/yaml/value.js';

/** Block YAML that any parser reads back as the same value. */
export function toYaml(value: Json): string {
  return dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true });
}
