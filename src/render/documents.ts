import type { Tree } from '../repo/index.js';
import { isObject, readEncodedDocuments, YamlError, type Json, type JsonObject } from '../yaml/index.js';
import { broken, unsupported } from './failure.js';

const parsed = new Map<string, Json[]>();

/** The documents of a YAML or JSON file. They are shared between trees, so never change them. */
export async function documentsOf(tree: Tree, file: string): Promise<Json[]> {
  const hash = tree.hash(file) ?? '';
  const known = parsed.get(hash);
  if (known) return known;
  try {
    const content = await tree.read(file);
    if (isLfsPointer(content.toString('latin1', 0, 64)))
      throw unsupported('Git LFS keeps this file, so its content is not read. Keep it in git itself.', {
        file,
      });
    const documents = readEncodedDocuments(content);
    parsed.set(hash, documents);
    return documents;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw broken(error.advice, {
      file,
      line: error.line,
    });
  }
}

export function isLfsPointer(text: string): boolean {
  return text.startsWith('version https://git-lfs.github.com/spec/');
}

/** The one mapping in a file such as a kustomization or Chart.yaml. An empty file is an empty mapping. */
export async function mappingOf(tree: Tree, file: string): Promise<JsonObject> {
  const document = (await documentsOf(tree, file)).find((candidate) => candidate !== null) ?? {};
  if (isObject(document)) return document;
  throw broken('this file must hold a mapping of keys to values. Correct the file.', {
    file,
    line: 1,
  });
}
