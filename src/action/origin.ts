import { setTimeout as sleep } from 'node:timers/promises';
import type { Repository } from '../repo/index.js';
import { UserError, type RunResult } from '../system/index.js';
import { credentials } from './git-settings.js';

// Objects arrive, and no ref, FETCH_HEAD or submodule changes.
const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--no-auto-gc',
];
const DEEPER = ['--deepen=32', '--deepen=512', '--unshallow'];
const PASSING_FAULT = /returned error: (429|5\d\d)|timed out|connection reset|early EOF|RPC failed/i;
const RETRY_MILLISECONDS = [1000, 4000];

/** Brings commits that a shallow checkout lacks from its `origin`. */
export class Origin {
  private lastFault = '';
  private needsToken = false;

  constructor(
    private readonly repository: Repository,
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
    return (await this.remote([...FETCH, ...depth, 'origin', ...missing])).ok;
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
    for (const depth of DEEPER) {
      const base = await this.repository.mergeBase(one, other);
      if (!(await this.isShallow())) return base;
      // Where history is cut off above a common ancestor, a nearer one may lie behind the cut.
      const cuts =
        base && (await this.repository.lines(['rev-list', '--max-parents=0', one, other, `^${base}`]));
      if (cuts !== undefined && cuts.length === 0) return base;
      if (!(await this.remote([...FETCH, depth, 'origin', one, other])).ok)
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
      const objects = await this.repository.lines([
        'rev-list',
        '--objects',
        '--no-walk',
        '--missing=print',
        ...commits,
      ]);
      const missing = objects.filter((line) => line.startsWith('?')).map((line) => `${line.slice(1)}\n`);
      if (missing.length === 0) return;
      const fetch = [
        '-c',
        'fetch.negotiationAlgorithm=noop',
        ...FETCH,
        '--filter=blob:none',
        '--stdin',
        'origin',
      ];
      if (!(await this.remote(fetch, missing.join(''))).ok) throw this.failure(`some ${kind}`);
    }
  }

  private async tipOf(name: string): Promise<string | undefined> {
    const refs = [`refs/heads/${name}`, `refs/tags/${name}`, name];
    const { stdout } = await this.remote(['ls-remote', '--', 'origin', ...refs]);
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
  private async remote(args: readonly string[], input?: string): Promise<RunResult> {
    const withToken = this.token === undefined ? undefined : credentials(this.serverUrl, this.token);
    let result = await this.persistently(args, { input, env: this.needsToken ? withToken : undefined });
    if (!result.ok && !this.needsToken && withToken) {
      result = await this.persistently(args, { input, env: withToken });
      this.needsToken = result.ok;
    }
    this.lastFault = result.ok ? '' : result.stderr.trim();
    return result;
  }

  private async persistently(...command: Parameters<Repository['git']>): Promise<RunResult> {
    let result = await this.repository.git(...command);
    for (const pause of RETRY_MILLISECONDS) {
      if (result.ok || !PASSING_FAULT.test(result.stderr)) break;
      await sleep(pause);
      result = await this.repository.git(...command);
    }
    return result;
  }

  private failure(what: string): UserError {
    return new UserError(
      `The checkout lacks ${what}, and origin did not supply it. Give the job the permission "contents: read", ` +
        `or give actions/checkout "fetch-depth: 0".\n${this.lastFault}`.trimEnd(),
    );
  }
}
