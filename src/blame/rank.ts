import type { Json, Path } from '../yaml/index.js';
import type { Candidate } from './candidates.js';

/** The field that sets a finding off, on both sides. */
export interface Evidence {
  readonly path: Path;
  readonly before: Json | undefined;
  readonly after: Json | undefined;
  /** Where the field is written, as far as the renderer tells. */
  readonly source?: { readonly file: string; readonly line: number };
}

/** The likeliest first: lines that bring the new value's text, or took the old one's away. */
export function rank(
  candidates: readonly Candidate[],
  { path, before, after, source }: Evidence,
): Candidate[] {
  const [old, next] = [tokensOf(JSON.stringify(before ?? '')), tokensOf(JSON.stringify(after ?? ''))];
  const gained = new Set([...next].filter((token) => !old.has(token)));
  const lost = new Set([...old].filter((token) => !next.has(token)));
  const key = String(path.findLast((step) => typeof step === 'string')).toLowerCase();
  const score = ({ file, line, text, previous }: Candidate): number =>
    Number(file === source?.file && line === source.line) * 8 +
    Number([...tokensOf(text)].some((token) => gained.has(token))) * 4 +
    Number([...tokensOf(previous)].some((token) => lost.has(token))) * 2 +
    Number(`${text}${previous}`.toLowerCase().includes(key)) +
    Number(file === source?.file) / 2;
  const scored = candidates.map((candidate) => ({ candidate, score: score(candidate) }));
  return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
}

function tokensOf(text: string): Set<string> {
  return new Set(text.match(/\w[\w.+-]*/g));
}
