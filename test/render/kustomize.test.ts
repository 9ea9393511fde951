import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { existsSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import { parseBaseAddress } from '../../src/render/download/base.js';
import { createRenderCache } from '../../src/render/renderers.js';
import { Tree } from '../../src/repo/tree.js';
import { claim, deployment, HAZARD, yaml } from '../deployers/objects.js';
import { chartRepository, loopbackServer, serving, under, wikiChart } from '../support/chart-servers.js';
import { serveGit } from '../support/github-git.js';
import { repository, scratchFolder } from '../support/repository.js';
import { failure, home, imagesOf, newRun, objectsOf, render } from './run.js';

function built(kustomization, files = {}, run = newRun()) {
  return render(
    { 'app/kustomization.yaml': yaml(kustomization), ...files },
    { type: 'kustomize', directory: 'app' },
    run,
  );
}

/** Serves a repository as team/base, with `files` tagged v1.0.0. */
async function gitServer(files) {
  const origin = repository(files);
  origin.git('tag', 'v1.0.0');
  const server = await loopbackServer((request, response) =>
    serveGit(
      origin.path('.git'),
      request.url.split('?')[0].replace(/^\/team\/base(\.git)?/, '') || '/',
      request,
      response,
    ),
  );
  return Object.assign(server, { origin, base: `${server.url}/team/base` });
}

describe('a remote base', () => {
  const files = {
    '.gitattributes': 'shared/* export-ignore\n',
    'deploy/kustomization.yaml': yaml({
      resources: ['../shared'],
      configMapGenerator: [{ name: 'settings', literals: ['a=1'] }],
    }),
    'shared/kustomization.yaml': yaml({ resources: ['web.yaml'] }),
    'shared/web.yaml': HAZARD,
  };

  test('is part of the build, and its objects are traced to the kustomization that names it', async () => {
    const { base } = await gitServer(files);
    const configMapGenerator = [{ name: 'settings', behavior: 'merge', literals: ['b=2'] }];
    const objects = objectsOf(await built({ resources: [`${base}//deploy?ref=v1.0.0`], configMapGenerator }));
    expect(objects.find(({ kind }) => kind === 'ConfigMap').body.data).toEqual({ a: '1', b: '2' });
    expect(objects.find(({ kind }) => kind === 'Deployment').origin).toEqual({
      file: 'app/kustomization.yaml',
    });
  });

  test('is kept if it is a release, and fetched in each run if it is a branch', async () => {
    const server = await gitServer(files);
    const at = async (ref, run) =>
      imagesOf(await built({ resources: [`${server.base}.git/deploy?ref=${ref}`] }, {}, run));
    await Promise.all([at('v1.0.0'), at('change')]);
    server.origin.commit({ 'shared/web.yaml': yaml(deployment({ image: 'web:2.0' })) });
    expect(await at('change')).toEqual(['web:2.0']);
    await server.stop();
    expect(await at('v1.0.0', newRun({ offline: true }))).toEqual(['web:1.0']);
  });

  test('without any mark of a repository is tried as a file first', async () => {
    const { base } = await gitServer(files);
    expect(imagesOf(await built({ resources: [`${base}/deploy`] }))).toEqual(['web:1.0']);
  });

  test('can have remote bases of its own, but not without end', async () => {
    const server = await gitServer(files);
    server.origin.commit({
      'outer/kustomization.yaml': yaml({ resources: [`${server.base}//deploy?ref=v1.0.0`] }),
      'loop/kustomization.yaml': yaml({ resources: [`${server.base}//loop?ref=change`] }),
    });
    expect(imagesOf(await built({ resources: [`${server.base}//outer?ref=change`] }))).toEqual(['web:1.0']);
    expect((await built({ resources: [`${server.base}//loop?ref=change`] })).failures).toMatchObject([
      failure('broken', /Look for a cycle/),
    ]);
  });

  test('cannot read our files', async () => {
    const { base } = await gitServer({ 'kustomization.yaml': yaml({ resources: ['../private.yaml'] }) });
    const { failures } = await built(
      { resources: [`${base}?ref=v1.0.0`, 'private.yaml'] },
      { 'app/private.yaml': yaml(claim()) },
    );
    expect(failures).toMatchObject([
      { ...failure('broken', /outside the repository/), place: { file: 'app/kustomization.yaml', line: 2 } },
    ]);
  });

  test('at a missing ref is a failed download', async () => {
    const { base } = await gitServer(files);
    expect((await built({ resources: [`${base}//deploy?ref=v9.0.0`] })).failures).toMatchObject([
      failure('download', /v9.0.0 could not be downloaded/),
    ]);
  });

  test('is not contacted offline, nor with a ref that looks like a flag', async () => {
    const server = await gitServer(files);
    const offline = await built(
      { resources: [`${server.base}//deploy?ref=v1.0.0`] },
      {},
      newRun({ offline: true }),
    );
    expect(offline.failures).toMatchObject([failure('unsupported', /remote base .* downloads are off/)]);
    const flagged = await built({
      resources: [`${server.base}//deploy?ref=--upload-pack=touch%20${home.path('ran')}`],
    });
    expect(flagged.failures[0].message).toMatch(/not the name of a branch/);
    expect([server.requests, existsSync(home.path('ran'))]).toEqual([[], false]);
  });

  test.each(['file://PATH//deploy', 'git::file://PATH//deploy', 'git::PATH//deploy'])(
    'at %s is never read',
    async (form) => {
      const { failures } = await built({ resources: [form.replace('PATH', repository(files).root)] });
      expect(failures).toMatchObject([failure('unsupported', /only http, https and ssh/)]);
    },
  );

  test.each([
    ['https://git.example/team/base/a/b?ref=v1', ['https://git.example/team/base', 'a/b', 'v1']],
    [
      'https://git.example/group/sub/base.git/a?version=v1+2',
      ['https://git.example/group/sub/base.git', 'a', 'v1+2'],
    ],
    ['git::https://git.example/group/sub/base//a', ['https://git.example/group/sub/base', 'a', 'HEAD']],
    [
      'https://git.example/org/project/_git/base/a',
      ['https://git.example/org/project/_git/base', 'a', 'HEAD'],
    ],
    ['git@git.example:team/base.git', ['git@git.example:team/base.git', '.', 'HEAD']],
    ['ssh://git@git.example:22/team/base/a', ['ssh://git@git.example:22/team/base', 'a', 'HEAD']],
    ['github.com/team/base/a?ref=main', ['https://github.com/team/base', 'a', 'main']],
    ['ssh://-oProxyCommand=x/team/base', []],
    ['ext::sh -c x', []],
  ])('the address %s is read as %j', (reference, expected) => {
    expect(Object.values(parseBaseAddress(reference) ?? {})).toEqual(expected);
  });
});

test.each([
  ['labels.yaml', 'app/labels.yaml'],
  ['plugins', 'app/plugins/labels.yaml'],
  ['other', 'app/other/kustomization.yaml'],
])("a plugin entry %s that is not YAML is an input and a failure of Flux's build", async (entry, file) => {
  const tree = Tree.of([
    ['app/plugins/kustomization.yaml', yaml({ resources: ['labels.yaml'] })],
    [file, 'a: ['],
  ]);
  const target = {
    recipe: { type: 'kustomize', directory: 'app', kustomization: { transformers: [entry] } },
  };
  const cache = createRenderCache(newRun());
  expect(await cache.inputs(tree, target)).toContain(file);
  expect((await cache.render(tree, target)).failures).toMatchObject([
    { ...failure('broken', /not valid YAML/), place: { file } },
  ]);
});

test('a URL can be a resource, a patch or a generated file', async () => {
  const { url } = await loopbackServer(
    serving({ '/web.yaml': HAZARD, '/patch.yaml': yaml(deployment({ image: 'web:3.0' })), '/motd': 'hello' }),
  );
  const rendering = await built({
    resources: [`${url}/web.yaml`],
    patches: [{ path: `${url}/patch.yaml` }],
    configMapGenerator: [{ name: 'texts', files: [`${url}/motd`, `greeting=${url}/motd`] }],
  });
  expect(imagesOf(rendering)).toEqual(['web:3.0']);
  expect(rendering.objects.find(({ kind }) => kind === 'ConfigMap').body.data).toEqual({
    motd: 'hello',
    greeting: 'hello',
  });
});

describe('helmCharts', () => {
  const local = {
    ...under('app/charts/wiki', wikiChart()),
    'app/own.yaml': yaml({ image: { repository: 'own', tag: 'own' } }),
    'app/more.yaml': yaml({ image: { repository: 'more' } }),
  };
  const valuesInline = { image: { repository: 'inline' }, password: 'inline' };

  test.each([
    { releaseName: 'docs', namespace: 'shop', valuesInline },
    { valuesFile: 'own.yaml', valuesInline },
    { valuesFile: 'own.yaml', valuesInline, valuesMerge: 'merge' },
    { valuesInline, valuesMerge: 'merge' },
    { valuesFile: 'own.yaml', valuesInline, valuesMerge: 'replace' },
    { valuesFile: 'own.yaml', valuesInline, additionalValuesFiles: ['more.yaml'] },
  ])('%j renders as with kustomize --enable-helm', async (fields) => {
    const kustomization = { namePrefix: 'eu-', helmCharts: [{ name: 'wiki', ...fields }] };
    const folder = scratchFolder({ ...local, 'app/kustomization.yaml': yaml(kustomization) });
    const { stdout } = await execa('kustomize', ['build', '--enable-helm', folder.path('app')], {
      env: process.env,
    });
    const expected = parseAllDocuments(stdout).map((document) => document.toJS());
    expect(objectsOf(await built(kustomization, local)).map(({ body }) => body)).toEqual(expected);
  });

  test('are downloaded, and transformed like any resource', async () => {
    const { url } = await chartRepository('1.0.0', '1.1.0');
    const helmCharts = [{ name: 'wiki', repo: url, version: '1.0.0' }];
    expect(imagesOf(await built({ helmCharts, images: [{ name: 'wiki', newName: 'mirror/wiki' }] }))).toEqual(
      ['mirror/wiki:1.0.0'],
    );
  });

  test('give a patch the whole of a definition', async () => {
    const definition = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'pages' },
      spec: { group: 'wiki' },
    };
    const patch = yaml([{ op: 'replace', path: '/spec/group', value: 'docs' }]);
    const kustomization = {
      helmCharts: [{ name: 'wiki', includeCRDs: true }],
      patches: [{ patch, target: { name: 'pages' } }],
    };
    const objects = objectsOf(
      await built(kustomization, { ...local, 'app/charts/wiki/crds/pages.yaml': yaml(definition) }),
    );
    expect(objects.map(({ name }) => name)).toContain('pages');
  });

  test('keep their random fields marked', async () => {
    const random =
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: salt\ndata:\n  salt: x{{ randAlphaNum 16 }}\n';
    const rendering = await built(
      { nameSuffix: '-eu', helmCharts: [{ name: 'wiki' }] },
      { ...local, 'app/charts/wiki/templates/salt.yaml': random },
    );
    expect(objectsOf(rendering).find(({ name }) => name === 'salt-eu').volatile).toEqual([
      { path: ['data', 'salt'], cause: 'random' },
    ]);
  });

  test.each([
    [{ helmCharts: [{ name: 'wiki', releaseName: '--post-renderer=./run.sh' }] }, /not a valid release name/],
    [{ helmCharts: [{ name: 'wiki', valuesFile: '../../outside.yaml' }] }, /outside the repository/],
    [{ helmCharts: [{ name: 'wiki' }], helmGlobals: { chartHome: '/' } }, /outside the repository/],
    [{ HelmCharts: [{ name: 'wiki' }] }, /is not rendered/],
  ])('refuse %j', async (kustomization, message) => {
    expect((await built(kustomization, local)).failures).toMatchObject([
      { message: expect.stringMatching(message), place: { file: 'app/kustomization.yaml' } },
    ]);
  });

  test('fetch no values from a URL', async () => {
    const server = await loopbackServer(serving({ '/values.yaml': 'replicas: 2' }));
    const { failures } = await built(
      { helmCharts: [{ name: 'wiki', valuesFile: `${server.url}/values.yaml` }] },
      local,
    );
    expect([failures[0].fault.kind, server.requests]).toEqual(['unsupported', []]);
  });
});

test('a failed download hides no other, be it a file, a chart or a dependency of one', async () => {
  const { url } = await loopbackServer((request, response) =>
    response.writeHead(request.url.startsWith('/gone') ? 404 : 503).end(),
  );
  const dependencies = ['db', 'cache'].map((name) => ({ name, version: '1.0.0', repository: `${url}/gone` }));
  const { failures } = await built(
    {
      resources: [`${url}/gone/a.yaml`, `${url}/b.yaml?ref=v2`],
      helmCharts: [{ name: 'wiki', repo: url, version: '1.0.0' }, { name: 'own' }],
    },
    { 'app/charts/own/Chart.yaml': yaml({ apiVersion: 'v2', name: 'own', version: '1.0.0', dependencies }) },
  );
  expect(failures).toMatchObject([
    failure('download', /a\.yaml/, { transient: false }),
    failure('download', /b\.yaml at v2/, { transient: true }),
    failure('download', /wiki 1.0.0/, { transient: true }),
    failure('download', /db 1.0.0/),
    failure('download', /cache 1.0.0/),
  ]);
});
