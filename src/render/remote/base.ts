import { Tree } from '../../repo/tree.js';
import { downloadRevision } from '../../system/download-git.js';
import { download, DownloadError } from '../../system/download.js';
import { documentsIfValid } from '../../yaml/read.js';
import { RenderError, type RenderOptions } from '../rendering.js';
import { displayUrl } from '../repository-url.js';
import { unpack } from './archive.js';
import { parseBaseAddress, type BaseAddress } from './base-address.js';
import { bodyOf, obtain, oncePerRun, requireReachable } from './fetching.js';

/** What a URL in a kustomization stands for. */
export type Remote = { readonly file: Buffer } | { readonly tree: Tree; readonly folder: string };

/** A commit or a release, which is taken not to change. */
const FIXED = /(^|[/_-])(v?\d+\.\d+\.\d+|[0-9a-f]{40})/;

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
  const isFolder =
    address &&
    (!url ||
      (!/\.(ya?ml|json)$/.test(path) &&
        /\/\/|\.git(\/|$)|_git\/|[?&](ref|version)=/.test(path + url.search)));
  const base = async (at: BaseAddress): Promise<Remote> => ({
    tree: await downloadTree(at, options),
    folder: at.folder,
  });
  if (isFolder) return base(address);
  if (!url) {
    throw new RenderError(
      'unsupported',
      `the remote base ${displayUrl(reference)} is not downloaded: only http, https and ssh addresses are. Copy it into the repository to have it checked.`,
    );
  }
  try {
    return { file: await downloadFile(url, expected, options) };
  } catch (error) {
    // Like kustomize, take an address that serves no manifests for a repository.
    const mayBeFolder =
      address && !/\.(ya?ml|json)$/.test(path) && error instanceof RenderError && error.kind === 'download';
    if (mayBeFolder) return base(address);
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
  throw new DownloadError('it does not hold YAML objects', true);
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
