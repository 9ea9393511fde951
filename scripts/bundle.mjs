// Usage: bundle.mjs [--out FOLDER] [--check] [ENTRY...]
import { minifySync } from '@swc/core';
import ncc from '@vercel/ncc';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { thirdPartyNotices } from './notices.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { values, positionals } = parseArgs({
  options: { out: { type: 'string', default: join(root, 'dist') }, check: { type: 'boolean' } },
  allowPositionals: true,
});

async function build(entry) {
  const { code, assets, stats } = await ncc(join(root, 'src', entry, 'index.ts'), {
    transpileOnly: true,
    // tree-sitter imports this at run time, and ncc's own stand-in for it lacks `createRequire`.
    externals: ['module'],
    target: 'es2022',
    cache: false,
    quiet: true,
  });
  const files = [...Object.entries(assets), ['index.js', { source: code }]]
    // A second copy of tree-sitter's runtime, named by its hash, which nothing reads.
    .filter(([name]) => !/^[\da-f]{20}\.wasm$/.test(name))
    .map(([name, { source }]) => [
      name,
      Buffer.from(entry === 'cli' && name.endsWith('.js') ? minified(source) : source),
    ]);
  const notices = thirdPartyNotices(stats.compilation.fileDependencies);
  return new Map([...files, ['THIRD-PARTY-NOTICES.txt', Buffer.from(notices)]]);
}

/**
 * Parsing the CLI is a tenth of a small check, and ncc's own option passes over the parts that are loaded later.
 * The action is left readable for those who audit it.
 */
function minified(source) {
  const mangle = { keep_classnames: true, keep_fnames: true };
  return minifySync(String(source), { module: true, compress: false, mangle, format: { ascii_only: true } })
    .code;
}

function matches(folder, files) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return (
    names.length === files.size &&
    names.every((name) => files.get(name)?.equals(readFileSync(join(folder, name))))
  );
}

for (const entry of positionals.length > 0 ? positionals : ['cli', 'action']) {
  const folder = resolve(values.out, entry);
  const files = await build(entry);
  if (!values.check) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of files) {
      writeFileSync(join(folder, name), content, { mode: name === 'index.js' ? 0o755 : 0o644 });
    }
  } else if (!matches(folder, files)) {
    console.error(`dist/${entry} does not match the source. Run "npm run bundle" and commit the result.`);
    process.exitCode = 1;
  }
}
