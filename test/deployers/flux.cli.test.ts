import { describe, expect, test } from '@jest/globals';
import { parseAllDocuments } from 'yaml';
import {
  chartRepository,
  loopbackServer,
  ociRegistry,
  repositoryFiles,
  serving,
  under,
  wikiChart,
} from '../support/chart-servers.js';
import {
  bootstrap,
  claim,
  configMap,
  deployment,
  encryptedSecret,
  fluxKustomization,
  HAZARD,
  helmRelease,
  localRelease,
  ociRepository,
  remoteRelease,
  yaml,
} from './objects.js';
import { applyFix, pointedLines, pullRequest } from './pull-request.js';

const NO_SURGE = { maxSurge: 0, maxUnavailable: 1 };
const chart = under('charts/wiki', wikiChart());

function cluster(files, spec = {}, ...others) {
  return {
    ...bootstrap('clusters/prod'),
    'clusters/prod/apps.yaml': yaml(fluxKustomization('apps', { path: './apps', ...spec }), ...others),
    ...files,
  };
}

function lastObject(folder, file) {
  return parseAllDocuments(folder.read(file)).at(-1).toJS();
}

describe('a HelmRelease', () => {
  const instance = (version, path) => ({
    apiVersion: 'fluxcd.controlplane.io/v1',
    kind: 'FluxInstance',
    metadata: { name: 'flux', labels: { version } },
    spec: { distribution: { version }, sync: { path } },
  });
  const UNFOLLOWED = [{ reason: expect.stringContaining('are not followed'), fatal: false }];

  test.each([
    ['lists a release that it adds', undefined, localRelease(), UNFOLLOWED],
    ['lists a release that it alters', { ...localRelease(), spec: {} }, localRelease(), UNFOLLOWED],
    ['passes over a release that stays as it is', localRelease(), localRelease(), []],
    [
      'lists a FluxInstance that syncs another folder',
      instance('2.5', 'a'),
      instance('2.5', 'b'),
      UNFOLLOWED,
    ],
    ['passes over a new version of Flux', instance('2.5', 'a'), instance('2.6', 'a'), []],
  ])('whose downloaded chart holds Flux objects %s', async (_, before, after, expected) => {
    const holding = (object) => ({ ...wikiChart(), 'templates/more.yaml': object ? yaml(object) : '' });
    const { url } = await loopbackServer(
      serving(repositoryFiles({ '1.0.0': holding(before), '1.1.0': holding(after) })),
    );
    const folder = pullRequest(
      cluster({ 'apps/wiki.yaml': yaml(...remoteRelease(url, '1.0.0')) }),
      'apps/wiki.yaml',
      '1.0.0',
      '1.1.0',
    );
    expect((await folder.check()).unchecked).toMatchObject(expected);
  });

  test('whose chart version is bumped fails at that line, and is patched in its values', async () => {
    const { url } = await chartRepository('1.0.0', '1.1.0');
    const folder = pullRequest(
      cluster({ 'apps/wiki.yaml': yaml(...remoteRelease(url, '1.0.0')) }),
      'apps/wiki.yaml',
      '1.0.0',
      '1.1.0',
    );
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/wiki.yaml: version: 1.1.0']);
    expect(result).toMatchObject({
      exitCode: 1,
      findings: [{ target: 'clusters/prod:HelmRelease/shop/wiki' }],
    });
    expect(await applyFix(folder, result)).toEqual(['apps/wiki.yaml']);
    expect(lastObject(folder, 'apps/wiki.yaml').spec.values.strategy.rollingUpdate).toEqual(NO_SURGE);
  });

  test('of a chart with no strategy value is patched by a post-renderer', async () => {
    const fixed = wikiChart()['templates/deployment.yaml'].replace(
      / {2}\{\{- with \.Values\.strategy[^]*?end \}\}\n/,
      '',
    );
    const { url } = await loopbackServer(
      serving(repositoryFiles({ '1.0.0': wikiChart('1.0.0', { 'templates/deployment.yaml': fixed }) })),
    );
    const files = {
      'apps/wiki.yaml': yaml(...remoteRelease(url, '1.0.0', { values: { image: { tag: 'v1' } } })),
    };
    const folder = pullRequest(files, 'apps/wiki.yaml', 'tag: v1', 'tag: v2');
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/wiki.yaml: tag: v2']);
    await applyFix(folder, result);
    expect(lastObject(folder, 'apps/wiki.yaml').spec.postRenderers[0].kustomize.patches[0].patch).toMatch(
      /maxSurge: 0/,
    );
  });

  test('with an OCI chart, generated values and a claim from a component', async () => {
    const { url } = await ociRegistry(['1.0.0', '1.1.0']);
    const nameReference = [
      { kind: 'ConfigMap', fieldSpecs: [{ kind: 'HelmRelease', path: 'spec/valuesFrom/name' }] },
    ];
    const valuesFrom = [
      { kind: 'ConfigMap', name: 'values' },
      { kind: 'Secret', name: 'keys', valuesKey: 'password', targetPath: 'password' },
    ];
    const files = cluster(
      {
        'apps/kustomization.yaml': yaml({
          resources: ['release.yaml', 'source.yaml', 'keys.sops.yaml'],
          configMapGenerator: [{ name: 'values', namespace: 'shop', files: ['values.yaml'] }],
          configurations: ['references.yaml'],
        }),
        'apps/references.yaml': yaml({ nameReference }),
        'apps/values.yaml': yaml({ persistence: { existingClaim: '${APP}-data' } }),
        'apps/release.yaml': yaml(
          helmRelease('wiki', { chartRef: { kind: 'OCIRepository', name: 'wiki' }, valuesFrom }),
        ),
        'apps/source.yaml': yaml(ociRepository('wiki', { url: `${url}/wiki`, ref: { tag: '1.0.0' } })),
        'apps/keys.sops.yaml': yaml(encryptedSecret('keys', ['password'], 'shop')),
        'components/claim/kustomization.yaml': yaml({
          apiVersion: 'kustomize.config.k8s.io/v1alpha1',
          kind: 'Component',
          resources: ['claim.yaml'],
        }),
        'components/claim/claim.yaml': yaml(claim('${APP}-data', '${MODE:=ReadWriteOnce}')),
      },
      {
        targetNamespace: 'shop',
        components: ['../components/claim'],
        postBuild: { substitute: { APP: 'wiki' } },
      },
    );
    const folder = pullRequest(files, 'apps/source.yaml', '1.0.0', '1.1.0');
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/source.yaml: tag: 1.1.0']);
    expect(result.findings[0].claims).toEqual(['wiki-data']);
    expect(await applyFix(folder, result)).toEqual(['apps/values.yaml']);
  });

  test('whose values are in a ConfigMap is patched there', async () => {
    const files = {
      ...chart,
      'apps/wiki.yaml': yaml(localRelease({ valuesFrom: [{ kind: 'ConfigMap', name: 'values' }] })),
      'apps/values.yaml': yaml(configMap('values', { 'values.yaml': 'image:\n  tag: old\n' }, 'shop')),
    };
    const folder = pullRequest(files, 'apps/values.yaml', 'old', 'new');
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/values.yaml: tag: new']);
    expect(await applyFix(folder, result)).toEqual(['apps/values.yaml']);
  });

  test('that one cluster patches fails only there, at the patch', async () => {
    const stage = (name) => ({
      ...bootstrap(`clusters/${name}`),
      [`clusters/${name}/apps.yaml`]: yaml(fluxKustomization('apps', { path: `./apps/${name}` })),
      [`apps/${name}/kustomization.yaml`]: yaml({
        resources: ['../base'],
        patches: [{ path: 'values.yaml' }],
      }),
      [`apps/${name}/values.yaml`]: yaml(helmRelease('wiki', { values: { image: { tag: 'v1' } } })),
    });
    const base = {
      'apps/base/kustomization.yaml': yaml({ resources: ['wiki.yaml'] }),
      'apps/base/wiki.yaml': yaml(localRelease()),
    };
    const folder = pullRequest(
      { ...chart, ...base, ...stage('prod'), ...stage('staging') },
      'apps/prod/values.yaml',
      'v1',
      'v2',
    );
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual(['error rollout-deadlock apps/prod/values.yaml: tag: v2']);
    expect(await applyFix(folder, result)).toEqual(['apps/prod/values.yaml']);
  });

  test("that sets Recreate is clean, whatever the chart's defaults", async () => {
    const files = {
      ...chart,
      'apps/wiki.yaml': yaml(localRelease({ values: { strategy: { type: 'Recreate' } } })),
    };
    const folder = pullRequest(files, 'charts/wiki/Chart.yaml', /1\.0\.0/g, '1.1.0');
    expect(await folder.check()).toMatchObject({
      exitCode: 0,
      findings: [],
      unchecked: [],
      targets: { checked: 1 },
    });
  });

  test('whose new version fails to download cannot pass; offline it is only unchecked', async () => {
    const server = await chartRepository('1.0.0');
    const folder = pullRequest(
      { 'apps/wiki.yaml': yaml(...remoteRelease(server.url, '1.0.0')) },
      'apps/wiki.yaml',
      '1.0.0',
      '1.1.0',
    );
    expect(await folder.check('--offline')).toMatchObject({ exitCode: 0, unchecked: [{ fatal: false }] });
    expect(server.requests).toEqual([]);
    expect(await folder.check()).toMatchObject({
      exitCode: 2,
      unchecked: [{ reason: expect.stringMatching(/^apps\/wiki.yaml:\d+: .*no such version/) }],
    });
  });
});

describe('a Kustomization', () => {
  test.each([
    ['image override', { images: [{ name: 'web', newTag: 'v1' }] }, HAZARD, 'newTag: v2'],
    [
      'variable',
      { postBuild: { substitute: { TAG: 'v1' } } },
      HAZARD.replace('web:1.0', 'web:${TAG}'),
      'TAG: v2',
    ],
  ])(
    'whose %s changes fails at that line, with a patch that server-side apply takes',
    async (_, spec, manifests, line) => {
      const folder = pullRequest(
        cluster({ 'apps/web.yaml': manifests }, spec),
        'clusters/prod/apps.yaml',
        /: v1$/m,
        ': v2',
      );
      const result = await folder.check();
      expect(pointedLines(folder, result)).toEqual([
        `error rollout-deadlock clusters/prod/apps.yaml: ${line}`,
      ]);
      expect(result.findings[0].fixes[0].patch).toMatch(/maxSurge: 0/);
      await applyFix(folder, result);
    },
  );

  test.each([
    ['in a host name', HAZARD.replace('web:1.0', '${HIDDEN}/web:1.0'), 'error rollout-deadlock'],
    ['as the access mode', HAZARD.replace('ReadWriteOnce', '${HIDDEN}'), 'warning claim-unknown'],
  ])('with an encrypted variable %s', async (_, manifests, verdict) => {
    const spec = { postBuild: { substituteFrom: [{ kind: 'Secret', name: 'vars' }] } };
    const folder = pullRequest(
      cluster({ 'apps/web.yaml': manifests }, spec, encryptedSecret('vars', ['HIDDEN'])),
      'apps/web.yaml',
      ':1.0',
      ':1.1',
    );
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual([expect.stringMatching(`^${verdict} apps/web.yaml: `)]);
    expect(JSON.stringify(result)).not.toMatch(/unknown-0|ENC\[/);
  });

  test.each([
    [{}, { type: 'Recreate' }, ['error strategy-rejected']],
    [{ force: true }, { type: 'Recreate' }, []],
  ])('with %j, switched to %j', async (spec, strategy, expected) => {
    const folder = pullRequest(cluster({ 'apps/web.yaml': HAZARD }, spec));
    folder.commit({ 'apps/web.yaml': yaml(deployment({ strategy }), claim()) });
    expect(pointedLines(folder, await folder.check()).map((alarm) => alarm.replace(/ apps.*/, ''))).toEqual(
      expected,
    );
  });

  test('of a remote file whose version changes fails at its URL', async () => {
    const { url } = await loopbackServer(
      serving({ '/v1.0.0/web.yaml': HAZARD, '/v1.1.0/web.yaml': HAZARD.replace('1.0', '1.1') }),
    );
    const file = 'apps/kustomization.yaml';
    const folder = pullRequest(
      cluster({ [file]: yaml({ resources: [`${url}/v1.0.0/web.yaml`] }) }),
      file,
      'v1.0.0',
      'v1.1.0',
    );
    const result = await folder.check();
    expect(pointedLines(folder, result)).toEqual([
      `error rollout-deadlock ${file}: - ${url}/v1.1.0/web.yaml`,
    ]);
    expect(await applyFix(folder, result)).toEqual([file]);
  });

  test('is warned that "rollingUpdate: null" lifts no refusal', async () => {
    const folder = pullRequest(
      cluster({ 'apps/web.yaml': yaml(deployment({ strategy: { type: 'Recreate' } }), claim()) }),
    );
    folder.commit({
      'apps/web.yaml': yaml(deployment({ strategy: { type: 'Recreate', rollingUpdate: null } }), claim()),
    });
    expect(pointedLines(folder, await folder.check())).toEqual([
      'warning strategy-rejected apps/web.yaml: rollingUpdate: null',
    ]);
  });

  test('below a suspended one goes on applying its folder, but not changes to itself', async () => {
    const child = (spec) => yaml(fluxKustomization('web', { path: './web', ...spec }));
    const files = cluster({ 'apps/web.yaml': child(), 'web/web.yaml': HAZARD }, { suspend: true });
    const folder = pullRequest(files, 'web/web.yaml', '1.0', '1.1');
    expect(pointedLines(folder, await folder.check())).toEqual([
      'error rollout-deadlock web/web.yaml: image: web:1.1',
    ]);
    folder.commit({
      'web/web.yaml': HAZARD,
      'apps/web.yaml': child({ images: [{ name: 'web', newTag: 'v2' }] }),
    });
    expect(pointedLines(folder, await folder.check())).toEqual([
      expect.stringMatching(/^warning rollout-deadlock apps.web.yaml/),
    ]);
  });

  test('that is suspended only warns, and fails when it is resumed', async () => {
    const folder = pullRequest(
      cluster({ 'apps/web.yaml': HAZARD }, { suspend: false }),
      'clusters/prod/apps.yaml',
      'false',
      'true',
    );
    const merge = () => folder.git('branch', '-f', 'main');
    merge();
    folder.commit({ 'apps/web.yaml': HAZARD.replace('1.0', '1.1') });
    expect(pointedLines(folder, await folder.check())).toEqual([
      'warning rollout-deadlock apps/web.yaml: image: web:1.1',
    ]);
    merge();
    folder.replace('clusters/prod/apps.yaml', 'suspend: true', 'suspend: false');
    expect(pointedLines(folder, await folder.check())).toEqual([
      'error rollout-deadlock clusters/prod/apps.yaml: suspend: false',
    ]);
  });
});

test.each([
  [503, 2],
  [404, 0],
])(
  'when the old version answers %i, the bump is listed as unchecked and exits with %i',
  async (status, exitCode) => {
    const server = await chartRepository('1.0.0', '1.1.0');
    const { answer } = server;
    server.answer = (request, response) =>
      request.url.includes('1.0.0') ? response.writeHead(status).end() : answer(request, response);
    const folder = pullRequest(
      cluster({ 'apps/wiki.yaml': yaml(...remoteRelease(server.url, '1.0.0')) }),
      'apps/wiki.yaml',
      '1.0.0',
      '1.1.0',
    );
    expect(await folder.check()).toMatchObject({
      exitCode,
      unchecked: [{ reason: expect.stringContaining('the base could not be rendered') }],
    });
  },
);
