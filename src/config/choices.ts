import { closest } from 'fastest-levenshtein';

export const CONFIG_FILES = ['.rwo-guard.yaml', '.rwo-guard.yml'];
export const APPLY_MODES = ['client-side', 'server-side'] as const;
export const FAIL_ON = ['error', 'warning', 'never'] as const;

export function didYouMean(word: string, choices: readonly string[]): string {
  return `Did you mean "${closest(word, choices)}"?`;
}
