import { setTimeout as sleep } from 'node:timers/promises';
import type { Repository } from '../repo/index.js';
import { UserError, type Environment, type RunResult } from '../system/index.js';

// Fetches objects, and leaves refs, FETCH_HEAD and submodules as they are.
const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--no-auto-gc',
];
const FETCH_OBJECTS = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin'];
const LIST_OBJECTS = ['rev-list', '--objects', '--no-walk', '--missing=print'];
const DEEPEN_STEPS = ['--deepen=32', '--deepen=512', '--unshallow'];
/** Git exits with 128 whatever the cause, so only its message tells that a retry may help. */
const TRANSIENT_FAILURE = /returned error: (429|5\d\d)|timed out|connection reset|early EOF|RPC failed/i;
const RETRY_MILLISECONDS = [1000, 4000];

/** Fetches commits that a shallow checkout lacks from its `origin`. */
export class OriginRemote {
  private lastError = '';
  private needsToken = false;

  constructor(
    readonly repository: Repository,
    private readonly serverUrl: string,
    private readonly token: string | undefined,
  ) {}

  /** Whether the clone has these commits, after fetching those that it lacked. */
  async provide(...commits: readonly string[]): Promise<boolean> {
    const missing: string[] = [];
    for (const commit of commits) if (!(await this.repository.resolve(commit))) missing.push(commit);
    if (missing.length === 0) return true;
    // A depth would make a full clone shallow.
    const depth = (await this.isShallow()) ? ['--depth=1'] : [];
    return (await this.gitOnOrigin([...FETCH, ...depth, 'origin', ...missing])).ok;
  }

  async require(...commits: readonly string[]): Promise<void> {
    if (!(await this.provide(...commits))) throw this.failure(commits.join(' and '));
  }

  /** The commit that a branch, tag, id or revision names, here or on origin. */
  async commitOf(ref: string): Promise<string> {
    const local = await this.repository.resolve(ref);
    if (local) return local;
    const id = /^[0-9a-f]{40,64}$/.test(ref) ? ref : await this.tipOf(ref.replace(/^origin\//, ''));
    const commit = id !== undefined && (await this.provide(id)) && (await this.repository.resolve(id));
    if (!commit) throw this.failure(`"${ref}"`);
    return commit;
  }

  /** Deepens a shallow clone until the answer can no longer change. Undefined for unrelated histories. */
  async mergeBase(one: string, other: string): Promise<string | undefined> {
    await this.require(one, other);
    for (const depth of DEEPEN_STEPS) {
      const base = await this.repository.mergeBase(one, other);
      if (!(await this.isShallow())) return base;
      // If the shallow history ends before it reaches this ancestor, the missing part may hold a nearer one.
      const cutOffCommits =
        base && (await this.repository.lines(['rev-list', '--max-parents=0', one, other, `^${base}`]));
      if (cutOffCommits !== undefined && cutOffCommits.length === 0) return base;
      if (!(await this.gitOnOrigin([...FETCH, depth, 'origin', one, other])).ok)
        throw this.failure(`the history of ${one}`);
    }
    return this.repository.mergeBase(one, other);
  }

  /** A sparse or filtered checkout would fetch each file as it is read, and fail without credentials. */
  async provideFiles(...wanted: readonly (string | undefined)[]): Promise<void> {
    const [isPartial] = await this.repository.lines(['config', '--bool', 'remote.origin.promisor']);
    if (isPartial !== 'true') return;
    const commits: string[] = [];
    for (const commit of wanted) if (commit && (await this.repository.resolve(commit))) commits.push(commit);
    // Where folders were filtered out too, the files in them show only once the folders have come.
    for (const kind of ['folders', 'files']) {
      const objects = await this.repository.lines([...LIST_OBJECTS, ...commits]);
      const missing = objects.filter((line) => line.startsWith('?')).map((line) => `${line.slice(1)}\n`);
      if (missing.length === 0) return;
      if (!(await this.gitOnOrigin([...FETCH_OBJECTS, 'origin'], missing.join(''))).ok)
        throw this.failure(`some ${kind}`);
    }
  }

  private async tipOf(name: string): Promise<string | undefined> {
    const refs = [`refs/heads/${name}`, `refs/tags/${name}`, name];
    const { stdout } = await this.gitOnOrigin(['ls-remote', '--', 'origin', ...refs]);
    const tips = stdout
      .toString()
      .split('\n')
      .map((line) => line.split('\t'));
    return refs.map((ref) => tips.find((tip) => tip[1] === ref)?.[0]).find(Boolean);
  }

  private async isShallow(): Promise<boolean> {
    return (await this.repository.lines(['rev-parse', '--is-shallow-repository']))[0] === 'true';
  }

  /** Tries the credentials that the checkout left, if any, before it offers the token. */
  private async gitOnOrigin(args: readonly string[], input?: string): Promise<RunResult> {
    const withToken = this.token === undefined ? undefined : tokenSettings(this.serverUrl, this.token);
    let result = await this.gitWithRetries(args, { input, env: this.needsToken ? withToken : undefined });
    if (!result.ok && !this.needsToken && withToken) {
      result = await this.gitWithRetries(args, { input, env: withToken });
      this.needsToken = result.ok;
    }
    this.lastError = result.ok ? '' : result.stderr.trim();
    return result;
  }

  private async gitWithRetries(...command: Parameters<Repository['git']>): Promise<RunResult> {
    let result = await this.repository.git(...command);
    for (const pause of RETRY_MILLISECONDS) {
      if (result.ok || !TRANSIENT_FAILURE.test(result.stderr)) break;
      await sleep(pause);
      result = await this.repository.git(...command);
    }
    return result;
  }

  private failure(what: string): UserError {
    return new UserError(
      `The checkout lacks ${what}, and origin did not supply it. Give the job the permission "contents: read", ` +
        `or give actions/checkout "fetch-depth: 0".\n${this.lastError}`.trimEnd(),
    );
  }
}

/** Variables that add to git's configuration. Unlike files and arguments, other users cannot read them. */
export function gitSettings(settings: readonly (readonly [key: string, value: string])[]): Environment {
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key] as const,
    [`GIT_CONFIG_VALUE_${inherited + index}`, value] as const,
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}

/** Sends the token to one server, and to no other that a remote may name. */
function tokenSettings(serverUrl: string, token: string): Environment {
  const { origin, hostname } = new URL(serverUrl);
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  return gitSettings([
    // An empty value drops a header that the checkout persisted: GitHub refuses a request with two.
    [`http.${origin}/.extraheader`, ''],
    [`http.${origin}/.extraheader`, `Authorization: Basic ${basic}`],
    // After a redirect, git would send the header to the new host.
    [`http.${origin}/.followRedirects`, 'false'],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
  ]);
}
