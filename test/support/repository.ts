import { afterAll } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

const folders = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

const gitEnvironment = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  // No hooks are copied, and no commit starts a second process to look after the repository.
  GIT_TEMPLATE_DIR: '',
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'maintenance.auto',
  GIT_CONFIG_VALUE_0: 'false',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** A folder that is removed after the test file. `files` maps a path to its content, or to null to delete it. */
export function scratchFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'guard-test-')));
  folders.push(root);
  const folder = {
    root,
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), 'utf8'),
    write(next) {
      for (const [file, content] of Object.entries(next)) {
        mkdirSync(dirname(join(root, file)), { recursive: true });
        if (content === null) rmSync(join(root, file), { recursive: true });
        else writeFileSync(join(root, file), content);
      }
    },
    replace(file, from, to) {
      const text = folder.read(file);
      if (text.replace(from, to) === text) throw new Error(`${file} does not hold ${from}`);
      folder.write({ [file]: text.replace(from, to) });
    },
    git: (...args) =>
      execFileSync('git', args, { cwd: root, env: gitEnvironment, stdio: 'pipe' }).toString().trim(),
    /** Commits everything and returns the commit's id. */
    commit(next = {}, message = 'Change') {
      folder.write(next);
      folder.git('add', '-A');
      folder.git('commit', '-q', '--allow-empty', '-m', message);
      return folder.git('rev-parse', 'HEAD');
    },
  };
  folder.write(files);
  return folder;
}

/** A git repository with `files` committed on `main`, and the branch `change` checked out. */
export function repository(files) {
  const folder = scratchFolder();
  folder.git('init', '-q', '-b', 'main');
  folder.commit(files, 'Base');
  folder.git('checkout', '-q', '-b', 'change');
  return folder;
}

/** The text of each file under a folder, by its path from there. */
export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}
