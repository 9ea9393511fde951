import { Tree } from '../../repo/index.js';
import { displayUrl } from '../../secrets/index.js';
import { download, DownloadError, downloadRevision } from '../../system/index.js';
import { documentsIfValid } from '../../yaml/index.js';
import { RenderError, unsupported } from '../failure.js';
import type { RenderOptions } from '../renderer.js';
import { unpack } from './archive.js';
import { bodyOf, obtain, oncePerRun, requireReachable } from './obtain.js';

/** What a URL in a kustomization stands for. */
type Remote = { readonly file: Buffer } | { readonly tree: Tree; readonly folder: string };

/** A commit or a release, which is taken not to change. */
const FIXED = /(^|[/_-])(v?\d+\.\d+\.\d+|[0-9a-f]{40})/;

const REPOSITORY_MARK = /\/\/|\.git(\/|$)|_git\/|[?&](ref|version)=/;

const fileOnce = oncePerRun<Buffer>();
const treeOnce = oncePerRun<Tree>();

/** `expected` is what the field takes: YAML or a folder, only YAML, or any file. */
export async function downloadRemote(
  reference: string,
  expected: 'resource' | 'patch' | 'data',
  options: RenderOptions,
): Promise<Remote> {
  const url = /^https?:\/\//.test(reference) && URL.canParse(reference) ? new URL(reference) : undefined;
  const address = expected === 'resource' ? parseBaseAddress(reference) : undefined;
  const path = url?.pathname ?? '';
  const namesManifest = /\.(ya?ml|json)$/.test(path);
  const namesRepository = !url || (!namesManifest && REPOSITORY_MARK.test(path + url.search));
  const base = async (at: BaseAddress): Promise<Remote> => ({
    tree: await downloadTree(at, options),
    folder: at.folder,
  });
  if (address && namesRepository) return base(address);
  if (!url) {
    throw unsupported(
      `the remote base ${displayUrl(reference)} is not downloaded: only http, https and ssh addresses are. Copy it into the repository to have it checked.`,
    );
  }
  try {
    return { file: await downloadFile(url, expected, options) };
  } catch (error) {
    // Like kustomize, take an address that serves no manifests for a repository.
    const isNotServed = error instanceof RenderError && error.fault.kind === 'download';
    if (address && !namesManifest && isNotServed) return base(address);
    throw error;
  }
}

function downloadFile(url: URL, expected: string, options: RenderOptions): Promise<Buffer> {
  // The query is not shown, but two revisions of a file must not fail with the same words.
  const revision = url.searchParams.get('ref') ?? url.searchParams.get('version');
  const what = `the remote file ${displayUrl(url.href)}${revision ? ` at ${revision}` : ''}`;
  requireReachable(what, url);
  const key = `${expected} ${url.href}`;
  const fetch = async (): Promise<Buffer> => bodyOf(await download(url));
  const open = (bytes: Buffer): Buffer => (expected === 'data' ? bytes : requireYaml(bytes));
  return fileOnce(options, key, () =>
    obtain({ what, key: FIXED.test(url.pathname) ? key : undefined, fetch, open }, options),
  );
}

// This also refuses an alias bomb before kustomize expands it.
function requireYaml(bytes: Buffer): Buffer {
  const isPage = /^\s*</.test(bytes.toString('utf8', 0, 100));
  const documents = isPage ? undefined : documentsIfValid(bytes.toString());
  if (documents?.every((document) => typeof document === 'object')) return bytes;
  throw new DownloadError('it does not hold YAML objects');
}

function downloadTree({ url, revision }: BaseAddress, options: RenderOptions): Promise<Tree> {
  const what = `the remote base ${displayUrl(url)}${revision === 'HEAD' ? '' : ` at ${revision}`}`;
  if (URL.canParse(url)) requireReachable(what, new URL(url));
  const key = `git ${url} ${revision}`;
  const fetch = (): Promise<Buffer> => downloadRevision(url, revision);
  const open = async (bytes: Buffer): Promise<Tree> => Tree.of(await unpack(bytes));
  return treeOnce(options, key, () =>
    obtain({ what, key: FIXED.test(revision) ? key : undefined, fetch, open }, options),
  );
}

/** A folder at one revision of a Git repository. */
interface BaseAddress {
  readonly url: string;
  readonly folder: string;
  readonly revision: string;
}

const ADDRESS =
  /^((?:https?|ssh):\/\/(?:[^/@]+@)?\w[\w.-]*(?::\d+)?\/|\w[\w.-]*@\w[\w.-]*:)(\w[^?]*)(?:\?(.*))?$/s;

/** Reads a remote base as kustomize does. Undefined for any transport but HTTP, HTTPS and SSH. */
export function parseBaseAddress(reference: string): BaseAddress | undefined {
  const spelt = reference
    .replace(/^git::/i, '')
    .replace(/^github\.com[/:]/i, 'https://github.com/')
    .replace(/^(\w[\w.-]*@[\w.-]+)\//, '$1:');
  const [, host, path, query] = ADDRESS.exec(spelt) ?? [];
  if (host === undefined || path === undefined || /\s|\0/.test(spelt) || /^ssh:\/\/-/.test(host))
    return undefined;
  // The repository's name ends at the first of these marks; without any, it is OWNER/NAME.
  const repository =
    (/^.*?_git\/[^/]+/.exec(path) ??
      /^.*?(?=\/\/)/.exec(path) ??
      /^.*?\.git(?=\/|$)/.exec(path) ??
      /^[^/]+\/[^/]+/.exec(path))?.[0] ?? path;
  const folder = path.slice(repository.length);
  const parameters = new URLSearchParams(query?.replaceAll('+', '%2B'));
  return {
    url: host + repository,
    folder: folder.replace(/^\/+/, '') || '.',
    revision: parameters.get('ref') || parameters.get('version') || 'HEAD',
  };
}
