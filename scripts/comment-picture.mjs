// Makes docs/comment.png: the summary comment that the example's change gets, with its patch unfolded.
// Usage: comment-picture.mjs [--cli FILE] [--out FILE]. It needs Chromium on PATH, or named in CHROMIUM.
import { execaSync } from 'execa';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { values } = parseArgs({
  options: {
    cli: { type: 'string', default: inProject('dist/cli/index.js') },
    out: { type: 'string', default: inProject('docs/comment.png') },
  },
});

/** Leaves only the summary, and puts the size of the page in its title. */
const FRAMING = `<style>body { margin: 0; width: fit-content } .markdown-body { margin: 0 }</style>
<script>
  for (const other of document.querySelectorAll('.markdown-body ~ .markdown-body')) other.remove();
  document.querySelector('details').open = true;
  document.title = document.body.offsetWidth + ',' + document.body.offsetHeight;
</script>`;

function exampleReport(cwd) {
  const git = (...args) =>
    execaSync('git', ['-c', 'user.name=example', '-c', 'user.email=example@example.invalid', ...args], {
      cwd,
    });
  const checkOut = (side) =>
    cpSync(inProject(`fixtures/example/${side}`), join(cwd, 'k8s'), { recursive: true });
  checkOut('before');
  git('init', '--initial-branch=main');
  git('add', '.');
  git('commit', '--message=Base');
  checkOut('after');
  return execaSync('node', [resolve(values.cli), 'check', '--format=json', '--fail-on=never'], { cwd })
    .stdout;
}

function chromium(folder, page, ...args) {
  const flags = [
    ...[
      '--headless',
      '--disable-gpu',
      '--hide-scrollbars',
      '--no-first-run',
      `--user-data-dir=${folder}/profile`,
    ],
    ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
    // Chromium refuses to start as root otherwise.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return execaSync(process.env.CHROMIUM ?? 'chromium', [...flags, ...args, pathToFileURL(page).href]).stdout;
}

const folder = mkdtempSync(join(tmpdir(), 'comment-picture-'));
try {
  const input = exampleReport(folder);
  const page = join(folder, 'comment.html');
  writeFileSync(
    page,
    execaSync('node', [inProject('scripts/preview-summary.mjs')], { input }).stdout + FRAMING,
  );
  const [, size] = /<title>([\d,]+)<\/title>/.exec(chromium(folder, page, '--dump-dom'));
  const picture = [
    `--window-size=${size}`,
    '--force-device-scale-factor=1.5',
    `--screenshot=${resolve(values.out)}`,
  ];
  chromium(folder, page, ...picture);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
