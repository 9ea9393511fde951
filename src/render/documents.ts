import { byContent, type Tree } from '../repo/index.js';
import {
  isObject,
  readEncodedDocuments,
  unambiguousDocuments,
  YamlError,
  type Json,
  type JsonObject,
} from '../yaml/index.js';
import { broken } from './failure.js';
import { filteredFailure } from './filtered.js';

const parsed = new Map<string, Json[]>();

/** The documents of a YAML or JSON file. They are shared between trees, so never change them. */
export async function documentsOf(tree: Tree, file: string): Promise<Json[]> {
  const hash = tree.hash(file) ?? '';
  const known = parsed.get(hash);
  if (known) return known;
  try {
    const filtered = await filteredFailure(tree, file);
    if (filtered) throw filtered;
    const documents = readEncodedDocuments(await tree.read(file));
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

/** The same, if kubectl and kustomize read the file alike. */
export const unambiguousDocumentsOf = byContent(unambiguousDocuments, undefined);

/** None for a missing file, and for one that a render leaves out because a git filter keeps it. */
export async function readableDocuments(tree: Tree, file: string): Promise<Json[]> {
  return tree.has(file) && !(await filteredFailure(tree, file)) ? documentsOf(tree, file) : [];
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
