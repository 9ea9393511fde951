import { getOctokit } from '@actions/github';
import type { LineRange, RangesByFile } from '../repo/index.js';
import { commentableRanges } from './hunks.js';
import { refusalOf, type Patience } from './patience.js';
import type { Workflow } from './workflow.js';

export interface Comment {
  readonly id: number;
  readonly body: string;
}

export interface Anchor extends LineRange {
  readonly file: string;
}

export interface ReviewComment extends Comment {
  /** Where it stands at the pull request's head. Absent once GitHub calls it outdated. */
  readonly anchor?: Anchor;
}

export interface NewReviewComment {
  readonly anchor: Anchor;
  readonly body: string;
}

interface Posted {
  readonly body?: string;
  readonly user: { readonly login: string } | null;
}

const REQUEST_MILLISECONDS = 30_000;
const WORKFLOW_LOGIN = 'github-actions[bot]';

/** One pull request at one head commit. Lists of comments hold only those that this token's account wrote. */
export class PullRequestApi {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly repo: { owner: string; repo: string };
  private readonly pull: { owner: string; repo: string; pull_number: number };
  private login?: Promise<string>;

  constructor(
    { owner, repo, apiUrl }: Pick<Workflow, 'owner' | 'repo' | 'apiUrl'>,
    token: string,
    number: number,
    readonly head: string,
    private readonly patience: Patience,
  ) {
    this.repo = { owner, repo };
    this.pull = { owner, repo, pull_number: number };
    this.octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: 'rwo-guard' });
    this.octokit.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) };
    });
  }

  /** Whether a later push has replaced the commit that we checked. */
  async isSuperseded(): Promise<boolean> {
    const { data } = await this.patience.repeat(() => this.octokit.rest.pulls.get(this.pull));
    return data.head.sha !== this.head;
  }

  async commentableLines(): Promise<RangesByFile> {
    const files = await this.patience.repeat(() =>
      this.octokit.paginate(this.octokit.rest.pulls.listFiles, { ...this.pull, per_page: 100 }),
    );
    return new Map(files.map(({ filename, patch }) => [filename, commentableRanges(patch ?? '')]));
  }

  async comments(): Promise<Comment[]> {
    const query = { ...this.repo, issue_number: this.pull.pull_number, per_page: 100 };
    return this.ours(() => this.octokit.paginate(this.octokit.rest.issues.listComments, query));
  }

  async reviewComments(): Promise<ReviewComment[]> {
    const comments = await this.ours(() =>
      this.octokit.paginate(this.octokit.rest.pulls.listReviewComments, { ...this.pull, per_page: 100 }),
    );
    return comments.map(({ id, body, path, line, start_line, commit_id }) => ({
      id,
      body,
      anchor:
        line && commit_id === this.head ? { file: path, start: start_line ?? line, end: line } : undefined,
    }));
  }

  createComment(body: string): Promise<void> {
    return this.patience.createOnce(
      () =>
        this.octokit.rest.issues.createComment({ ...this.repo, issue_number: this.pull.pull_number, body }),
      async () => holdsMarkerOf(await this.comments(), body),
    );
  }

  async updateComment(id: number, body: string): Promise<void> {
    await this.patience.repeat(() =>
      this.octokit.rest.issues.updateComment({ ...this.repo, comment_id: id, body }),
    );
  }

  createReview(body: string, comments: readonly NewReviewComment[]): Promise<void> {
    const review = { commit_id: this.head, event: 'COMMENT' as const, body, comments: comments.map(onWire) };
    return this.patience.createOnce(
      () => this.octokit.rest.pulls.createReview({ ...this.pull, ...review }),
      async () => {
        const posted = await this.reviewComments();
        return comments.some((comment) => holdsMarkerOf(posted, comment.body));
      },
    );
  }

  createReviewComment(comment: NewReviewComment): Promise<void> {
    return this.patience.createOnce(
      () =>
        this.octokit.rest.pulls.createReviewComment({
          ...this.pull,
          commit_id: this.head,
          ...onWire(comment),
        }),
      async () => holdsMarkerOf(await this.reviewComments(), comment.body),
    );
  }

  async updateReviewComment(id: number, body: string): Promise<void> {
    await this.patience.repeat(() =>
      this.octokit.rest.pulls.updateReviewComment({ ...this.repo, comment_id: id, body }),
    );
  }

  private async ours<T extends Posted>(list: () => Promise<T[]>): Promise<(T & { body: string })[]> {
    const posted = await this.patience.repeat(list);
    if (posted.length === 0) return [];
    const login = await (this.login ??= this.askLogin());
    return posted
      .filter(({ user }) => user?.login === login)
      .map((item) => ({ ...item, body: item.body ?? '' }));
  }

  /** REST names only people. GraphQL also names the app behind an installation token. */
  private async askLogin(): Promise<string> {
    try {
      const { viewer } = await this.patience.repeat(() =>
        this.octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }'),
      );
      return viewer.login;
    } catch (error) {
      // A guess during an outage could overlook our comments and post them again.
      if (['outage', 'rate-limit'].includes(refusalOf(error))) throw error;
      return WORKFLOW_LOGIN;
    }
  }
}

interface WireComment {
  path: string;
  body: string;
  line: number;
  side: 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

function onWire({ anchor: { file, start, end }, body }: NewReviewComment): WireComment {
  // GitHub refuses a start line that equals the last line.
  const range = start < end && { start_line: start, start_side: 'RIGHT' as const };
  return { path: file, body, line: end, side: 'RIGHT', ...range };
}

/** The first line of every body of ours is a marker that no other shares. */
function holdsMarkerOf(posted: readonly Comment[], body: string): boolean {
  const [marker = ''] = body.split('\n', 1);
  return posted.some((comment) => comment.body.startsWith(marker));
}
