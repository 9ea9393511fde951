import type { Json } from '../../yaml/index.js';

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

/** Whether a stand-in sits anywhere inside a value. */
export function holdsUnknown(value: Json | undefined): boolean {
  return isUnknown(JSON.stringify(value ?? null));
}

/** Whether two values that read differently may yet be equal, because their stand-ins differ. */
export function mayBeEqual(left: Json | undefined, right: Json | undefined): boolean {
  const standIns = (value: Json | undefined): string | undefined =>
    typeof value === 'string' ? value.match(UNKNOWN)?.join() : undefined;
  return standIns(left) !== standIns(right);
}

/** Text for people: each stand-in becomes `${NAME}` again. */
export function spellUnknowns(text: string): string {
  return text.replace(UNKNOWN, (_, name: string) => `\${${name.toUpperCase().replaceAll('-', '_')}}`);
}
