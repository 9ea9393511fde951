import { withDisplayUrls } from '../secrets/index.js';
import {
  DOWNLOAD_LIMITS,
  DownloadError,
  OutageError,
  TimeoutError,
  UnpublishedError,
  withRetries,
} from './download.js';
import { formatBytes } from './limits.js';
import { inheritEnvironment, run } from './process.js';
import { findProgram } from './programs.js';
import { inScratch } from './scratch.js';

/** What git needs to find the user's own settings, keys and proxy. The checkout's token is in none of them. */
const INHERITED =
  /^(PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|SSH_AUTH_SOCK|GIT_SSH_COMMAND|GIT_SSL_CAINFO|(HTTPS?|NO)_PROXY)$/i;
/** Git exits with 128 whatever the cause, so only its message tells that a retry is pointless. */
const PERMANENT_FAILURE =
  /not found|authentication failed|could not read username|not allowed|error: 40[13]/i;
const MISSING_REF = /couldn't find remote ref|not our ref/;

/** One revision of a Git repository, as a gzipped tar file with a single top folder. */
export function downloadRevision(url: string, revision: string): Promise<Buffer> {
  const program = findProgram('git');
  if (!program) throw new DownloadError('git is not on PATH');
  if (!/^\w[\w./+@-]*$/.test(revision))
    throw new DownloadError('its ref is not the name of a branch, tag or commit');
  const { seconds, bytes } = DOWNLOAD_LIMITS;
  const env = {
    GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
    ...inheritEnvironment(INHERITED),
    GIT_ALLOW_PROTOCOL: 'https:http:ssh',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
  // These attributes outrank the repository's, so that the archive holds every file as it is.
  const attributes = new Map([['info/attributes', '* -export-ignore -export-subst -filter\n']]);
  return withRetries(() =>
    inScratch(attributes, async (cwd) => {
      const git = async (...args: string[]): Promise<Buffer> => {
        const options = { cwd, env, timeoutSeconds: seconds, maxOutputBytes: bytes };
        const { ok, stdout, stderr, exceeded } = await run(program, ['--git-dir=.', ...args], options);
        if (ok) return stdout;
        if (exceeded === 'time') throw new TimeoutError(`git took more than ${seconds} s`);
        if (exceeded) throw new DownloadError(`it is larger than ${formatBytes(bytes)}`);
        const cause = withDisplayUrls(/^fatal: (.*)/m.exec(stderr)?.[1] ?? 'it failed');
        if (MISSING_REF.test(cause)) throw new UnpublishedError(`git says: ${cause}`);
        if (PERMANENT_FAILURE.test(cause)) throw new DownloadError(`git says: ${cause}`);
        throw new OutageError(`git says: ${cause}`);
      };
      await git('init', '--quiet', '--bare', '--template=');
      await git('fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url, revision);
      return git('archive', '--format=tar.gz', '-1', '--prefix=top/', 'FETCH_HEAD');
    }),
  );
}
