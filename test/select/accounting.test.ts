import { describe, expect, test } from '@jest/globals';
import { checkFiles, replacing } from '../support/in-process.js';
import { app, brief, chart, claim, deployment } from '../support/samples.js';

const VALUES = 'image:\n  tag: "1.0"\n';
const bump = (files, file) => checkFiles(files, replacing(files, file, '1.0', '1.1'));
const outcome = (report) => [
  ...brief(report),
  ...report.unchecked.map(({ target }) => `unchecked ${target}`),
];
const error = (target) => `error rollout-deadlock ${target}`;

describe('a values file', () => {
  test.each([
    ['charts/shop/env/eu/prod.yaml', {}, [error('charts/shop[env/eu/prod.yaml]')]],
    ['envs/prod/shop.yaml', {}, [error('charts/shop[envs/prod/shop.yaml]')]],
    ['deploy/values-prod.yaml', {}, [error('charts/shop[deploy/values-prod.yaml]')]],
    ['deploy/values-prod.yaml', chart('charts/wiki'), ['unchecked deploy/values-prod.yaml']],
    ['vendor/redis-values.yaml', {}, ['unchecked vendor/redis-values.yaml']],
    [
      'ops/x.yaml',
      { 'ops/up.sh': 'helm upgrade a ../charts/shop -f x.yaml\n' },
      [error('charts/shop[ops/x.yaml]')],
    ],
    [
      'ops/b.yaml',
      { Makefile: 'up:\n\thelm upgrade a charts/shop -f ops/a.yaml -f ops/b.yaml\n', 'ops/a.yaml': 'a: 1\n' },
      [error('charts/shop[ops/a.yaml,ops/b.yaml]')],
    ],
    [
      'ops/north.yaml',
      {
        '.github/workflows/cd.yml': 'run: helm upgrade a charts/shop -f ops/${{ matrix.site }}.yaml\n',
        'ops/south.yaml': VALUES,
      },
      [error('charts/shop[ops/north.yaml]')],
    ],
    ['ops/x.yaml', { 'up.sh': 'helm upgrade db repo/db -f ops/x.yaml\n' }, ['unchecked up.sh:db']],
    [
      'ops/x.yaml',
      { 'e2e.sh': 'kind create cluster\nhelm install a charts/shop -f ops/x.yaml\n' },
      ['warning rollout-deadlock charts/shop[ops/x.yaml]'],
    ],
    ['charts/shop/examples/prod.yaml', {}, [error('charts/shop[examples/prod.yaml]')]],
    ['docs/values.yaml', {}, ['unchecked docs/values.yaml']],
  ])('at %s, beside %j', async (file, others, expected) => {
    expect(outcome(await bump({ ...chart('charts/shop'), ...others, [file]: VALUES }, file))).toEqual(
      expected,
    );
  });

  test('is not any YAML near a chart', async () => {
    const files = { ...chart('charts/shop'), 'config/prod.yaml': 'database:\n  version: "1.0"\n' };
    expect(outcome(await bump(files, 'config/prod.yaml'))).toEqual([]);
  });

  test('can be a --set in a workflow, whose other lines do not count', async () => {
    const file = '.github/workflows/cd.yml';
    const files = {
      ...chart('charts/shop'),
      [file]: 'name: a\nrun: helm upgrade a charts/shop --set-string image.tag=1.0\n',
    };
    expect(outcome(await bump(files, file))).toEqual([error(`charts/shop@${file}`)]);
    expect(outcome(await checkFiles(files, replacing(files, file, 'name: a', 'name: b\non: push')))).toEqual(
      [],
    );
  });
});

describe('Terraform', () => {
  const files = {
    'infra/main.tf': `locals {
  tag  = var.tag
  zone = "a"
}
resource "aws_route53_record" "www" {
  name = local.zone
}
resource "helm_release" "shop" {
  # The shop.
  values = [templatefile("\${path.module}/shop.tftpl", { tag = local.tag })]
}
module "wiki" {
  source = "./wiki"
  size   = 1
}
`,
    'infra/variables.tf': 'variable "tag" {\n  default = "1.0"\n}\nvariable "ttl" {\n  default = 60\n}\n',
    'infra/prod.tfvars': 'tag = "1.0"\nttl = 60\n',
    'infra/shop.tftpl': 'tag: ${tag}\n',
    'infra/wiki/main.tf': 'resource "kubernetes_deployment_v1" "wiki" {\n  replicas = 1\n}\n',
  };
  const shop = ['unchecked infra:helm_release.shop'];

  test.each([
    ['infra/variables.tf', '1.0', '1.1', shop],
    ['infra/prod.tfvars', '1.0', '1.1', shop],
    ['infra/shop.tftpl', 'tag:', 'version:', shop],
    ['infra/main.tf', 'size   = 1', 'size = 2', ['unchecked infra:module.wiki']],
    ['infra/wiki/main.tf', '= 1', '= 2', ['unchecked infra/wiki:kubernetes_deployment_v1.wiki']],
    ['infra/main.tf', 'zone = "a"', 'zone = "b"\n  more = 1', []],
    ['infra/main.tf', '# The shop.', '# Ours.', []],
    ['infra/variables.tf', '60', '30', []],
    ['infra/prod.tfvars', '60', '30', []],
  ])('in %s, %j becomes %j', async (file, from, to, expected) => {
    expect(outcome(await checkFiles(files, replacing(files, file, from, to)))).toEqual(expected);
  });
});

const POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:1.0\nsize 5\n';

test.each([
  [
    'a Jsonnet library',
    {
      'k8s/lib/a.libsonnet': "{ apiVersion: 'apps/v1', tag: '1.0' }",
      'k8s/env/main.jsonnet': "import 'a.libsonnet'",
    },
    ['unchecked k8s/env/main.jsonnet'],
  ],
  [
    'a Jsonnet library on a search path',
    {
      'shared/a.libsonnet': "{ apiVersion: 'apps/v1', tag: '1.0' }",
      'k8s/main.jsonnet': "import 'a.libsonnet'",
    },
    ['unchecked k8s/main.jsonnet'],
  ],
  [
    'the parameters that a Jsonnet program is handed',
    {
      'k8s/params.libsonnet': "{ tag: '1.0' }",
      'k8s/main.jsonnet': "{ apiVersion: 'apps/v1', spec: std.extVar('params') }",
    },
    ['unchecked k8s/main.jsonnet'],
  ],
  ['a Jsonnet dashboard', { 'dash.jsonnet': "{ title: '1.0' }" }, []],
  [
    'CUE',
    { 'k/v.cue': 'tag: "1.0"', 'k/cue.mod/module.cue': '', 'k/web/a.cue': 'apiVersion: "apps/v1"' },
    ['unchecked k:CUE'],
  ],
  ['CUE for something else', { 'schema.cue': 'version: "1.0"' }, []],
  [
    'cdk8s',
    { 'k/tag.ts': '"1.0"', 'k/cdk8s.yaml': 'app: a', 'k/main.ts': 'import "cdk8s"' },
    ['unchecked k:cdk8s'],
  ],
  [
    'an application beside cdk8s',
    { 'src/a.ts': '"1.0"', 'cdk8s.yaml': 'app: a', 'k/main.ts': 'import "cdk8s"' },
    [],
  ],
  [
    "ytt's values",
    {
      'env/prod.yml': '#@data/values\n---\nv: "1.0"\n',
      'k/a.yml': '#@ load("@ytt:data", "data")\napiVersion: v1\nkind: Service\n',
    },
    ['unchecked k:ytt'],
  ],
  ['a Jinja template', { 'k/web.yaml.j2': `${app()}{% if a %}\n{% endif %}\n` }, ['unchecked k/web.yaml.j2']],
  ['an LFS pointer among manifests', { 'k/web.yaml': POINTER, 'k/claim.yaml': claim() }, ['unchecked k']],
  ['an LFS pointer elsewhere', { 'data/model.json': POINTER }, []],
])('a change to %s', async (_, files, expected) => {
  const report = await bump(files, Object.keys(files)[0]);
  expect(outcome(report)).toEqual(expected);
  expect(report.unchecked.filter(({ fatal }) => fatal)).toEqual([]);
});

test('an object that is not valid YAML is listed when a folder that it names changes', async () => {
  const files = {
    'argo/a.yaml':
      'apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: a\nspec:\n  source:\n    path: apps/web\n',
    'apps/web/a.yaml': deployment({ spec: '  strategy: { type: Recreate }\n' }) + `---\n${claim()}`,
    'apps/other/a.yaml': app({ name: 'other', spec: '  strategy: { type: Recreate }\n' }),
  };
  expect(outcome(await bump(files, 'apps/web/a.yaml'))).toEqual(['unchecked argo']);
  expect(outcome(await bump(files, 'apps/other/a.yaml'))).toEqual([]);
});

describe('an unknown operator', () => {
  const resource =
    'apiVersion: example.invalid/v1\nkind: Wiki\nmetadata: { name: a }\nspec: { image: "a:1.0", existingClaim: data }\n';
  test.each([
    ['ReadWriteOnce', {}, ['unchecked k']],
    ['ReadWriteMany', {}, []],
    ['ReadWriteOnce', { '.rwo-guard.yaml': 'kinds: [{ group: example.invalid, kind: Wiki }]\n' }, []],
  ])('on a %s claim from another folder, with %j', async (mode, config, expected) => {
    const files = { 'k/wiki.yaml': resource, 'storage/claim.yaml': claim({ mode }), ...config };
    expect(outcome(await bump(files, 'k/wiki.yaml'))).toEqual(expected);
  });
});

test('an autoscaler in another folder gives a warning for the only workload of its name, outside PATH too', async () => {
  const files = {
    'web/app.yaml': app({ spec: '  strategy: { type: Recreate }\n' }),
    'scale/a.yaml':
      'apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: { name: a }\nspec: { maxReplicas: 1, scaleTargetRef: { kind: Deployment, name: web } }\n',
  };
  const edits = replacing(files, 'scale/a.yaml', 'maxReplicas: 1', 'maxReplicas: 3');
  for (const paths of [[], ['web']])
    expect(outcome(await checkFiles(files, edits, { paths }))).toEqual(['warning claim-contention web']);
});

test.each([
  ['gains a claim', (safe) => safe.replace(/ +volumeMounts:[^]*/, '')],
  ['takes its name', (safe) => safe.replace('  name: web', '  name: old')],
])('an untouched autoscaler in another folder counts when a workload %s', async (_, earlier) => {
  const safe = app({ spec: '  strategy: { type: Recreate }\n' });
  const files = {
    'web/app.yaml': earlier(safe),
    'scale/a.yaml':
      'apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: { name: a }\nspec: { maxReplicas: 3, scaleTargetRef: { kind: Deployment, name: web } }\n',
  };
  const edits = { 'web/app.yaml': safe };
  expect(outcome(await checkFiles(files, edits))).toEqual(['warning claim-contention web']);
  // With a namesake, nothing says which of them it scales.
  expect(outcome(await checkFiles({ ...files, 'other/app.yaml': safe }, edits))).toEqual([]);
});

describe('a removed Application that cannot be rendered', () => {
  const application = (name, metadata = '') =>
    `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: { name: ${name}, namespace: argocd${metadata} }\nspec:\n  source: { repoURL: 'https://git.example.invalid/other/${name}.git', path: deploy }\n  destination: { server: 'https://kubernetes.default.svc', namespace: shop }\n`;
  test.each([
    [', finalizers: [resources-finalizer.argocd.argoproj.io]', ['unchecked argo:Application/argocd/shop']],
    ['', []],
  ])('is listed only if its deletion cascades (%s)', async (metadata, expected) => {
    const files = { 'argo/shop.yaml': application('shop', metadata), 'argo/wiki.yaml': application('wiki') };
    expect(outcome(await checkFiles(files, { 'argo/shop.yaml': null }))).toEqual(expected);
  });
});

describe('a generator plugin', () => {
  const secret = (annotations = '', kind = 'Secret') =>
    `apiVersion: v1\nkind: ${kind}\nmetadata: { name: login, annotations: { ${annotations} } }\nstringData:\n  password: ENC[AES256_GCM,data:1.0=,type:str]\nsops: { mac: 'ENC[a]' }\n`;
  const HASH = `kustomize.config.k8s.io/needs-hash: 'true'`;
  const KSOPS = 'kind: ksops\nfiles: [./login.enc.yaml]';
  const files = (plugin, encrypted) => ({
    'shop/kustomization.yaml': 'resources: [app.yaml]\ngenerators: [generator.yaml]\n',
    'shop/app.yaml': app({ container: '          envFrom: [{ secretRef: { name: login } }]\n' }),
    'shop/generator.yaml': `apiVersion: viaduct.ai/v1\nmetadata: { name: secrets }\n${plugin}\n`,
    'shop/login.enc.yaml': encrypted,
  });
  const existing = 'notice rollout-deadlock shop';

  test.each([
    ['KSOPS with a Secret', KSOPS, secret(), 'app.yaml', [error('shop')]],
    ['KSOPS with a Secret', KSOPS, secret(), 'login.enc.yaml', [existing]],
    ['KSOPS with a hashed Secret', KSOPS, secret(HASH), 'login.enc.yaml', [error('shop')]],
    [
      'KSOPS with secretFrom',
      `kind: ksops\nsecretFrom: [{ metadata: { name: login, annotations: { ${HASH} } }, files: [key=login.enc.yaml] }]`,
      'a: ENC[1.0]\n',
      'login.enc.yaml',
      [error('shop')],
    ],
    ['KSOPS with a hidden kind', KSOPS, secret('', 'ENC[a]'), 'login.enc.yaml', [existing, 'unchecked shop']],
    [
      'another',
      'kind: Vault\npath: login.enc.yaml',
      secret(),
      'login.enc.yaml',
      [existing, 'unchecked shop'],
    ],
  ])('%s: case %#', async (_, plugin, encrypted, file, expected) => {
    expect(outcome(await bump(files(plugin, encrypted), `shop/${file}`))).toEqual(expected);
  });
});

describe('beside Flux', () => {
  const flux = {
    ...chart('charts/shop'),
    'cluster/shop.yaml': `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: { name: own, namespace: shop }
spec: { url: 'https://git.example.invalid/acme/platform.git' }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: shop, namespace: shop }
spec: { chart: { spec: { chart: charts/shop, sourceRef: { kind: GitRepository, name: own } } } }
`,
  };
  const helmfile = (name) =>
    `releases: [{ name: ${name}, namespace: shop, chart: ../charts/shop, set: [{ name: image.tag, value: v1.0 }] }]\n`;

  const FLUX = `{ name: flux, chart: 'oci://registry.example.invalid/charts/flux-operator', version: 1.2.3 }, `;

  test.each([
    ['shop', FLUX, []],
    ['wiki', FLUX, [error('bootstrap/helmfile.yaml:Release/shop/wiki')]],
    ['shop', '', [error('bootstrap/helmfile.yaml:Release/shop/shop')]],
  ])('a helmfile that installs %s after %j gives %j', async (name, controller, expected) => {
    const file = 'bootstrap/helmfile.yaml';
    const text = helmfile(name).replace('releases: [', `releases: [${controller}`);
    expect(outcome(await bump({ ...flux, [file]: text }, file))).toEqual(expected);
  });

  test('an edited Job that nothing deploys is only a notice', async () => {
    const job = {
      'setup/job.yaml': `apiVersion: batch/v1\nkind: Job\nmetadata: { name: install }\nspec: { template: { spec: { containers: [{ name: a, image: 'a:1.0' }] } } }\n`,
    };
    expect(outcome(await bump(job, 'setup/job.yaml'))).toEqual(['warning update-rejected setup']);
    expect(outcome(await bump({ ...flux, ...job }, 'setup/job.yaml'))).toEqual([
      'notice update-rejected setup',
    ]);
    const script = { 'up.sh': 'kubectl apply -f setup/job.yaml\n' };
    expect(outcome(await bump({ ...flux, ...job, ...script }, 'setup/job.yaml'))).toEqual([
      'warning update-rejected setup',
    ]);
  });
});

describe('a broken kustomization', () => {
  const files = {
    'prod/kustomization.yaml': 'resources: [app.yaml, ../extra]\n',
    'prod/app.yaml': claim(),
    'extra/kustomization.yaml': 'resources: [claim.yaml]\n',
    'extra/claim.yaml': claim({ name: 'extra' }),
  };

  test.each([
    ['is fatal while it is used', {}, 'prod', true],
    [
      'is only listed once it is left over',
      { 'prod/kustomization.yaml': 'resources: [app.yaml]\n' },
      'extra',
      false,
    ],
  ])('%s', async (_, edits, target, fatal) => {
    const { unchecked } = await checkFiles(files, { 'extra/claim.yaml': null, ...edits });
    expect(unchecked).toMatchObject([{ target, fatal }]);
  });

  test.each([
    ['resources: [claim.yaml]\npatches: [claim.yaml]\n', 'kustomize failed: invalid Kustomization'],
    ['{}\n', 'kustomize failed: kustomization.yaml is empty'],
  ])('in a base is named with its cause alone: %j', async (text, cause) => {
    const { unchecked } = await checkFiles(files, { 'extra/kustomization.yaml': text });
    expect(unchecked[0].reason).toContain(`extra/kustomization.yaml: ${cause}`);
  });
});

describe('a kustomization that names a file which a plugin writes', () => {
  const folder = {
    'shop/kustomization.yaml': 'resources: [all.yaml, app.yaml]\n',
    'shop/app.yaml': app(),
    'shop/generate.sh': 'make-manifests > all.yaml\n',
  };
  const application = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: shop, namespace: argocd }
spec:
  destination: { server: https://kubernetes.default.svc, namespace: shop }
  source: { repoURL: https://git.example.invalid/acme/platform.git, path: shop, plugin: { name: generate } }
`;

  test('is listed once, under its Application', async () => {
    const { unchecked } = await bump({ ...folder, 'apps/shop.yaml': application }, 'shop/app.yaml');
    expect(unchecked.map(({ reason }) => reason)).toEqual([expect.stringContaining('the plugin generate')]);
  });

  test('is listed itself if no Application renders it', async () => {
    expect(outcome(await bump(folder, 'shop/app.yaml'))).toEqual(['unchecked shop']);
  });
});
