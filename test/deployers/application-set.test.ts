import { describe, expect, test } from '@jest/globals';
import { renderGoTemplate } from '../../src/deployers/argocd/template.js';
import { chart } from '../support/samples.js';
import { expand } from './expansion.js';
import { applicationSet, DESTINATION, HAZARD, OWN_URL, ownSource, yaml } from './objects.js';

const files = {
  'apps/blog/web.yaml': HAZARD,
  'apps/My_Shop/web.yaml': HAZARD,
  'apps/old/web.yaml': HAZARD,
  'apps/.hidden/notes.txt': '',
  'stages/eu/prod/config.json': JSON.stringify({ stage: { name: 'prod' } }),
  'stages/test/config.json': JSON.stringify([{ stage: { name: 'qa' } }, { stage: { name: 'dev' } }]),
};
const git = (settings) => ({ git: { repoURL: OWN_URL, revision: 'HEAD', ...settings } });
const list = (...elements) => ({ list: { elements } });
const folders = git({ directories: [{ path: 'apps/*' }, { path: 'apps/old', exclude: true }] });
const configs = git({ files: [{ path: 'stages/*/config.json' }] });

function generated(generators, name, path, settings = {}) {
  const metadata = { name, annotations: { link: '{{ .path | adler32sum }}' } };
  const template = { metadata, spec: { source: ownSource(path), destination: DESTINATION } };
  return expand({
    ...files,
    'argo/set.yaml': yaml(applicationSet('set', { generators, template, ...settings })),
  });
}

function summary({ targets }) {
  return targets
    .filter(({ source }) => source.object)
    .map(({ id, path }) => `${id.replace('argo:Application/argocd/', '')} ${path}`);
}

describe('generators', () => {
  const go = { goTemplate: true };
  const matrix = (...generators) => ({ matrix: { generators } });

  test.each([
    [
      'list',
      [list({ app: 'blog' }, { app: 'old' })],
      '{{app}}',
      'apps/{{ app }}',
      {},
      ['blog apps/blog', 'old apps/old'],
    ],
    [
      'git folders',
      [folders],
      '{{path[0]}}-{{path.basenameNormalized}}',
      '{{path}}',
      {},
      ['apps-my-shop apps/My_Shop', 'apps-blog apps/blog'],
    ],
    [
      'a matrix whose git generator has values from the first',
      [
        matrix(
          list({ stage: 'qa' }),
          git({ directories: [{ path: 'apps/blog' }], values: { name: '{{.stage}}' } }),
        ),
      ],
      '{{.values.name}}',
      '{{.path.path}}',
      go,
      ['qa apps/blog'],
    ],
    [
      'git folders, in Go',
      [folders],
      '{{ index .path.segments 1 | normalize }}',
      '{{.path.path}}',
      go,
      ['my-shop apps/My_Shop', 'blog apps/blog'],
    ],
    [
      'git files',
      [configs],
      '{{stage.name}}-{{path.basename}}',
      'apps/blog',
      {},
      ['prod-prod apps/blog', 'qa-test apps/blog', 'dev-test apps/blog'],
    ],
    [
      'a matrix whose second part uses the first',
      [
        matrix(
          list({ app: 'blog' }, { app: 'old' }),
          git({ directories: [{ path: 'apps/{{.app}}' }], values: { id: '{{.path.basename}}-1' } }),
        ),
      ],
      '{{.values.id}}',
      '{{.path.path}}',
      go,
      ['blog-1 apps/blog', 'old-1 apps/old'],
    ],
    [
      'merge',
      [
        {
          merge: {
            mergeKeys: ['name'],
            generators: [
              list({ name: 'a', app: 'blog' }, { name: 'b', app: 'blog' }),
              list({ name: 'b', app: 'old' }, { name: 'c' }),
            ],
          },
        },
      ],
      '{{name}}',
      'apps/{{app}}',
      {},
      ['a apps/blog', 'b apps/old'],
    ],
    [
      'a selector',
      [{ ...configs, selector: { matchLabels: { 'stage.name': 'qa' } } }],
      '{{.stage.name}}',
      'apps/blog',
      go,
      ['qa apps/blog'],
    ],
    [
      'a template patch',
      [list({ name: 'a', legacy: true }, { name: 'b' })],
      '{{.name}}',
      'apps/blog',
      { ...go, templatePatch: '{{- if .legacy }}\nspec:\n  source:\n    path: apps/old\n{{- end }}\n' },
      ['a apps/old', 'b apps/blog'],
    ],
    [
      'a template patch with range, with and variables',
      [list({ name: 'a', folders: ['blog', 'old'] }, { name: 'b' })],
      '{{.name}}',
      'apps/blog',
      {
        ...go,
        templatePatch:
          '{{- with .folders }}{{ $last := "" }}{{ range . }}{{ $last = . }}{{ end }}\nspec: {source: {path: apps/{{ $last }} }}\n{{- end }}',
      },
      ['a apps/old', 'b apps/blog'],
    ],
  ])('%s', async (_, generators, name, path, settings, expected) => {
    expect(summary(await generated(generators, name, path, settings))).toEqual(expected);
  });

  test('one that needs a cluster is unchecked; the others work, and its folders are ordinary targets', async () => {
    const { target, ids } = await generated(
      [list({ app: 'blog' }), matrix({ clusterDecisionResource: {} }, folders)],
      '{{app}}',
      'apps/{{app}}',
    );
    expect(target('[generator 2]').recipe).toMatchObject({
      broken: false,
      reason: expect.stringMatching(/clusterDecisionResource generator needs an object in the cluster/),
    });
    expect(ids).toEqual(expect.arrayContaining(['argo:Application/argocd/blog', 'apps/My_Shop']));
  });

  test('a function that we lack is named', async () => {
    const { target, ids } = await generated([folders], '{{ .path.path | adler32sum }}', '{{.path.path}}', go);
    expect(target('ApplicationSet/argocd/set').recipe).toMatchObject({
      broken: false,
      reason: expect.stringContaining('"adler32sum"'),
    });
    expect(ids).toContain('apps/blog');
  });

  test('a matrix cannot grow without bound', async () => {
    const many = (key) => list(...Array.from({ length: 100 }, (_, index) => ({ [key]: `${index}` })));
    const { target } = await generated([matrix(many('a'), many('b'))], '{{a}}-{{b}}', 'apps/blog');
    expect(target('/set').recipe.reason).toMatch(/more than 5000 Applications/);
  });
});

describe('the template', () => {
  const withTemplate = (metadata, source) => {
    const template = { metadata: { name: 'a', ...metadata }, spec: { source, destination: DESTINATION } };
    const set = applicationSet('set', { generators: [list({ app: 'blog', paused: 'true' })], template });
    return expand({ ...files, ...chart('chart'), 'argo/set.yaml': yaml(set) });
  };

  test('has its keys filled too', async () => {
    const source = ownSource('chart', { helm: { valuesObject: { '{{app}}': [{ '{{app}}': 1 }] } } });
    const { target } = await withTemplate({}, source);
    expect(target('argocd/a').recipe.values).toEqual([{ values: { blog: [{ blog: 1 }] } }]);
  });

  test('can suspend its Applications', async () => {
    const annotations = { 'argocd.argoproj.io/skip-reconcile': '{{paused}}' };
    const { target } = await withTemplate({ annotations }, ownSource('apps/blog'));
    expect(target('argocd/a').source.suspended).toBe(true);
  });
});

test.each([
  ['{{ .a.b }}', 'Deep'],
  ['{{ .a.b | lower | printf "%s-%s" "x" }}', 'x-deep'],
  ['{{ .none | default "other" }}', 'other'],
  ['{{ default (upper .name) .none }}', 'MY-APP'],
  ['{{ .name | replace "-" "_" | trimPrefix "my" | trunc 3 }}', '_ap'],
  ['{{ dig "a" "c" "fallback" . }}', 'fallback'],
  ['a {{- if eq .name "x" }} 1 {{- else if .a }} 2 {{- else }} 3 {{- end }}', 'a 2'],
  ['{{ if .none }}{{ if .a }}1{{ else }}2{{ end }}{{ end }}{{/* note */}}.', '.'],
])('the Go template %s', (template, expected) => {
  expect(renderGoTemplate(template, { name: 'my-app', a: { b: 'Deep' } })).toBe(expected);
});
