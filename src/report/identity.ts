import { createHash } from 'node:crypto';
import type { Finding } from '../check/index.js';
import { keyOf } from '../kubernetes/index.js';

type Identity = Pick<Finding, 'rule' | 'target' | 'workload' | 'claims'>;

/** Names a finding across pushes. It holds no line, so that an edit above it changes nothing. */
export function fingerprint({ rule, target, workload, claims }: Identity): string {
  return (
    targetPrefix(target) + digest(JSON.stringify([rule, target, keyOf(workload), claims.toSorted()]), 10)
  );
}

/** How every fingerprint in a target starts: enough to tell that a vanished finding was not looked for. */
export function targetPrefix(target: string): string {
  return digest(target, 6);
}

/** Equal for findings that one source line sets off, in whichever overlay. */
export function causeOf({ rule, severity, location }: Finding): string {
  return JSON.stringify([rule, severity, location.file, location.line]);
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
