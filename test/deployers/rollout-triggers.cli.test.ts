// What rolls pods under Flux and Argo CD although no line of the pod template changes, and what does not.
import { describe, expect, test } from '@jest/globals';
import { withNextRevision } from '../../src/render/helm/revision.js';
import { under } from '../support/chart-servers.js';
import {
  application,
  bootstrap,
  ciphertext,
  claim,
  deployment,
  encryptedSecret,
  fluxKustomization,
  HAZARD,
  localRelease,
  ownSource,
  yaml,
} from './objects.js';
import { applyFix, pointedLines, pullRequest } from './pull-request.js';

const DEADLOCK = /^error rollout-deadlock/;
const DOUBTED = /^warning rollout-deadlock/;

function annotated(annotations, web = deployment()) {
  web.spec.template.metadata.annotations = annotations;
  return web;
}

/** A chart whose pods carry one annotation, and whose `port` reaches only a Service. */
function chartWith(annotation) {
  return under('charts/wiki', {
    'Chart.yaml': 'apiVersion: v2\nname: wiki\nversion: 1.0.0\n',
    'values.yaml': 'port: 80\nother: a\n',
    'templates/web.yaml': yaml(annotated({ checksum: 'VALUE' }), claim()).replace(
      'VALUE',
      () => `x{{ ${annotation} }}`,
    ),
    'templates/service.yaml':
      'apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec: {ports: [{port: {{ .Values.port }} }]}\n',
  });
}

const flux = (...objects) => ({ ...bootstrap('cluster'), 'cluster/apps.yaml': yaml(...objects) });
const argo = (spec) => ({ 'argo/app.yaml': yaml(application('wiki', spec)) });
const PORT = ['charts/wiki/values.yaml', '80', '81'];

async function expectVerdict(files, edit, verdict) {
  const folder = pullRequest(files, ...edit);
  const result = await folder.check('--offline');
  expect([pointedLines(folder, result), result.unchecked]).toEqual([
    verdict ? [expect.stringMatching(verdict)] : [],
    [],
  ]);
  return { folder, result };
}

describe('a revision stamp', () => {
  const revision = { reconcileStrategy: 'Revision' };
  const valuesFiles = { valuesFiles: ['charts/wiki/values.yaml'], interval: '5m' };
  const passed = { helm: { parameters: [{ name: 'commit', value: '${ARGOCD_APP_REVISION_SHORT}' }] } };
  const unstamp = [
    { target: { kind: 'Deployment' }, patch: '- {op: remove, path: /spec/template/metadata/annotations}' },
  ];

  test.each([
    [
      'the commit behind a checksum',
      '.Chart.Version | sha256sum',
      flux(localRelease({}, revision)),
      PORT,
      DEADLOCK,
    ],
    ['the commit, where no pod shows it', '.Chart.AppVersion', flux(localRelease({}, revision)), PORT],
    [
      'the commit, which a post-renderer removes',
      '.Chart.Version',
      flux(localRelease({ postRenderers: [{ kustomize: { patches: unstamp } }] }, revision)),
      PORT,
    ],
    [
      'a new generation',
      '.Chart.Version',
      flux(localRelease({}, valuesFiles)),
      ['cluster/apps.yaml', '5m', '9m'],
      DEADLOCK,
    ],
    ['the same generation', '.Chart.Version', flux(localRelease({}, valuesFiles)), PORT],
    ["Helm's revision", '$.Release.Revision', flux(localRelease()), PORT, DEADLOCK],
    ["Helm's revision under Argo CD", '.Release.Revision', argo({ source: ownSource('charts/wiki') }), PORT],
    [
      "Argo CD's commit, cut short",
      '.Values.commit | trunc 5',
      argo({ source: ownSource('charts/wiki', passed) }),
      PORT,
      DEADLOCK,
    ],
  ])('that is %s', async (_, annotation, files, edit, verdict = undefined) => {
    const { result } = await expectVerdict({ ...chartWith(annotation), ...files }, edit, verdict);
    if (verdict && edit === PORT) expect(result.findings[0].message).toMatch(/holds the revision/);
  });

  test("that is Argo CD's commit in a kustomize image can be cured", async () => {
    const files = {
      ...argo({ source: ownSource('web', { kustomize: { images: ['web:$ARGOCD_APP_REVISION'] } }) }),
      'web/kustomization.yaml': yaml({ resources: ['web.yaml'] }),
      'web/web.yaml': HAZARD,
    };
    const { folder, result } = await expectVerdict(files, ['web/web.yaml', '1Gi', '2Gi'], DEADLOCK);
    await applyFix(folder, result);
  });

  test.each([
    ['{{ .Release.Revision | quote }}', '{{ (add1 .Release.Revision) | quote }}'],
    ['{{ print ($root.ctx.Release.Revision) }}', '{{ print ((add1 $root.ctx.Release.Revision)) }}'],
    ['{{ if eq .Release.Revision 1 }}.Release.Revision', '{{ if eq .Release.Revision 1 }}.Release.Revision'],
    ['{{ (index . 0).Release.Revision }}', '{{ (index . 0).Release.Revision }}'],
  ])('is moved on in %s', (template, expected) => {
    expect(withNextRevision(template)).toBe(expected);
  });
});

describe('new ciphertext', () => {
  const REWRITE = ['cluster/apps.yaml', 'c2VjcmV0', 'b3RoZXI='];
  const secret = (key, namespace = 'shop') => encryptedSecret('keys', [key], namespace);
  const oneValue = {
    valuesFrom: [{ kind: 'Secret', name: 'keys', valuesKey: 'password', targetPath: 'password' }],
  };
  const substituting = fluxKustomization('apps', {
    path: './apps',
    postBuild: { substituteFrom: [{ kind: 'Secret', name: 'keys' }] },
  });
  const CHECKSUM = '.Values.password | toString | sha256sum';

  test.each([
    ['of a value behind a checksum', CHECKSUM, flux(localRelease(oneValue), secret('password')), DOUBTED],
    ['of a value that no pod rests on', '.Values.other', flux(localRelease(oneValue), secret('password'))],
    [
      'of a whole values file',
      CHECKSUM,
      flux(localRelease({ valuesFrom: [{ kind: 'Secret', name: 'keys' }] }), secret('values.yaml')),
      DOUBTED,
    ],
    [
      'of a variable in the values of a release',
      CHECKSUM,
      {
        ...flux(substituting, secret('PASSWORD', 'flux-system')),
        'apps/wiki.yaml': yaml(localRelease({ values: { password: '${PASSWORD}' } })),
      },
      DOUBTED,
    ],
  ])('%s', async (_, annotation, files, verdict = undefined) => {
    const { folder, result } = await expectVerdict({ ...chartWith(annotation), ...files }, REWRITE, verdict);
    if (verdict) expect(pointedLines(folder, result)[0]).toContain('b3RoZXI=');
  });

  test('in a helm-secrets file is a doubt, which a plain value in the same checksum removes', async () => {
    const files = {
      ...chartWith('print .Values.password .Values.other | sha256sum'),
      ...argo({ source: ownSource('charts/wiki', { helm: { valueFiles: ['secrets:///keys.yaml'] } }) }),
      'keys.yaml': yaml({ password: ciphertext('one'), sops: { mac: ciphertext('mac') } }),
    };
    const { folder } = await expectVerdict(files, ['keys.yaml', 'data:one', 'data:two'], DOUBTED);
    folder.replace('charts/wiki/values.yaml', 'other: a', 'other: b');
    expect(pointedLines(folder, await folder.check())).toEqual([expect.stringMatching(DEADLOCK)]);
  });

  test('in a Secret that Reloader watches is a doubt', async () => {
    const web = deployment();
    web.metadata = {
      name: 'web',
      namespace: 'shop',
      annotations: { 'secret.reloader.stakater.com/reload': 'keys' },
    };
    const data = { ...claim(), metadata: { name: 'data', namespace: 'shop' } };
    await expectVerdict(flux(web, data, secret('password')), REWRITE, DOUBTED);
  });
});

describe('an ignored field', () => {
  const ignoreDifferences = [
    { group: 'apps', kind: 'Deployment', jqPathExpressions: ['.spec.template.spec.containers[].image'] },
  ];
  const syncPolicy = { syncOptions: ['RespectIgnoreDifferences=true'] };
  const ignore = [{ paths: ['/spec/template/spec/containers/0/image'], target: { kind: 'Deployment' } }];

  test.each([
    [
      'that Argo CD only leaves out of its diff still rolls',
      argo({ source: ownSource('web'), ignoreDifferences }),
      DEADLOCK,
    ],
    ['that Argo CD respects does not', argo({ source: ownSource('web'), ignoreDifferences, syncPolicy })],
    ['of a Kustomization does not', flux(fluxKustomization('web', { path: './web', ignore }))],
  ])('%s', async (_, files, verdict = undefined) => {
    await expectVerdict(
      { ...files, 'web/web.yaml': HAZARD },
      ['web/web.yaml', 'web:1.0', 'web:1.1'],
      verdict,
    );
  });
});

describe('a source that overrides the object of an earlier one', () => {
  const files = (first, second) => ({
    ...argo({ sources: [ownSource('first'), ownSource('second')] }),
    'first/web.yaml': yaml(first, claim()),
    'second/web.yaml': yaml(claim('other'), ...second),
  });
  const safe = deployment({ strategy: { type: 'Recreate' } });

  test('hides an edit to it', async () => {
    await expectVerdict(files(deployment(), [safe]), ['first/web.yaml', 'web:1.0', 'web:1.1']);
  });

  test('is what rolls', async () => {
    await expectVerdict(files(safe, [deployment()]), ['second/web.yaml', 'web:1.0', 'web:1.1'], DEADLOCK);
  });

  test.each([
    ['comes', true],
    ['goes', false],
  ])('rolls the workload when it %s', async (_, comes) => {
    const override = deployment({ image: 'web:2.0' });
    const [without, withIt] = [[], [override]].map((objects) => files(deployment(), objects));
    const folder = pullRequest(comes ? without : withIt, 'second/web.yaml', '1Gi', '2Gi');
    folder.write(comes ? withIt : without);
    const { findings } = await folder.check();
    expect(findings).toMatchObject([
      { severity: 'error', message: expect.stringMatching(comes ? '1.0 → 2.0' : '2.0 → 1.0') },
    ]);
  });
});
