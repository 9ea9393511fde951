import { mayHoldSecret } from '../yaml/index.js';

/** Fields of an affinity term, which only sound like keys to something. */
const SCHEDULING_KEY = /^[\s-]*["']?(topologyKey["']?:|key["']?:\s*["']?(app|[\w.-]+\/[\w.-]+)["']?\s*$)/;

/** The name of a Secret, and the values of strategies. */
const HARMLESS =
  /^[\s-]*["']?(\w*[sS]ecretName|existingSecret)["']?:|:\s*["']?(\d{1,3}%?|Recreate|Rolling(Update)?)["']?[\s\]}]*$/;

/** Whether a line must never be published. It looks into comments and flow collections too. */
export function isPrivate(line: string): boolean {
  const parts = line
    .split(/[#,]|[{[](?![}\]])/)
    .filter((part) => !SCHEDULING_KEY.test(part) && !HARMLESS.test(part));
  // A password in a URL may hold any of the separators.
  return !isTemplated(line) && (parts.some(mayHoldSecret) || (line.includes('://') && mayHoldSecret(line)));
}

/** Whether a line is better left out where a diff can do without it: it is private, or under a key that is. */
export function isDoubtful(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  if (isPrivate(line)) return true;
  if (/^\s*(#.*|[\w./-]+:)?\s*$/.test(line)) return false;
  let indent = line.search(/\S/);
  for (let above = index - 1; above >= 0 && indent > 0; above--) {
    const parent = lines[above] ?? '';
    const parentIndent = parent.search(/[^\s#]/);
    if (parentIndent < 0 || parentIndent >= indent || parent.trimStart().startsWith('#')) continue;
    if (/^\s*(env|data|stringData):/.test(parent) || mayHoldSecret(`${parent.trimEnd()} x`)) return true;
    indent = parentIndent;
  }
  return false;
}

/** A template's `password: {{ .Values.password }}` names a secret without holding one. */
function isTemplated(line: string): boolean {
  return /^[\s-]*([\w./-]+:\s*)?["']?\{\{[^"`]*\}\}["']?\s*$/.test(line);
}
