import type { Repository } from '../repo/index.js';
import { UserError } from '../system/index.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'trunk'];

export async function requireCommit(repository: Repository, ref: string, flag: string): Promise<string> {
  const commit = await repository.resolve(ref);
  if (commit !== undefined) return commit;
  throw new UserError(
    `${flag} ${ref} names no commit in this clone. Check the name, or fetch it ("git fetch --unshallow" in a shallow clone).`,
  );
}

/** The commit that `--base` names; by default, where the head left the default branch. */
export async function baseCommitFor(
  repository: Repository,
  base: string | undefined,
  head = 'HEAD',
): Promise<string> {
  if (base !== undefined && !base.endsWith('...')) return requireCommit(repository, base, '--base');
  const branch = base?.slice(0, -'...'.length) ?? (await defaultBranch(repository));
  const commit = await repository.mergeBase(branch, head);
  if (commit !== undefined) return commit;
  await requireCommit(repository, branch, '--base');
  throw new UserError(
    `${branch} and ${head} have no common commit in this clone. Run "git fetch --unshallow", or name one with --base.`,
  );
}

async function defaultBranch(repository: Repository): Promise<string> {
  const refs = DEFAULT_BRANCHES.map((name) => `refs/${name.includes('/') ? 'remotes' : 'heads'}/${name}`);
  const present = await repository.lines(['for-each-ref', '--format=%(refname)', ...refs]);
  const branch = refs.find((ref) => present.includes(ref));
  if (branch !== undefined) return branch;
  throw new UserError(
    'found no default branch to compare with. Name one with --base, or run "rwo-guard audit".',
  );
}
