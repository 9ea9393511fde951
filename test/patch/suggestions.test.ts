import { describe, expect, test } from '@jest/globals';
import { scratchFolder } from '../support/repository.js';
import { chart, claim, deployment, documents, inspect } from './support.js';

const filler = (name) => Array.from({ length: 8 }, (_, index) => `${name}${index}: ${index}\n`).join('');

/** Asks for a suggestion within three lines of `marker`, commits it as GitHub would, and requires a clean result. */
async function commitSuggestion(files, file, marker) {
  const folder = scratchFolder(files);
  const lines = folder.read(file).split(/\r?\n/);
  const line = lines.findIndex((text) => text.includes(marker)) + 1;
  const range = { start: Math.max(1, line - 3), end: Math.min(lines.length - 1, line + 3) };
  const { findings, renders } = await inspect(folder, { suggestWithin: { [file]: [range] } });
  const { suggestion, fixes } = findings[0];
  if (!suggestion) return { fixes };

  expect(suggestion.file).toBe(file);
  expect(suggestion.start).toBeGreaterThanOrEqual(range.start);
  expect(suggestion.end).toBeLessThanOrEqual(range.end);
  lines.splice(suggestion.start - 1, suggestion.end - suggestion.start + 1, ...suggestion.lines);
  folder.write({ [file]: lines.join('\n') });
  expect(await inspect(folder)).toMatchObject({ findings: [], unchecked: [] });
  return { findings, suggestion, fixes, renders, text: folder.read(file) };
}

const shop = (values) =>
  chart(values, {
    'app.yaml': deployment({
      spec: '  {{- with .Values.strategy }}\n  strategy: {{ toJson . }}\n  {{- end }}\n',
    }),
  });
const overlay = (more) => ({
  'base/kustomization.yaml': 'resources: [app.yaml]\n',
  'base/app.yaml': documents(claim(), deployment()),
  'prod/kustomization.yaml': `resources:\n- ../base\nimages:\n- name: shop\n  newTag: "1.1"\n${more}`,
});

test('a top-level values key goes next to the changed tag, at no further render', async () => {
  const values = `${filler('a')}image:\n  tag: "1.1"\n\n# The rest.\n${filler('z')}`;
  const { text, renders } = await commitSuggestion(shop(values), 'shop/values.yaml', 'tag:');
  expect(text).toContain('  tag: "1.1"\n');
  expect(text).toContain('# The rest.\nz0');
  expect(renders).toBe(2);
});

test('no suggestion repeats a key that stands outside the range', async () => {
  const values = `image:\n  tag: "1.1"\n${filler('a')}strategy: {}\n`;
  const { suggestion, fixes } = await commitSuggestion(shop(values), 'shop/values.yaml', 'tag:');
  expect([suggestion, fixes.length]).toEqual([undefined, 1]);
});

test('a patches entry goes next to images, though the fix edits the base', async () => {
  const { suggestion, fixes } = await commitSuggestion(overlay(''), 'prod/kustomization.yaml', 'newTag');
  expect(fixes[0].location.file).toBe('base/app.yaml');
  expect(suggestion).toMatchObject({ title: fixes[0].title, lines: expect.arrayContaining(['patches:']) });
});

test('no suggestion starts a second list of patches', async () => {
  const more = `commonAnnotations:\n${filler('  a').replace(/\d$/gm, 'x')}patches:\n- target: {kind: Service}\n  patch: "- {op: remove, path: /spec}"\n`;
  const { suggestion } = await commitSuggestion(overlay(more), 'prod/kustomization.yaml', 'newTag');
  expect(suggestion).toBeUndefined();
});

test('a strategy goes after the pod template if the image is near its end, in a file with CRLF', async () => {
  const text = deployment()
    .replace(/( {6}containers:[^]*?)( {6}volumes:[^]*)/, '$2$1')
    .replaceAll('\n', '\r\n');
  const { suggestion } = await commitSuggestion(
    { 'app.yaml': text, 'claim.yaml': claim() },
    'app.yaml',
    'image:',
  );
  expect(suggestion.lines.slice(1)).toEqual(['  strategy:', '    type: Recreate']);
});

test('a suggestion takes in no line that may hold a secret', async () => {
  const values = `${filler('a')}image:\n  tag: "1.1"\npassword: hunter2\n${filler('z')}`;
  const { suggestion } = await commitSuggestion(shop(values), 'shop/values.yaml', 'tag:');
  expect(suggestion.lines.join()).not.toContain('hunter2');
});

describe('workloads that one line sets off, and that each need an edit, share a suggestion', () => {
  const apps = (spec) =>
    ['orders', 'reviews'].map((name) =>
      documents(claim(name), deployment({ name, claimName: name, spec: spec(name) })),
    );
  const release = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop}
spec:
  chart:
    spec: {chart: shop, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}
  values:
    tag: "1.1"
`;
  const keyed = (name) => `  strategy: {{ toJson .Values.${name}Strategy }}\n`;
  test.each([
    [
      'in a HelmRelease',
      'apps/shop.yaml',
      { ...chart('', { 'app.yaml': documents(...apps(() => '')) }), 'apps/shop.yaml': release },
    ],
    [
      'in a values file',
      'shop/values.yaml',
      chart('tag: "1.1"\n', { 'app.yaml': documents(...apps(keyed)) }),
    ],
    [
      'in an overlay',
      'prod/kustomization.yaml',
      { ...overlay(''), 'base/app.yaml': documents(...apps(() => '')) },
    ],
  ])('%s', async (_, file, files) => {
    const { findings, suggestion } = await commitSuggestion(files, file, '"1.1"');
    expect(findings.map((finding) => finding.suggestion)).toEqual([suggestion, suggestion]);
    expect(suggestion.cost).toMatch(/fixes Deployment `\w+\/orders`, Deployment `\w+\/reviews`\.$/);
  });
});
