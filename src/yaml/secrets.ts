const SECRET_NAME =
  /pass(word|wd|phrase)?\b|password|pwd\b|secret|token|credential|api.?key|private|_key|[a-z]Key\b|\bkey\b|auth|dsn|salt|cert/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s:]*:[^/\s]*@/;
/** A secret inside a command or a connection string. A variable or a template in its place holds none. */
const INLINE_SECRET =
  /(?:password|passwd|pwd|secret|token|api.?key)=["']?[^\s"'${-]|--[\w-]{0,30}(?:password|secret|token|api-?key) ["']?[^\s"'${-]|\bBearer [\w-]/i;
const ASSIGNMENT = /^(\s*(?:-\s+)?["']?[\w./-]+["']?\s*(?::\s|=)\s*)(\S.*)$/;
const PUBLIC_NAME = new RegExp(
  '^[\\s-]*["\']?(' +
    '[\\w.]*(image|tag|version|replicas|replicaCount|strategy|strategyType|storageClass|storageClassName)|' +
    'newName|digest|repository|registry|chart|ref|semver|targetRevision|apiVersion|kind|name|namespace|claimName|' +
    'existingClaim|accessModes?|type|maxSurge|maxUnavailable|paused|suspend|enabled|schedule|path|mountPath|cpu|memory|' +
    '[\\w./]*restartedAt' +
    ')["\']?\\s*[:=]',
  'i',
);

/** Whether a line of a manifest, values file or env file looks as if it holds a secret value. */
export function mayHoldSecret(line: string): boolean {
  if (URL_WITH_PASSWORD.test(line) || INLINE_SECRET.test(line)) return true;
  const [, name, value] = ASSIGNMENT.exec(line.trimEnd()) ?? [];
  if (name === undefined || value === undefined) return /^\s*[\w+/=-]{40,}\s*$/.test(line);
  if (/^(true|false|null|""|''|\{\}|\[\]|#.*)$/.test(value) || PUBLIC_NAME.test(name)) return false;
  return (
    SECRET_NAME.test(name) || /\bvalue["']?\s*:|=\s*$/.test(name) || /^["']?[\w+/=-]{32,}["']?$/.test(value)
  );
}

/** A line fit to print. Unlike `mayHoldSecret`, it hides every value that is not known to be public. */
export function maskLine(line: string, isSecret = false): string | undefined {
  const text = line.replace(/\s#.*/s, '').trimEnd();
  if (/^\s*(-\s+)?["']?[\w./-]+["']?:$/.test(text)) return text;
  const [, name, value] = ASSIGNMENT.exec(text) ?? [];
  // Padded base64 looks like an assignment whose name is the secret.
  if (name === undefined || value === undefined || value.startsWith('=')) return undefined;
  const isPublic =
    !isSecret &&
    PUBLIC_NAME.test(name) &&
    !URL_WITH_PASSWORD.test(value) &&
    !INLINE_SECRET.test(value) &&
    !/^[{[].*[:=]|,\s*["']?[\w./-]+["']?\s*:/.test(value);
  return isPublic ? text : `${name}…`;
}

/** Fields of an affinity term, whose names have "key" in them and are no secret. */
const SCHEDULING_KEY = /^[\s-]*["']?(topologyKey["']?:|key["']?:\s*["']?(app|[\w.-]+\/[\w.-]+)["']?\s*$)/;

/** The name of a Secret, and the values of strategies. */
const HARMLESS =
  /^[\s-]*["']?(\w*[sS]ecretName|existingSecret)["']?:|:\s*["']?(\d{1,3}%?|Recreate|Rolling(Update)?)["']?[\s\]}]*$/;

/** Whether a line must never be published. It looks into comments and flow collections too. */
export function isSecretLine(line: string): boolean {
  const parts = line
    // JSON needs no space after a key.
    .replace(/(["']):(?=\S)/g, '$1: ')
    .split(/[#,]|[{[](?![}\]])/)
    .filter((part) => !SCHEDULING_KEY.test(part) && !HARMLESS.test(part));
  // A password in a URL may hold any of the separators.
  return (
    !isOnlyAnAction(line) && (parts.some(mayHoldSecret) || (line.includes('://') && mayHoldSecret(line)))
  );
}

/** A template's `password: {{ .Values.password }}` names a secret without holding one. */
function isOnlyAnAction(line: string): boolean {
  return /^[\s-]*([\w./][\w./-]*:\s*)?["']?\{\{[^"`]*\}\}["']?\s*$/.test(line);
}
