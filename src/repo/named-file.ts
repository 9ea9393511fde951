import { readFile } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import { LIMITS, messageOf, tooLarge, UserError } from '../system/index.js';
import { decode, readDocuments, YamlError, type Json } from '../yaml/index.js';
import type { Tree } from './tree.js';

/** A file that a flag or input names. It may lie outside the tree, or have been made by an earlier step. */
export async function readNamedFile(tree: Tree, root: string, file: string): Promise<string> {
  if (!isAbsolute(file) && (tree.has(file) || tree.whyUnread(file))) return tree.readText(file);
  const content = await readFile(resolve(root, file)).catch((error: unknown) => {
    const cause = messageOf(error).startsWith('ENOENT')
      ? 'there is no such file'
      : `it cannot be read (${messageOf(error)})`;
    throw new UserError(`${cause}. Check the path.`, { file });
  });
  if (content.length > LIMITS.fileBytes) throw tooLarge(file);
  return decode(content).text;
}

/** The documents in the text of such a file. */
export function parseNamedFile(text: string, file: string): Json[] {
  try {
    return readDocuments(text);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new UserError(error.advice, { file, line: error.line });
  }
}
