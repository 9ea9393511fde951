import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatcher } from 'undici';
import { messageOf } from './errors.js';
import { formatBytes, readAtMost } from './limits.js';
import { trace } from './log.js';

export const DOWNLOAD_LIMITS = { bytes: 128 * 1024 * 1024, seconds: 120, attempts: 3, redirects: 10 };
const FIRST_PAUSE_MS = 400;

export interface DownloadOptions {
  readonly accept?: string;
  /** An Authorization header, and the one origin that may see it. */
  readonly credential?: { readonly origin: string; readonly header: string };
  /** Sent with POST. Such a request follows no redirect. */
  readonly form?: URLSearchParams;
  readonly maxBytes?: number;
}

export interface Answer {
  /** After redirects. */
  readonly url: URL;
  readonly status: number;
  readonly body: Buffer;
  header(name: string): string | undefined;
}

/** A download that gave no usable answer. The message holds no credential. */
export class DownloadError extends Error {}

/** The server answered that it has no such chart, version, file or ref. */
export class UnpublishedError extends DownloadError {}

/** The server or the network is down, so a later attempt may succeed. */
export class OutageError extends DownloadError {}

/** An outage that has already taken too long to try again. */
export class TimeoutError extends OutageError {}

/** Fetches over HTTP or HTTPS, and tries again after an outage. Any other status is the caller's to read. */
export function download(url: URL, options: DownloadOptions = {}): Promise<Answer> {
  return withRetries(async () => {
    const answer = await followRedirects(url, options, AbortSignal.timeout(DOWNLOAD_LIMITS.seconds * 1000));
    if (answer.status >= 500 || [408, 429].includes(answer.status)) {
      throw new OutageError(`${answer.url.host} answered ${answer.status}`);
    }
    return answer;
  });
}

export async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  for (let count = 1; ; count++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof OutageError) || error instanceof TimeoutError) throw error;
      if (count === DOWNLOAD_LIMITS.attempts) throw new OutageError(`${error.message} (${count} attempts)`);
      await sleep(FIRST_PAUSE_MS * count ** 2);
    }
  }
}

async function followRedirects(start: URL, options: DownloadOptions, signal: AbortSignal): Promise<Answer> {
  let url = start;
  for (let count = 0; count <= DOWNLOAD_LIMITS.redirects; count++) {
    const answer = await send(url, options, signal);
    const location = answer.header('location');
    if (![301, 302, 303, 307, 308].includes(answer.status) || !location || options.form) return answer;
    if (!URL.canParse(location, url.href)) throw new DownloadError(`${url.host} redirects to an invalid URL`);
    const next = new URL(location, url);
    if (url.protocol === 'https:' && next.protocol === 'http:') {
      throw new DownloadError(`${url.host} redirects from HTTPS to HTTP`);
    }
    url = next;
  }
  throw new DownloadError(`${start.host} redirects more than ${DOWNLOAD_LIMITS.redirects} times`);
}

async function send(url: URL, options: DownloadOptions, signal: AbortSignal): Promise<Answer> {
  const { accept, credential, form, maxBytes = DOWNLOAD_LIMITS.bytes } = options;
  if (!/^https?:$/.test(url.protocol)) throw new DownloadError(`${url.protocol} URLs are not followed`);
  trace(`download ${url.href}`);
  const { request } = await import('undici');
  try {
    const { statusCode, headers, body } = await request(url.origin + url.pathname + url.search, {
      method: form ? 'POST' : 'GET',
      body: form?.toString(),
      headers: {
        'user-agent': 'rwo-guard',
        accept,
        authorization: credential?.origin === url.origin ? credential.header : undefined,
        'content-type': form && 'application/x-www-form-urlencoded',
      },
      dispatcher: await (dispatcher ??= createDispatcher()),
      signal,
    });
    const content = await readAtMost(body, maxBytes);
    if (!content) throw new DownloadError(`${url.host} sends more than ${formatBytes(maxBytes)}`);
    return { url, status: statusCode, body: content, header: (name) => [headers[name]].flat()[0] };
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    const unreachable = `${url.host} cannot be reached`;
    if (signal.aborted) throw new TimeoutError(`${unreachable}: no answer in ${DOWNLOAD_LIMITS.seconds} s`);
    throw new OutageError(`${unreachable}: ${messageOf(error).split('\n')[0] || 'the connection failed'}`);
  }
}

let dispatcher: Promise<Dispatcher> | undefined;

async function createDispatcher(): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  const proxied = Object.entries(process.env).some(([name, value]) => /^https?_proxy$/i.test(name) && value);
  const options = { connections: 6 };
  return proxied ? new EnvHttpProxyAgent(options) : new Agent(options);
}
