import { spawn } from 'node:child_process';
import { parsePatch } from 'diff';

/** Answers one request of git's smart HTTP protocol from a repository on disk. */
export function serveGit(gitFolder, path, request, response) {
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: gitFolder,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: path,
      QUERY_STRING: request.url.split('?')[1] ?? '',
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
    },
  });
  request.pipe(backend.stdin).on('error', () => response.destroy());
  const chunks = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  backend.on('close', () => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.subarray(0, end).toString().split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
  });
}

/** The files of a pull request as GitHub lists them: against the merge base, with three lines of context. */
export function changedFiles(folder, base, head) {
  const range = ['-M', `${base}...${head}`];
  const records = folder.git('diff', '--name-status', '-z', ...range).split('\0');
  const files = [];
  while (records.length > 1) {
    const paths = records.splice(0, records[0].startsWith('R') ? 3 : 2).slice(1);
    const patch = /^@@[^]*/m.exec(folder.git('diff', '--src-prefix=a/', ...range, '--', ...paths))?.[0];
    files.push({ filename: paths.at(-1), patch });
  }
  return files;
}

export function isWithinOneHunk(patch, start, end, side = 'RIGHT') {
  const header = { LEFT: /^@@ -(\d+)(?:,(\d+))? /gm, RIGHT: /^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm }[side];
  const headers = [...(patch ?? '').matchAll(header)];
  return headers.some(([, first, length = '1']) => +first <= start && end < +first + +length);
}

/** How far lines of a file have moved between two commits. Undefined if one of them changed. */
export function shiftOf(folder, from, to, file, start, end) {
  const diff = folder.git('diff', '--unified=0', from, to, '--', file);
  let shift = 0;
  for (const { oldStart, oldLines, newLines } of diff ? parsePatch(diff)[0].hunks : []) {
    if (oldStart + oldLines <= start) shift += newLines - oldLines;
    else if (oldStart <= end) return undefined;
  }
  return shift;
}
