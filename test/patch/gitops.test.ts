import { describe, expect, test } from '@jest/globals';
import { readDocuments } from '../../src/yaml/read.js';
import { toYaml } from '../support/yaml.js';
import {
  chart,
  claim,
  applyFix,
  deployment,
  documents,
  helm,
  indented,
  kustomize,
  LIMITS,
  RECREATE,
  strategies,
  ZERO_SURGE,
} from './support.js';

const AS_DEPLOYED = { apply: undefined };
const WHOLE = '  strategy: {{- toYaml .Values.strategy | nindent 4 }}\n';
const ROLLING = 'strategy:\n  type: RollingUpdate\n';
const shop = (spec = WHOLE, values = ROLLING) =>
  chart(values, { 'app.yaml': deployment({ spec }) }, { folder: 'charts/shop' });
const specOf = (folder, file) => readDocuments(folder.read(file))[0].spec;

function strategyWith(folder, values) {
  folder.write({ 'values.tmp': typeof values === 'string' ? values : toYaml(values) });
  return strategies(helm(folder, 'charts/shop', '-f', 'values.tmp')).web;
}

describe('Flux', () => {
  const source = 'sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}';
  const sync = (name, path, more = '') => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: ${name}
  namespace: flux-system
spec:
  path: ${path}
  ${source}
${more}`;
  const release = (more = '') => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
  namespace: shop
spec:
  chart:
    spec:
      chart: charts/shop
      ${source}
${more}`;
  const cluster = { 'clusters/prod/apps.yaml': sync('apps', './apps/prod') };

  test('a HelmRelease gets zero surge in its values', async () => {
    const files = { ...cluster, ...shop(), 'apps/prod/shop.yaml': release('  values:\n    tag: "1.0"\n') };
    const { folder, files: patched } = await applyFix(files, AS_DEPLOYED);
    expect(patched).toEqual(['apps/prod/shop.yaml']);
    expect(strategyWith(folder, specOf(folder, 'apps/prod/shop.yaml').values).rollingUpdate).toEqual(
      ZERO_SURGE,
    );
  });

  test('the file behind a generated ConfigMap is edited, though its hash changes', async () => {
    const { folder, files } = await applyFix(
      {
        ...cluster,
        ...shop(),
        'apps/prod/shop.yaml': release('  valuesFrom:\n    - {kind: ConfigMap, name: values}\n'),
        'apps/prod/shop-values.yaml': 'tag: "1.0"\n',
        'apps/prod/names.yaml':
          'nameReference:\n- kind: ConfigMap\n  fieldSpecs:\n  - {kind: HelmRelease, path: spec/valuesFrom/name}\n',
        'apps/prod/kustomization.yaml': `namespace: shop
resources: [shop.yaml]
configurations: [names.yaml]
configMapGenerator:
  - name: values
    files: [values.yaml=shop-values.yaml]
`,
      },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['apps/prod/shop-values.yaml']);
    expect(strategyWith(folder, folder.read('apps/prod/shop-values.yaml')).rollingUpdate).toEqual(ZERO_SURGE);
  });

  test('a null for the defaults reaches the release through an overlay', async () => {
    const { folder } = await applyFix(
      {
        ...cluster,
        ...shop(WHOLE, `${ROLLING}  rollingUpdate: {maxSurge: 1, maxUnavailable: 0}\n`),
        'apps/base/shop.yaml': release(),
        'apps/base/kustomization.yaml': 'resources: [shop.yaml]\n',
        'apps/prod/kustomization.yaml': 'resources: [../base]\npatches:\n  - path: values.yaml\n',
        'apps/prod/values.yaml': release('  values:\n    tag: "1.0"\n').replace(/ {2}chart:[^]*?\}\n/, ''),
      },
      AS_DEPLOYED,
    );
    expect(strategyWith(folder, kustomize(folder, 'apps/prod')[0].spec.values)).toEqual(RECREATE);
  });

  test('a release that a safe cluster shares is patched in the overlay', async () => {
    const overlay = (mode) =>
      `resources: [../base]\npatches:\n  - target: {kind: HelmRelease}\n    patch: |\n      - {op: add, path: /spec/values/mode, value: ${mode}}\n`;
    const { folder, files } = await applyFix(
      {
        ...cluster,
        'clusters/dev/apps.yaml': sync('apps', './apps/dev'),
        ...shop(),
        'charts/shop/templates/claim.yaml': claim('data', '{{ .Values.mode }}'),
        'apps/base/shop.yaml': release('  values:\n    tag: "1.0"\n'),
        'apps/base/kustomization.yaml': 'resources: [shop.yaml]\n',
        'apps/prod/kustomization.yaml': overlay('ReadWriteOnce'),
        'apps/dev/kustomization.yaml': overlay('ReadWriteMany'),
      },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['apps/prod/kustomization.yaml']);
    expect(strategyWith(folder, kustomize(folder, 'apps/prod')[0].spec.values).rollingUpdate).toEqual(
      ZERO_SURGE,
    );
  });

  test.each([
    ['no post-renderer', ''],
    ['one', '  postRenderers:\n    - kustomize:\n        images: [{name: shop, newTag: "1.1"}]\n'],
  ])('a chart with no key is patched by a release with %s', async (_, more) => {
    const { folder, files } = await applyFix(
      { ...cluster, ...shop(''), 'apps/prod/shop.yaml': release(more) },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['apps/prod/shop.yaml']);
    folder.write({
      'post/all.yaml': documents(...helm(folder, 'charts/shop').map(toYaml)),
      'post/kustomization.yaml': toYaml({
        resources: ['all.yaml'],
        ...specOf(folder, files[0]).postRenderers.at(-1).kustomize,
      }),
    });
    expect(strategies(kustomize(folder, 'post')).web).toEqual({ rollingUpdate: ZERO_SURGE });
  });

  test('a key that a stateless Deployment reads too gives way to a post-renderer', async () => {
    const { changes } = await applyFix(
      {
        ...cluster,
        ...shop(),
        'charts/shop/templates/api.yaml': deployment({ name: 'api', claimName: '', spec: WHOLE }),
        'apps/prod/shop.yaml': release(),
      },
      AS_DEPLOYED,
    );
    expect(changes[0]).toBe('+  postRenderers:');
  });

  test("a Kustomization's own patch is edited if it sets the strategy", async () => {
    const patch = `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n${LIMITS}`;
    const { files, changes } = await applyFix(
      {
        'clusters/prod/apps.yaml': sync(
          'apps',
          './apps',
          `  patches:\n    - patch: |\n${indented(patch, 8)}`,
        ),
        'apps/app.yaml': documents(claim(), deployment()),
      },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['clusters/prod/apps.yaml']);
    expect(changes.at(-1)).toMatch(/^\+ +type: Recreate$/);
  });

  test('a folder that two Kustomizations deploy is patched by the one with the hazard', async () => {
    const variables = (name, mode) =>
      `  targetNamespace: ${name}\n  postBuild:\n    substitute: {APP: ${name}, MODE: ${mode}}\n`;
    const { folder, files } = await applyFix(
      {
        'clusters/prod/blog.yaml': sync('blog', './apps', variables('blog', 'ReadWriteMany')),
        'clusters/prod/shop.yaml': sync('shop', './apps', variables('shop', 'ReadWriteOnce')),
        'apps/app.yaml': documents(claim('data', '"${MODE}"'), deployment({ name: '${APP}' })),
      },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['clusters/prod/shop.yaml']);
    expect(specOf(folder, files[0]).patches).toHaveLength(1);
  });
});

describe('Argo CD', () => {
  const application = (source) => `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
spec:
  destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  source:
    repoURL: https://git.example.invalid/shop.git
    path: charts/shop
${source}`;
  const fixApplication = async (source, more = {}) => {
    const fixed = await applyFix(
      { ...shop(), 'argocd/shop.yaml': application(source), ...more },
      AS_DEPLOYED,
    );
    return { ...fixed, helmOptions: specOf(fixed.folder, 'argocd/shop.yaml').source.helm };
  };

  test('values held as a string stay a string', async () => {
    const { folder, helmOptions, changes } = await fixApplication(
      '    helm:\n      values: |\n        # pinned\n        tag: "1.0"\n',
    );
    expect(changes).toEqual(['+        strategy:', '+          type: Recreate']);
    expect(strategyWith(folder, helmOptions.values)).toEqual(RECREATE);
  });

  test('an Application with no values gets a valuesObject', async () => {
    const { folder, helmOptions } = await fixApplication('');
    expect(strategyWith(folder, helmOptions.valuesObject)).toEqual(RECREATE);
  });

  test('a valuesObject gets no null, which would not reach Helm', async () => {
    const { folder, helmOptions } = await fixApplication(
      '    helm:\n      valuesObject: {strategy: {type: RollingUpdate}}\n',
      shop(WHOLE, `${ROLLING}  rollingUpdate: {maxSurge: 1, maxUnavailable: 0}\n`),
    );
    expect(JSON.stringify(helmOptions)).not.toContain('null');
    expect(strategyWith(folder, helmOptions.valuesObject).rollingUpdate).toEqual(ZERO_SURGE);
  });

  test('an Application with a values file gets it there', async () => {
    const { files } = await fixApplication('    helm:\n      valueFiles: [prod.yaml]\n', {
      'charts/shop/prod.yaml': 'tag: "1.0"\n',
    });
    expect(files).toEqual(['charts/shop/prod.yaml']);
  });

  test('a parameter that decides the key is changed', async () => {
    const { helmOptions } = await fixApplication(
      '    helm:\n      parameters:\n        - name: strategy.type\n          value: RollingUpdate\n',
    );
    expect(helmOptions).toEqual({ parameters: [{ name: 'strategy.type', value: 'Recreate' }] });
  });

  test('an Application that a chart renders gets it in the values of that chart', async () => {
    const template = application('    helm:\n      valuesObject: {{- toYaml .Values.shop | nindent 8 }}\n');
    const { folder, files } = await applyFix(
      {
        ...shop(),
        'argocd/root.yaml': application('')
          .replace('name: shop', 'name: root')
          .replace('charts/shop', 'charts/apps'),
        'charts/apps/Chart.yaml': 'apiVersion: v2\nname: apps\nversion: 1.0.0\n',
        'charts/apps/values.yaml': 'shop:\n  tag: "1.0"\n',
        'charts/apps/templates/shop.yaml': template,
      },
      AS_DEPLOYED,
    );
    expect(files).toEqual(['argocd/root.yaml']);
    expect(specOf(folder, files[0]).source.helm.valuesObject).toEqual({ shop: { strategy: RECREATE } });
  });
});

describe('a HelmRelease in a kustomization', () => {
  const SOURCE = 'sourceRef: {kind: GitRepository, name: flux-system}';
  const deployed = (files, values) => ({
    ...files,
    'clusters/prod/apps.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec:
  path: ./apps
  ${SOURCE}
  commonMetadata: {labels: {team: shop}}
  postBuild: {substitute: {APP: shop}}
`,
    'apps/kustomization.yaml': 'resources: [shop.yaml]\n',
    'apps/shop.yaml': `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shop, namespace: flux-system}
spec:
  chart: {spec: {chart: charts/shop, ${SOURCE}}}
  values:
${indented(values, 4)}`,
  });

  test('gets 0% at the first try where the template takes 0 for unset', async () => {
    const limit = (field, key) =>
      `      {{- with .Values.${key} }}\n      ${field}: {{ . }}\n      {{- end }}\n`;
    const spec = `  strategy:\n    rollingUpdate:\n${limit('maxSurge', 'surge')}${limit('maxUnavailable', 'down')}`;
    const { changes, helmRenders } = await applyFix(deployed(shop(spec, ''), 'tag: "1.0"\n'), AS_DEPLOYED);
    expect([changes, helmRenders]).toEqual([['+    surge: 0%', '+    down: 1'], 2]);
  });

  test('is not given a wrong key again in each other file, and ends with a post-renderer', async () => {
    const keys = ['a', 'b', 'c', 'd', 'e'].map((key) => `.Values.${key}Strategy`);
    const spec = `  {{- if false }}\n  strategy: {{ toJson (coalesce ${keys.join(' ')}) }}\n  {{- end }}\n`;
    const { files, changes, renders, helmRenders } = await applyFix(
      deployed(shop(spec, ''), 'tag: "1.0"\n'),
      AS_DEPLOYED,
    );
    expect([files, changes[0]]).toEqual([['apps/shop.yaml'], '+  postRenderers:']);
    expect(renders).toBeLessThanOrEqual(2 * helmRenders + 2);
  });
});
