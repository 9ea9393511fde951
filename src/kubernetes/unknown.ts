import type { Json } from '../yaml/value.js';

// A value that cannot be known offline travels as text, so that it survives Helm and kustomize.
// The form is a valid DNS label, because such values often become names.
const UNKNOWN = /unknown-0-([a-z0-9-]*?)-0x/g;

/** The stand-in for a variable, parameter or encrypted value of this name. Equal names match. */
export function unknownValue(name: string): string {
  return `unknown-0-${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-0x`;
}

export function isUnknown(value: Json | undefined): boolean {
  return typeof value === 'string' && value.search(UNKNOWN) >= 0;
}

/** Text for people: each stand-in becomes `${NAME}` again. */
export function spellUnknowns(text: string): string {
  return text.replace(UNKNOWN, (_, name: string) => `\${${name.toUpperCase().replaceAll('-', '_')}}`);
}
