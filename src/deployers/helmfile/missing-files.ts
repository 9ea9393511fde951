// What `missingFileHandler` makes of a path that names no file.
import type { Json } from '../../yaml/index.js';
import { missingFile, textOf, type FileScope } from '../declared/index.js';
import type { HelmfileRun } from './types.js';

/** The files of one entry of `values`, `secrets` or `helmfiles`. */
export function filesOfEntry(
  scope: FileScope,
  run: HelmfileRun,
  path: string,
  missingFileHandler: Json | undefined,
): string[] {
  const files = scope.matches(path);
  if (files.length > 0 || allowsMissing(missingFileHandler)) return files;
  run.lacksInput = true;
  throw missingFile(path);
}

/** helmfile stops at a missing file under `Error`, and under a word that it does not know. */
export function allowsMissing(missingFileHandler: Json | undefined): boolean {
  return ['Warn', 'Info', 'Debug'].includes(textOf(missingFileHandler));
}
