import { describe, expect, test } from '@jest/globals';
import { checkFiles, replacing } from '../support/in-process.js';
import { brief, chart } from '../support/samples.js';

const VALUES = 'image:\n  tag: "1.0"\n';
const SHOP = chart('charts/shop');
const error = (target) => `error rollout-deadlock ${target}`;
const outcome = (report) => [
  ...brief(report),
  ...report.unchecked.map(({ target }) => `unchecked ${target}`),
];
/** Edits the first file. */
const edit = (files, from = '1.0', to = '1.1') =>
  checkFiles({ ...SHOP, ...files }, replacing(files, Object.keys(files)[0], from, to));

describe('a script', () => {
  const UP = 'helm upgrade shop charts/shop';

  test('is blamed at the line that sets the value', async () => {
    const { findings } = await edit({ 'up.sh': `set -e\nTAG=v1.0\n${UP} --set image.tag=$TAG\n` });
    expect(findings).toMatchObject([{ severity: 'error', location: { file: 'up.sh', line: 2 } }]);
  });

  test('rolls the release with its first --set', async () => {
    const files = { 'up.sh': `${UP} -f ops/a.yaml\n`, 'ops/a.yaml': VALUES };
    expect(outcome(await edit(files, 'a.yaml', 'a.yaml --set image.tag=v2'))).toEqual([
      error('charts/shop[ops/a.yaml]@up.sh'),
    ]);
  });

  test('does not roll a release when a command is put above it', async () => {
    const files = { 'up.sh': `# Go.\n${UP} -n prod --set image.tag=v1\n` };
    const { findings } = await edit(files, '# Go.', `${UP} -n dev --set image.tag=v2`);
    expect(findings.map(({ severity, target }) => `${severity} ${target}`)).toEqual([
      'warning charts/shop@up.sh:dev/shop',
      'notice charts/shop@up.sh:prod/shop',
    ]);
  });

  test('replaces the guess that a values file is used alone', async () => {
    const file = 'charts/shop/values-prod.yaml';
    const files = { [file]: VALUES, 'up.sh': `${UP} -f ${file} -f more.yaml\n`, 'more.yaml': 'a: 1\n' };
    expect(outcome(await edit(files))).toEqual([error('charts/shop[values-prod.yaml,more.yaml]')]);
  });

  test.each([
    ['helm upgrade db repo/db --version 1.0.0 --set persistence.enabled=true', ['unchecked up.sh:db']],
    ['helm upgrade db $REPO/db --version 1.0.0 -f a.yaml', ['unchecked up.sh:db']],
    ['helm upgrade db repo/db --version 1.0.0 --set crds.enabled=true', []],
    ['kind create cluster\nhelm upgrade db repo/db --version 1.0.0 -f a.yaml', []],
  ])('that runs %j gives %j', async (script, expected) => {
    expect(outcome(await edit({ 'up.sh': script, 'a.yaml': 'a: 1\n' }))).toEqual(expected);
  });
});

describe('Terraform', () => {
  const release = (version) => `resource "helm_release" "db" {\n  version = ${version}\n}\n`;
  const main = { 'infra/db/main.tf': release('var.v') };
  const db = ['unchecked infra/db:helm_release.db'];
  const unit = 'terraform {\n  source = "../../infra//db"\n}\n';
  const manifest = (kind) => ({
    'infra/a.tf': `resource "kubernetes_manifest" "a" {\n  manifest = { kind = "${kind}", v = "1.0" }\n}\n`,
  });

  test.each([
    ['variables beside the module', { 'infra/vars/prod.tfvars': 'v = "1.0"\n', ...main }, db],
    ['variables in JSON', { 'infra/db/a.tfvars.json': '{"v":"1.0"}', ...main }, db],
    ['another variable in JSON', { 'infra/db/a.tfvars.json': '{"v":"2","w":"1.0"}', ...main }, []],
    [
      "a module's output",
      {
        'infra/pins/out.tf': 'output "db" {\n  value = "1.0"\n}\n',
        'infra/db/main.tf': `module "pins" {\n  source = "../pins"\n}\n${release('module.pins.db')}`,
      },
      db,
    ],
    [
      'a remote module that takes a chart',
      { 'infra/a.tf': 'module "a" {\n  source = "acme/app/k8s"\n  chart_version = "1.0"\n}\n' },
      ['unchecked infra:module.a'],
    ],
    [
      'a unit of Terragrunt',
      { 'live/db/terragrunt.hcl': `${unit}inputs = { v = "1.0" }\n`, ...main },
      ['unchecked live/db:module.terragrunt'],
    ],
    [
      'what a unit includes',
      {
        'live/env.hcl': 'inputs = { v = "1.0" }\n',
        'live/db/terragrunt.hcl': `${unit}include {\n  path = find_in_parent_folders("env.hcl")\n}\n`,
        ...main,
      },
      ['unchecked live/db:module.terragrunt'],
    ],
    ['a unit without Kubernetes', { 'live/db/terragrunt.hcl': `${unit}inputs = { v = "1.0" }\n` }, []],
    ['a ClusterIssuer', manifest('ClusterIssuer'), []],
    ['a Deployment', manifest('Deployment'), ['unchecked infra:kubernetes_manifest.a']],
    [
      'values beside a strategy that it sets',
      {
        'infra/values/shop.yaml': VALUES,
        'infra/a.tf':
          'resource "helm_release" "a" {\n  values = [file("values/shop.yaml")]\n  set = [{ name = "strategy.type", value = "Recreate" }]\n}\n',
      },
      ['unchecked infra:helm_release.a'],
    ],
  ])('with a change to %s', async (_, files, expected) => {
    expect(outcome(await edit(files))).toEqual(expected);
  });
});

test.each([
  ['  version = "1.0" # Pinned.', []],
  ['  /* Pinned,\n  for now. */\n  version = "1.0"', []],
  ['  version = "1.0"\n  timeout = 600\n  depends_on = [module.cluster]', []],
  ['  version = "1.0 # 2"', ['unchecked infra:helm_release.a']],
  ['  version = "1.0"\n  values = [yamlencode({\n    timeout = 5\n  })]', ['unchecked infra:helm_release.a']],
])('a helm_release that comes to hold %j gives %j', async (text, expected) => {
  const files = { 'infra/a.tf': 'resource "helm_release" "a" {\n  version = "1.0"\n}\n' };
  expect(outcome(await edit(files, '  version = "1.0"', text))).toEqual(expected);
});

test('a skaffold file that is not valid YAML is listed when values that it may read change', async () => {
  const files = {
    'live.yaml': 'admin: v1.0\n',
    'skaffold.yaml': 'apiVersion: skaffold/v3\ndeploy:\n\thelm:\n',
  };
  expect(outcome(await edit(files))).toEqual(['unchecked skaffold.yaml:skaffold.yaml']);
});

describe('a helmfile that cannot be resolved, at the root', () => {
  const helmfile = { 'helmfile.yaml.gotmpl': '{{ if eq (requiredEnv "A") "b" }}\nreleases: []\n{{ end }}\n' };
  const listed = ['unchecked helmfile.yaml:helmfile.yaml.gotmpl'];
  test.each([
    ['src/main.go', {}, []],
    ['env/live.yaml', {}, listed],
    ['VERSION', { 'a.yaml.gotmpl': 'tag: {{ readFile "VERSION" }}' }, listed],
  ])('with a change to %s', async (file, others, expected) => {
    expect(outcome(await edit({ [file]: 'v: 1.0\n', ...helmfile, ...others }))).toEqual(expected);
  });
});

describe('a helmfile', () => {
  const RELEASES =
    'releases:\n  - name: shop\n    chart: ../charts/shop\n    set: [{ name: image.tag, value: v1.0 }]\n';
  const release = (root) => `${root}:Release/default/shop`;

  test.each([
    ['of any name', { 'clusters/eu.yaml': RELEASES }, [error(release('clusters/eu.yaml'))]],
    [
      'whose releases inherit their chart',
      {
        'clusters/eu.yaml':
          'bases: [common.yaml]\ndefaultInherit: app\nreleases:\n  - { name: shop, values: [{ image: { tag: "1.0" } }] }\n',
        'clusters/common.yaml': `templates:\n  app:\n    chart: '{{ tpl (readFile "chart.txt") . }}'\n`,
        'clusters/chart.txt': '../charts/{{ .Release.Name }}',
      },
      [error(release('clusters/eu.yaml'))],
    ],
    ['that is a template', { 'clusters/eu.yaml.gotmpl': RELEASES }, [error(release('clusters/eu.yaml'))]],
    [
      'that another includes',
      { 'apps/shop.yaml': RELEASES, 'helmfile.yaml': 'helmfiles:\n  - apps/*.yaml\n' },
      [error(release('helmfile.yaml'))],
    ],
    [
      'that the one above leaves out',
      { 'apps/shop.yaml': RELEASES, 'helmfile.yaml': 'releases: []\n' },
      [`warning rollout-deadlock ${release('apps/shop.yaml')}`],
    ],
    [
      'whose secrets are kept in another repository',
      { 'clusters/eu.yaml': `${RELEASES}    secrets: [../private/shop.yaml]\n` },
      [error(release('clusters/eu.yaml'))],
    ],
    [
      'with values of a release whose condition is false',
      {
        'values/shop.yaml': VALUES,
        'helmfile.yaml':
          'values: [{ shop: { enabled: false } }]\nreleases: [{ name: shop, chart: ./charts/shop, condition: shop.enabled, values: [values/shop.yaml] }]\n',
      },
      ['warning rollout-deadlock charts/shop[values/shop.yaml]'],
    ],
    ['in looks only', { 'site/news.yaml': `title: News\n${RELEASES}` }, []],
    [
      'with values of an uninstalled release',
      {
        'values/shop.yaml': VALUES,
        'helmfile.yaml':
          'releases: [{ name: shop, chart: ./charts/shop, installed: false, values: [values/shop.yaml] }]\n',
      },
      [],
    ],
  ])('%s', async (_, files, expected) => {
    expect(outcome(await edit(files))).toEqual(expected);
  });
});

test.each([
  [
    'play.yml',
    '- tasks:\n    - kubernetes.core.helm:\n        chart_version: 1.0.0\n        values: { persistence: {} }\n',
    true,
  ],
  ['play.yml', '- tasks:\n    - kubernetes.core.k8s:\n        name: v1.0\n        kind: Namespace\n', false],
  [
    'apps.yaml',
    'namespaces:\n  a:\napps:\n  a:\n    chart: a/a\n    version: 1.0.0\n    valuesFile: a.yaml\n',
    true,
  ],
  ['values/db.yaml.tpl', VALUES, true],
])('%s with %j is listed: %j', async (file, text, isListed) => {
  expect(outcome(await edit({ [file]: text }))).toEqual(isListed ? [`unchecked ${file}`] : []);
});

test.each([
  ['fleet.cattle.io/v1alpha1', 'HelmOp'],
  ['helm.crossplane.io/v1beta1', 'Release'],
  ['addons.cluster.x-k8s.io/v1alpha1', 'HelmChartProxy'],
])('a chart that a %s %s installs is listed', async (apiVersion, kind) => {
  const text = `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: a }\nspec: { version: 1.0.0 }\n`;
  expect(outcome(await edit({ 'k/a.yaml': text }))).toEqual([`unchecked k:${kind}/default/a`]);
});

test.each([
  ['install', 'warning'],
  ['upgrade --install', 'error'],
])('a release of helm %s gives a hang as %s', async (verb, severity) => {
  const files = {
    ...chart('shop', {
      values: 'strategy: Recreate\n',
      spec: '  strategy: { type: {{ .Values.strategy }} }\n',
    }),
    'up.sh': `helm ${verb} shop ./shop --set strategy=RollingUpdate\n`,
  };
  const { findings } = await checkFiles(files, replacing(files, 'shop/values.yaml', '1.0', '1.1'));
  expect(findings.find(({ target }) => target.includes('up.sh')).severity).toBe(severity);
});
