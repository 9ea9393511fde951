// Hidden first lines by which a later run knows its comments. docs/action.md gives the formats.

export interface ThreadMarker {
  readonly key: string;
  /** The fingerprint of every finding that the thread has spoken of. */
  readonly findings: readonly string[];
  readonly isClosed: boolean;
}

export function summaryMarker(key: string): string {
  return `<!-- rwo-guard:summary key=${encodeKey(key)} -->`;
}

export function threadMarker({ key, findings, isClosed }: ThreadMarker): string {
  const state = isClosed ? 'closed' : 'open';
  return `<!-- rwo-guard:thread key=${encodeKey(key)} state=${state} findings=${findings.join(',')} -->`;
}

/** Only the start of a body counts: further down, a marker may be a quotation from a manifest. */
export function readThreadMarker(body: string, key: string): ThreadMarker | undefined {
  const match = /^<!-- rwo-guard:thread key=(\S+) state=(open|closed) findings=([0-9a-f,]+) -->/.exec(body);
  if (match?.[1] !== encodeKey(key)) return undefined;
  return { key, findings: match[3]?.split(',') ?? [], isClosed: match[2] === 'closed' };
}

/** Some parsers end an HTML comment at two hyphens. */
function encodeKey(key: string): string {
  return encodeURIComponent(key).replace(/-(?=-)/g, '%2D');
}
