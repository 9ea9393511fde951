import { changedFiles, isWithinOneHunk, shiftOf } from './github-git.js';

const LONGEST_BODY = 65_536;

export class HttpError extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

/** One pull request, from the branch `change` to `main` of a repository, and GitHub's operations on it. */
export function pullRequestOn(folder) {
  let lastId = 100;
  const head = () => folder.read('.git/refs/heads/change').trim();
  const pull = { comments: [], reviews: [], threads: [], head, refuses: () => false };

  function checked(body) {
    if (body.length > LONGEST_BODY)
      throw new HttpError(422, 'Body is too long (maximum is 65536 characters)');
    if (pull.refuses(body)) throw new HttpError(422, 'Validation Failed');
    return body;
  }

  function newThreads(comments, commit, user) {
    const files = changedFiles(folder, 'main', commit);
    return comments.map(({ path, body, line, start_line = null, side, start_side }) => {
      if (start_line !== null && (start_line >= line || !start_side)) {
        throw new HttpError(422, 'The start line must precede the end line');
      }
      const { patch } = files.find(({ filename }) => filename === path) ?? {};
      if (!isWithinOneHunk(patch, start_line ?? line, line, side)) {
        throw new HttpError(422, 'Line could not be resolved');
      }
      return { id: ++lastId, user, path, body: checked(body), line, start_line, side, commit_id: commit };
    });
  }

  function edit(list, id, body) {
    const comment = list.find((candidate) => candidate.id === Number(id));
    if (!comment) throw new HttpError(404, 'Not Found');
    return Object.assign(comment, { body: checked(body) });
  }

  /** Inline comments follow their lines to the newest commit, and are outdated once those change. */
  pull.currentThreads = () => {
    const tip = head();
    return pull.threads.map((thread) => {
      const { commit_id, path, line, start_line } = thread;
      const shift = commit_id === tip ? 0 : shiftOf(folder, commit_id, tip, path, start_line ?? line, line);
      if (shift === undefined) return { ...thread, line: null, start_line: null };
      return { ...thread, commit_id: tip, line: line + shift, start_line: start_line && start_line + shift };
    });
  };

  /** What the "Commit suggestion" button does. */
  pull.commitSuggestion = (id) => {
    const { path, body, line, start_line } = pull.currentThreads().find((thread) => thread.id === id);
    const block = /^(`{3,})suggestion\n([^]*?)^\1$/m.exec(body)?.[2];
    if (block === undefined || line === null) throw new Error(`No suggestion can be applied from:\n${body}`);
    const lines = folder.read(path).split(/(?<=\n)/);
    const start = start_line ?? line;
    lines.splice(start - 1, line - start + 1, block);
    return folder.commit({ [path]: lines.join('') }, 'Apply suggestion');
  };

  pull.operations = {
    'pulls/get': () => ({ head: { sha: head() } }),
    'pulls/list-files': () => changedFiles(folder, 'main', 'change'),
    'issues/list-comments': () => pull.comments,
    'pulls/list-review-comments': pull.currentThreads,
    'issues/create-comment': ({ body }, user) => {
      pull.comments.push({ id: ++lastId, user, body: checked(body) });
      return pull.comments.at(-1);
    },
    'issues/update-comment': ({ comment_id, body }) => edit(pull.comments, comment_id, body),
    'pulls/update-review-comment': ({ comment_id, body }) => edit(pull.threads, comment_id, body),
    'pulls/create-review': ({ event, body, comments = [], commit_id = head() }, user) => {
      if (event === 'COMMENT' && !body) throw new HttpError(422, 'A comment review needs a body');
      const threads = newThreads(comments, commit_id, user);
      pull.reviews.push({ id: ++lastId, user, event, body: checked(body) });
      // Without an event, a review stays pending and nobody sees its comments.
      if (event) pull.threads.push(...threads);
      return pull.reviews.at(-1);
    },
    'pulls/create-review-comment': (comment, user) => {
      pull.threads.push(...newThreads([comment], comment.commit_id, user));
      return pull.threads.at(-1);
    },
  };
  return pull;
}
