// Shows a report as a pull request would: the summary comment, then the inline comments.
// Usage: rwo-guard check --format json | node scripts/preview-summary.mjs [--copies N] [--bot] > preview.html
import ncc from '@vercel/ncc';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: { copies: { type: 'string', default: '1' }, bot: { type: 'boolean' } },
});

async function importSource(path) {
  const file = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  const { code } = await ncc(file, { transpileOnly: true, cache: false, quiet: true });
  const bundle = new URL(`../.cache/preview/${path}.mjs`, import.meta.url);
  mkdirSync(new URL('.', bundle), { recursive: true });
  writeFileSync(bundle, code);
  return import(bundle);
}

/** The same findings for more workloads, to see how a large report folds. */
function multiplied(findings, copies) {
  const inFolder = (path, copy) => (copy === 0 ? path : `team-${copy}/${path}`);
  const renamed = (name, copy) => (copy === 0 ? name : `${name}-${copy}`);
  return findings.flatMap((finding) =>
    Array.from({ length: copies }, (_, copy) => ({
      ...finding,
      target: inFolder(finding.target, copy),
      workload: { ...finding.workload, name: renamed(finding.workload.name, copy) },
      parts: {
        ...finding.parts,
        headline: finding.parts.headline.replace(
          `/${finding.workload.name}\``,
          `/${renamed(finding.workload.name, copy)}\``,
        ),
      },
      location: { ...finding.location, file: inFolder(finding.location.file, copy) },
      suggestion: copy === 0 ? finding.suggestion : undefined,
      fixes: finding.fixes.map((fix) => ({
        ...fix,
        location: { ...fix.location, file: inFolder(fix.location.file, copy) },
        patch: fix.patch.replaceAll(fix.location.file, inFolder(fix.location.file, copy)),
      })),
    })),
  );
}

/** GitHub's style sheet has the classes, but its highlighter is not at hand. */
function withDiffColors(html) {
  const colored = (line) => `<span class="${line.startsWith('+') ? 'pl-mi1' : 'pl-md'}">${line}</span>`;
  return html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^[+-].*/gm, colored),
  );
}

const given = await json(process.stdin);
const report = { ...given, findings: multiplied(given.findings, Number(values.copies)) };
const commentOptions = {
  key: 'default',
  title: 'rwo-guard',
  failOn: 'error',
  links: { source: () => '#', rule: () => '#', fullReport: '#' },
  invocation: { paths: [], base: 'origin/main...', options: {} },
  botBase: values.bot ? '`main`' : undefined,
};
const { planReview, planSummary, summaryMarker } = await importSource('review/index.ts');
const files = report.findings.flatMap(({ location, suggestion }) => [location.file, suggestion?.file]);
const commentable = new Map(files.map((file) => [file, [{ start: 1, end: Infinity }]]));
const { create } = planReview(report, { head: '', commentable, comments: [] }, commentOptions);

// An earlier comment makes the plan hold a summary even for a clean report.
const earlier = [{ id: 1, body: summaryMarker(commentOptions.key) }];
const [summary] = planSummary(report, earlier, commentOptions).update;
const comments = [summary.body, ...create.slice(0, 3).map(({ body }) => body)];
const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
const css = readFileSync(
  new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')),
  'utf8',
);
console.log(`<!doctype html><meta charset="utf-8"><title>rwo-guard</title><style>${css}
.markdown-body { width: 780px; margin: 16px auto; padding: 16px; font-size: 14px; border: 1px solid #d1d9e0; border-radius: 6px }
</style>`);
for (const comment of comments)
  console.log(`<div class="markdown-body">${withDiffColors(micromark(comment, options))}</div>`);
