import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { chartRepository, under, wikiChart } from '../support/chart-servers.js';
import {
  application,
  applicationSet,
  claim,
  deployment,
  DESTINATION,
  fluxKustomization,
  HAZARD,
  OWN_URL,
  ownSource,
  yaml,
} from './objects.js';
import { pointedLines, applyFix, pullRequest } from './pull-request.js';

const APP = 'argo/wiki.yaml';
const chart = under('charts/wiki', wikiChart());
const overlay = { 'web/kustomization.yaml': yaml({ resources: ['web.yaml'] }), 'web/web.yaml': HAZARD };

test('a chart bump fails at targetRevision, and the patch goes into the values in Git', async () => {
  const { url } = await chartRepository('1.0.0', '1.1.0');
  const sources = [
    { repoURL: url, chart: 'wiki', targetRevision: '1.0.0', helm: { valueFiles: ['$values/env/wiki.yaml'] } },
    { repoURL: OWN_URL, ref: 'values' },
  ];
  const folder = pullRequest(
    { [APP]: yaml(application('wiki', { sources })), 'env/wiki.yaml': 'replicas: 1\n' },
    APP,
    '1.0.0',
    '1.1.0',
  );
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual([`error rollout-deadlock ${APP}: targetRevision: 1.1.0`]);
  expect(await applyFix(folder, result)).toEqual(['env/wiki.yaml']);
  expect(parse(folder.read('env/wiki.yaml')).strategy.type).toBe('Recreate');
});

test('values written as text are patched as text, to suit server-side apply', async () => {
  const spec = {
    source: ownSource('charts/wiki', { helm: { values: 'image:\n  tag: old\n' } }),
    syncPolicy: { syncOptions: ['ServerSideApply=true'] },
  };
  const folder = pullRequest({ ...chart, [APP]: yaml(application('wiki', spec)) }, APP, 'old', 'new');
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual([`error rollout-deadlock ${APP}: tag: new`]);
  expect(await applyFix(folder, result)).toEqual([APP]);
  const { helm } = parse(folder.read(APP)).spec.source;
  expect(parse(helm.values)).toMatchObject({
    image: { tag: 'new' },
    strategy: { rollingUpdate: { maxSurge: 0 } },
  });
});

test('an image override under an app of apps is traced to the values of the parent', async () => {
  const child = yaml(
    application('web', { source: ownSource('web', { kustomize: { images: ['web:TAG'] } }) }),
  );
  const files = {
    ...overlay,
    'argo/root.yaml': yaml(application('root', { source: ownSource('apps') })),
    'apps/Chart.yaml': 'apiVersion: v2\nname: apps\nversion: 1.0.0\n',
    'apps/values.yaml': 'webTag: old\n',
    'apps/templates/web.yaml': child.replace('TAG', '{{ .Values.webTag }}'),
  };
  const folder = pullRequest(files, 'apps/values.yaml', 'old', 'new');
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/values.yaml: webTag: new']);
  await applyFix(folder, result);
});

test("an ApplicationSet's element fails alone, at its own line", async () => {
  const helm = { parameters: [{ name: 'image.tag', value: '{{tag}}' }] };
  const template = {
    metadata: { name: 'wiki-{{stage}}' },
    spec: { source: ownSource('charts/wiki', { helm }), destination: DESTINATION },
  };
  const generators = [
    {
      list: {
        elements: [
          { stage: 'dev', tag: 'edge' },
          { stage: 'prod', tag: 'old' },
        ],
      },
    },
  ];
  const folder = pullRequest(
    { ...chart, [APP]: yaml(applicationSet('wiki', { generators, template })) },
    APP,
    'old',
    'new',
  );
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual([`error rollout-deadlock ${APP}: tag: new`]);
  expect(result.findings[0].target).toBe('argo:Application/argocd/wiki-prod');
  await applyFix(folder, result);
});

test("a version in a kustomization's helmCharts fails at that line", async () => {
  const { url } = await chartRepository('1.0.0', '1.1.0');
  const file = 'wiki/kustomization.yaml';
  const files = {
    [APP]: yaml(application('wiki', { source: ownSource('wiki') })),
    [file]: yaml({ helmCharts: [{ name: 'wiki', repo: url, version: '1.0.0', releaseName: 'wiki' }] }),
  };
  const folder = pullRequest(files, file, '1.0.0', '1.1.0');
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual([`error rollout-deadlock ${file}: version: 1.1.0`]);
  expect(await applyFix(folder, result)).toEqual([file]);
});

test("a wrapper chart's dependency bump fails at that line", async () => {
  const { url: repository } = await chartRepository('1.0.0', '1.1.0');
  const files = {
    [APP]: yaml(application('wiki', { source: ownSource('wiki') })),
    'wiki/Chart.yaml': yaml({
      apiVersion: 'v2',
      name: 'wrapper',
      version: '0.1.0',
      dependencies: [{ name: 'wiki', repository, version: '1.0.0' }],
    }),
    'wiki/values.yaml': 'wiki:\n  replicas: 1\n',
  };
  const folder = pullRequest(files, 'wiki/Chart.yaml', '1.0.0', '1.1.0');
  const result = await folder.check();
  expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock wiki/Chart.yaml: version: 1.1.0']);
  await applyFix(folder, result);
});

test.each([
  [[], 0],
  [['ServerSideApply=true'], 1],
  [['ServerSideApply=true', 'Replace=true'], 0],
])('with the sync options %j, a switch to Recreate exits %d', async (syncOptions, exitCode) => {
  const folder = pullRequest({
    ...overlay,
    [APP]: yaml(application('wiki', { source: ownSource('web'), syncPolicy: { syncOptions } })),
  });
  folder.commit({ 'web/web.yaml': yaml(deployment({ strategy: { type: 'Recreate' } }), claim()) });
  expect((await folder.check()).exitCode).toBe(exitCode);
});

test('a move from Argo CD to Flux with a new tag is a rollout, not a new workload', async () => {
  const folder = pullRequest(
    { ...overlay, [APP]: yaml(application('wiki', { source: ownSource('web') })) },
    'web/web.yaml',
    '1.0',
    '1.1',
  );
  folder.commit({
    argo: null,
    'flux/web.yaml': yaml(fluxKustomization('web', { path: './web', targetNamespace: 'shop' })),
  });
  expect(pointedLines(folder, await folder.check())).toEqual([
    'error rollout-deadlock web/web.yaml: image: web:1.1',
  ]);
});

test('a change to what a plugin renders is listed as unchecked', async () => {
  const files = {
    [APP]: yaml(application('wiki', { source: ownSource('wiki', { plugin: {} }) })),
    'wiki/settings.yaml': 'tag: old\n',
  };
  const folder = pullRequest(files, 'wiki/settings.yaml', 'old', 'new');
  expect(await folder.check()).toMatchObject({
    exitCode: 0,
    unchecked: [{ target: 'argo:Application/argocd/wiki' }],
  });
});

test('flags replace the release that an object deploys, and a config entry adds to it', async () => {
  const folder = pullRequest({
    ...chart,
    [APP]: yaml(application('wiki', { source: ownSource('charts/wiki') })),
  });
  const targetsOf = async (...args) =>
    (await folder.run(['audit', ...args])).findings.map(({ target }) => target).sort();
  expect(await targetsOf('charts/wiki', '--set', 'image.tag=ci')).toEqual(['charts/wiki']);
  folder.write({
    '.rwo-guard.yaml': yaml({ targets: [{ chart: 'charts/wiki', set: { 'image.tag': 'ci' } }] }),
  });
  expect(await targetsOf()).toEqual(['argo:Application/argocd/wiki', 'charts/wiki']);
});

test('what the config says of a folder holds for it as deployed', async () => {
  const config = yaml({ targets: [{ kustomize: 'web', rollsWhen: ['src/**'] }] });
  const files = {
    ...overlay,
    [APP]: yaml(application('wiki', { source: ownSource('web') })),
    '.rwo-guard.yaml': config,
    'src/main.go': 'old',
  };
  const { findings } = await pullRequest(files, 'src/main.go', 'old', 'new').check();
  expect(findings).toMatchObject([{ severity: 'error', target: 'argo:Application/argocd/wiki' }]);
});
