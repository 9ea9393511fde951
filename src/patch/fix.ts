import type { LineRange } from '../repo/index.js';

/** A proven edit that replaces one range of lines. */
export interface Suggestion extends LineRange {
  readonly file: string;
  /** The new lines, without line ends. */
  readonly lines: readonly string[];
  readonly title: string;
  readonly cost: string;
}

export interface Fix {
  readonly title: string;
  /** What it costs, who must not use it, and which other workloads it changes. */
  readonly cost: string;
  /** A unified diff that `git apply` takes. */
  readonly patch: string;
  /** The first line that it changes, or the key under which it adds lines, before the edit. */
  readonly location: { readonly file: string; readonly line: number };
}

/** What the patcher found for one finding. */
export interface FixResult {
  /** Proven, best first. */
  readonly fixes: readonly Fix[];
  readonly suggestion?: Suggestion;
  /** Why no patch is proven, and what to do instead. It may hold a fenced block. */
  readonly advice?: string;
}
