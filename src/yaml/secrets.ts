const SECRET_NAME =
  /pass(word|wd|phrase)?\b|password|secret|token|credential|api.?key|private|_key|[a-z]Key\b|\bkey\b|auth|dsn|salt|cert/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s]*:[^/\s]*@/;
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
  if (URL_WITH_PASSWORD.test(line)) return true;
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
    !isSecret && PUBLIC_NAME.test(name) && !URL_WITH_PASSWORD.test(value) && !/^[{[].*[:=]/.test(value);
  return isPublic ? text : `${name}…`;
}
