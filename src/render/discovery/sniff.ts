import type { Tree } from '../../repo/tree.js';
import { mayDeploy } from '../gitops/detect.js';

/** What a file seems to hold, told without parsing it. */
export interface Sniff {
  readonly manifests: boolean;
  readonly deployments: boolean;
  readonly storage: boolean;
  readonly pods: boolean;
}

const API_VERSION = /(?:^|[{,])[ \t]*["']?apiVersion["']?[ \t]*:/m;
const KIND = /(?:^|[{,])[ \t]*["']?kind["']?[ \t]*:/m;
const ROOT_KEY = /^(?:--- +)?(?:["']?(?:apiVersion|kind)["']?[ \t]*:|\{)/m;
const FIRST_KEY = /^[ \t]*(?!#|---|%)["']?([^\s"':]+)/m;
const STORAGE = /\bkind["']?\s*:\s*["']?(?:StorageClass|PersistentVolume|CSIDriver)\b/;
const sniffed = new Map<string, Sniff>();

export function isDataFile(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path);
}

export async function sniff(tree: Tree, file: string): Promise<Sniff> {
  const hash = tree.hash(file) ?? '';
  let result = sniffed.get(hash);
  if (!result) {
    try {
      result = sniffText(await tree.readText(file));
    } catch {
      // YAML that cannot be read is rendered, so that it is reported and not passed over.
      return { manifests: !file.endsWith('.json'), deployments: false, storage: false, pods: false };
    }
    sniffed.set(hash, result);
  }
  return result;
}

function sniffText(text: string): Sniff {
  // Values files and playbooks hold these keys too, but not at a document's root.
  const atRoot = (): boolean =>
    ROOT_KEY.test(text) || /^(apiVersion$|kind$|\{)/.test(FIRST_KEY.exec(text)?.[1] ?? '');
  const manifests =
    text.includes('apiVersion') &&
    API_VERSION.test(text) &&
    KIND.test(text) &&
    atRoot() &&
    !isOtherJson(text);
  return {
    manifests,
    deployments: mayDeploy(text),
    storage: manifests && STORAGE.test(text),
    pods: manifests && text.includes('containers'),
  };
}

/** Azure templates and the like have these keys too, but their versions are dates. */
function isOtherJson(text: string): boolean {
  return /^\s*\{\s*["/]/.test(text) && !/"apiVersion"\s*:\s*"([\w.-]+\\?\/)?v\d/.test(text);
}
