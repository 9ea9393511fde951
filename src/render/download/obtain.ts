// Downloads charts and remote bases, through a cache that lasts between runs.

import { cached, memoized } from '../../collections/index.js';
import {
  DownloadError,
  OutageError,
  readCached,
  UnpublishedError,
  writeCached,
  type Answer,
} from '../../system/index.js';
import { RenderError, unsupported } from '../failure.js';
import type { RenderOptions } from '../renderer.js';

/** One chart at the place where it is published. Both methods use the network. */
export interface ChartRepository {
  /** The version that a range or moving tag stands for now, if any. */
  resolve(constraint: string): Promise<string | undefined>;
  /** The packaged chart. */
  fetch(version: string): Promise<Buffer>;
}

interface DownloadRequest<T> {
  /** For messages, such as "the chart web 1.2.0 from https://charts.example". */
  readonly what: string;
  /** Where it is kept between runs. Absent for what can change under its name. */
  readonly key?: string;
  readonly fetch: () => Promise<Buffer>;
  /** Throws if the bytes are not what was asked for, and then they are not kept. */
  readonly open: (bytes: Buffer) => T | Promise<T>;
}

/** Takes something from the cache, or else downloads it. Offline, nothing is contacted. */
export async function obtain<T>(
  { what, key, fetch, open }: DownloadRequest<T>,
  options: RenderOptions,
): Promise<T> {
  const kept = key === undefined ? undefined : await readCached(options.cacheDirectory, key);
  if (kept) {
    try {
      return await open(kept);
    } catch (error) {
      // A damaged entry is downloaded again.
      if (!(error instanceof DownloadError)) throw error;
    }
  }
  return online(what, options, async () => {
    const bytes = await fetch();
    const opened = await open(bytes);
    if (key !== undefined) await writeCached(options.cacheDirectory, key, bytes);
    return opened;
  });
}

/** Does work that needs the network, and words its failure. */
export async function online<T>(what: string, options: RenderOptions, work: () => Promise<T>): Promise<T> {
  if (options.offline) {
    throw unsupported(
      `${what} is not downloaded, because downloads are off. Run without "offline" to have it checked.`,
    );
  }
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    throw new RenderError(
      {
        kind: 'download',
        what,
        transient: error instanceof OutageError,
        unpublished: error instanceof UnpublishedError,
      },
      `${what} could not be downloaded: ${error.message}. Check the address, the version and the credentials, and run again.`,
    );
  }
}

/** Shares one piece of work within a run, so that base and head see the same answer. */
export function oncePerRun<T>(): (options: RenderOptions, key: string, work: () => Promise<T>) => Promise<T> {
  const started = memoized<RenderOptions, Map<string, Promise<T>>>(() => new Map());
  return (options, key, work) => cached(started(options), key, work);
}

/** The body of a good answer. `login` is the command that gives us credentials for the host. */
export function bodyOf({ status, url, body }: Answer, login?: string): Buffer {
  if (status === 200) return body;
  if ([404, 410].includes(status)) throw new UnpublishedError(`${url.host} answered ${status}`);
  const hint = login && [401, 403].includes(status) ? ` (if it is private, run "${login}" first)` : '';
  throw new DownloadError(`${url.host} answered ${status}${hint}`);
}

/** Refuses the names that only a cluster's own DNS knows. That is no outage, so it must not be fatal. */
export function requireReachable(what: string, { hostname }: URL): void {
  if (/\.svc(\.cluster\.local)?\.?$/.test(hostname)) {
    throw unsupported(`${what} is served inside the cluster. Publish it where the check can reach it.`);
  }
}
