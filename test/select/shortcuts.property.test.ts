import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { basename, dirname } from 'node:path/posix';
import { setTraceListener } from '../../src/system/index.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { propertyRuns } from '../support/property.js';
import { scratchFolder } from '../support/repository.js';
import { app, brief, chart, claim, deployment, overlay, overlays } from '../support/samples.js';

const RECREATE = '  strategy:\n    type: Recreate\n';
const helm = (folder, ...values) => [
  'helm',
  'template',
  'a',
  folder,
  ...values.map((file) => `--values=${file}`),
];
const kustomize = (folder) => ['kustomize', 'build', '--load-restrictor=LoadRestrictionsNone', folder];
const SOURCE = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: { name: flux-system, namespace: flux-system }
spec: { url: "https://git.example.invalid/acme/platform.git" }
`;
const flux = (name, spec) => `---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: ${name}, namespace: flux-system }
spec: { sourceRef: { kind: GitRepository, name: flux-system }, ${spec} }
`;
const scaler = (name) =>
  `apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: { name: a }\nspec: { maxReplicas: 1, scaleTargetRef: { kind: Deployment, name: ${name} } }\n`;

const kustomization = (folder, file, text) => ({
  [`${folder}/kustomization.yaml`]: `resources: [${file}]\n`,
  [`${folder}/${file}`]: text,
});

const CLAIM_APART = {
  ...kustomization('photos', 'app.yaml', deployment({ name: 'photos', claimName: 'albums', spec: RECREATE })),
  ...kustomization('volumes', 'claim.yaml', claim({ name: 'albums' })),
};
/** The text of the claim has neither its kind nor its name. */
const ESCAPED_CLAIM = {
  'queue/app.yaml': deployment({ name: 'queue', claimName: 'spool' }),
  ...kustomization(
    'escaped',
    'disk.yaml',
    claim({ name: '"\\x73pool"' }).replace('PersistentVolumeClaim', '"Persistent\\x56olumeClaim"'),
  ),
};

const release = (name, values = '{}', more = '') => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: ${name} }
spec:
  chart: { spec: { chart: ./charts/app, sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system } } }
  values: ${values}
${more}`;
const DEFAULTS = JSON.stringify([
  {
    target: { kind: 'HelmRelease' },
    patch: '{ apiVersion: a/v1, kind: HelmRelease, metadata: { name: _ }, spec: { values: { tag: "1.0" } } }',
  },
]);
/** Its apps are simple enough to be left unbuilt. They share a claim, a chart, values and variables. */
const RELEASES = {
  'cluster/sync.yaml': `${SOURCE}${flux('store', 'path: leaves/store, targetNamespace: shop, prune: true')}`,
  'cluster/apps.yaml': ['cart', 'feed']
    .map((name) =>
      flux(
        name,
        `path: leaves/${name}, targetNamespace: shop, prune: true, patches: ${DEFAULTS}, commonMetadata: { labels: { app: ${name} } }, postBuild: { substitute: { MODE: ReadWriteMany } }`,
      ),
    )
    .join(''),
  'charts/app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
  'charts/app/templates/app.yaml': deployment({
    name: '{{ .Release.Name }}',
    claimName: '{{ .Values.claim }}',
  }).replace(/image: .*/, 'image: "app:{{ .Values.tag }}-{{ .Values.build }}-1.0"'),
  'leaves/cart/kustomization.yaml': 'resources: [release.yaml]\ncomponents: [../../shared/claim]\n',
  'leaves/cart/release.yaml': release('cart', '{ claim: basket, build: "1.0" }'),
  ...kustomization(
    'leaves/feed',
    'release.yaml',
    release('feed', '{}', '  valuesFrom: [{ kind: ConfigMap, name: feed }]\n'),
  ),
  'leaves/store/kustomization.yaml':
    'configMapGenerator: [{ name: feed, files: [values.yaml], options: { disableNameSuffixHash: true } }]\n',
  'leaves/store/values.yaml': '{ claim: basket, build: "1.0" }\n',
  'shared/claim/kustomization.yaml': 'kind: Component\nresources: [claim.yaml]\n',
  'shared/claim/claim.yaml': claim({ name: 'basket', mode: '"${MODE}"' }),
};

/** Parts of a repository, each with the real command behind some of its targets. */
const PARTS = [
  { files: CLAIM_APART },
  { files: ESCAPED_CLAIM },
  {
    files: {
      ...overlays('shop', {
        spec: RECREATE,
        container: '          envFrom: [{ configMapRef: { name: site } }]\n',
      }),
      'shop/overlays/dev/kustomization.yaml': overlay(
        'dev',
        'configMapGenerator: [{ name: site, files: [../../../docs/home.md] }]\n',
      ),
      'docs/home.md': '1.0\n',
    },
    commands: {
      'shop/overlays/dev': kustomize('shop/overlays/dev'),
      'shop/overlays/prod': kustomize('shop/overlays/prod'),
    },
  },
  {
    files: {
      ...chart('charts/wiki', {
        name: 'wiki',
        spec: RECREATE,
        container:
          '          args: [{{ .Files.Get (printf "%s/%s.md" "notes" (.Values.page | default "a")) | quote }}]\n',
      }),
      'charts/wiki/notes/a.md': '1.0',
      'charts/wiki/notes/b.md': '1.0',
      'charts/wiki/README.md': '1.0',
      'charts/wiki/env/prod.yaml': 'page: b\nimage: { tag: "1.0" }\n',
    },
    commands: {
      'charts/wiki': helm('charts/wiki'),
      'charts/wiki[env/prod.yaml]': helm('charts/wiki', 'charts/wiki/env/prod.yaml'),
    },
  },
  {
    files: {
      ...chart('charts/blog', { name: 'blog', spec: RECREATE }),
      'charts/blog/README.md': '1.0',
      'ops/north.yaml': 'image: { tag: "1.0" }\n',
      'ops/up.sh': '# 1.0\nhelm upgrade blog charts/blog -f ops/north.yaml\n',
    },
    commands: {
      'charts/blog': helm('charts/blog'),
      'charts/blog[ops/north.yaml]': helm('charts/blog', 'ops/north.yaml'),
    },
  },
  {
    files: {
      'site/web.yaml': deployment({ name: 'site', claimName: 'siteuploads', spec: RECREATE }),
      'disks/kustomization.yaml': 'namePrefix: site\nresources: [claim.yaml]\n',
      'disks/claim.yaml': claim({ name: 'uploads', mode: 'ReadWriteMany', storageClass: 'quick' }),
      'classes/quick.yaml':
        'apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: { name: quick }\nprovisioner: nfs.csi.k8s.io\n',
      'scale/site.yaml': scaler('site'),
    },
  },
  {
    files: {
      'cluster/sync.yaml': `${SOURCE}${flux('mail', 'path: apps/mail, targetNamespace: mail')}${flux('index', 'path: apps/index, targetNamespace: mail, postBuild: { substitute: { DISK: ta } }')}${flux('scale', 'path: apps/scale, targetNamespace: mail')}`,
      'apps/mail/app.yaml': app({ name: 'mail', spec: RECREATE, claim: { mode: 'ReadWriteMany' } }),
      'apps/index/app.yaml': deployment({ name: 'index', claimName: 'da${DISK}', spec: RECREATE }),
      'apps/scale/a.yaml': scaler('mail'),
    },
  },
  {
    files: {
      'README.md': '1.0',
      'src/main.go': '1.0',
      'compose.yaml': 'services: { a: { image: "a:1.0" } }\n',
    },
  },
];
/** Makes the repository large, in case a shortcut goes by size. Components are no targets, so they cost no render. */
const LARGE = {
  '.rwo-guard.yaml': 'prune: true\n',
  ...Object.fromEntries(
    Array.from({ length: 110 }, (_, at) => [`parts/p${at}/kustomization.yaml`, 'kind: Component\n']),
  ),
};
const REPLACEMENTS = [
  ['1.0', '1.1'],
  ['ReadWriteMany', 'ReadWriteOnce'],
  ['maxReplicas: 1', 'maxReplicas: 3'],
  ['nfs.csi.k8s.io', 'ebs.csi.aws.com'],
];

const foldersOf = (files) => [...new Set(Object.keys(files).map(dirname))].filter((path) => path !== '.');
const filesAt = (files, path) => Object.keys(files).filter((file) => `${file}/`.startsWith(`${path}/`));
const deleting = (files, path) => Object.fromEntries(filesAt(files, path).map((file) => [file, null]));
const copying = (files, from, to) =>
  Object.fromEntries(filesAt(files, from).map((file) => [to + file.slice(from.length), files[file]]));
const moving = (files, from, to) => ({ ...deleting(files, from), ...copying(files, from, to) });
const renamed = (path) => path.replace(/[^/]+$/, 'new-$&');

/** For each kind of step, all that it can do to a repository. A step maps files to their new text, or to null. */
const STEPS = {
  'edits a file': (files) =>
    Object.entries(files).flatMap(([file, text]) =>
      REPLACEMENTS.filter(([from]) => text.includes(from) && !file.endsWith('Chart.yaml')).map(
        ([from, to]) => ({ [file]: text.replace(from, to) }),
      ),
    ),
  'adds a file or a folder': (files) =>
    foldersOf(files).flatMap((folder) => [
      { [`${folder}/extra.yaml`]: deployment({ name: 'extra', claimName: 'albums' }) },
      copying(files, folder, renamed(folder)),
    ]),
  'deletes a file': (files) => Object.keys(files).map((file) => deleting(files, file)),
  'deletes a folder': (files) => foldersOf(files).map((folder) => deleting(files, folder)),
  'moves or renames a file': (files) =>
    Object.keys(files).flatMap((file) =>
      [renamed(file), `moved/${basename(file)}`].map((to) => moving(files, file, to)),
    ),
  'moves or renames a folder': (files) =>
    foldersOf(files).flatMap((folder) =>
      [renamed(folder), `moved/${folder}`].map((to) => moving(files, folder, to)),
    ),
};

// The runs are spread evenly, so that each kind of step is tried on each part.
const { numRuns, seed: SEED } = propertyRuns(48, 12);
const RUNS = Math.ceil(numRuns / Object.keys(STEPS).length / PARTS.length);

/** A step of this kind in one part. Sometimes another part lies beside it, and a second step is made anywhere. */
function changesThat(kind, part) {
  return fc.subarray(PARTS, { maxLength: 1 }).chain(([other = part]) => {
    const files = { ...part.files, ...other.files };
    const commands = { ...part.commands, ...other.commands };
    const anyStep = fc.constantFrom(...Object.values(STEPS).flatMap((steps) => steps(files)));
    return fc
      .tuple(fc.constantFrom(...STEPS[kind](part.files)), fc.oneof(fc.constant({}), anyStep))
      .map(([step, second]) => ({ files, edits: { ...second, ...step }, commands }));
  });
}

afterEach(() => delete process.env.RWO_GUARD_SHORTCUTS);

async function reportBothWays(files, edits) {
  process.env.RWO_GUARD_SHORTCUTS = 'on';
  const quick = await checkFiles({ ...LARGE, ...files }, edits);
  process.env.RWO_GUARD_SHORTCUTS = 'off';
  const thorough = await checkFiles({ ...LARGE, ...files }, edits);
  // A check that ends before discovery does not count the targets.
  const uncounted = (report) => ({ ...report, targets: { ...report.targets, found: undefined } });
  expect(uncounted(quick)).toEqual(uncounted(thorough));
  return quick;
}

/** The targets for which the real renderer prints something else after the change. */
function alteredTargets({ files, edits, commands }) {
  const folders = [files, { ...files, ...edits }].map((side) => scratchFolder(side).root);
  return Object.keys(commands).filter((id) => {
    const [program, ...args] = commands[id];
    const [before, after] = folders.map((cwd) => spawnSync(program, args, { cwd, encoding: 'utf8' }));
    expect([before.stderr, after.stderr]).toEqual(['', '']);
    return before.stdout !== after.stdout;
  });
}

async function expectSoundShortcuts(change) {
  const { workloads = [] } = await reportBothWays(change.files, change.edits);
  // The commands name paths, so they hold only while every file stays.
  if (Object.values(change.edits).includes(null)) return;
  expect(workloads.map(({ target }) => target)).toEqual(expect.arrayContaining(alteredTargets(change)));
}

test.each(Object.keys(STEPS))(
  'no shortcut alters the report of a change that %s',
  async (kind) => {
    for (const [index, part] of PARTS.entries()) {
      const seed = SEED + index + PARTS.length * Object.keys(STEPS).indexOf(kind);
      const property = fc.asyncProperty(changesThat(kind, part), expectSoundShortcuts);
      await fc.assert(property, { seed, numRuns: RUNS, unbiased: true, endOnFailure: true });
    }
  },
  RUNS * 160_000,
);

test.each(Object.keys(STEPS))(
  'leaving apps unbuilt alters no report of a change that %s',
  async (kind) => {
    const steps = fc.constantFrom(...STEPS[kind](RELEASES));
    for (const edits of fc.sample(steps, { seed: SEED, numRuns: RUNS * 3, unbiased: true }))
      await reportBothWays(RELEASES, edits);
  },
  RUNS * 160_000,
);

test('a Kustomization that only supplies values is not built', async () => {
  const built = [];
  setTraceListener((line) => built.push(/ build \.\/(\S+)/.exec(line)?.[1]));
  const edits = replacing(RELEASES, 'charts/app/templates/app.yaml', '1.0', '1.1');
  const { workloads } = await checkFiles(RELEASES, edits);
  setTraceListener(() => undefined);
  expect(workloads.map(({ target }) => basename(target))).toEqual(['cart', 'feed']);
  expect(built).not.toContain('leaves/store');
  await reportBothWays(RELEASES, edits);
});

test('an app that is predicted on one side and built on the other is not taken for changed', async () => {
  const edits = replacing(
    RELEASES,
    'cluster/apps.yaml',
    'leaves/cart,',
    'leaves/cart, images: [{ name: a }],',
  );
  const { workloads } = await reportBothWays(RELEASES, edits);
  expect(workloads).toEqual([]);
});

test('a large repository fails a change that deletes the folder of a mounted claim', async () => {
  const report = await reportBothWays(CLAIM_APART, deleting(CLAIM_APART, 'volumes'));
  expect(report.findings).toMatchObject([{ severity: 'error', rule: 'claim-deleted' }]);
});

test('a claim whose kind and name are written with escapes is found', async () => {
  const report = await reportBothWays(
    ESCAPED_CLAIM,
    replacing(ESCAPED_CLAIM, 'queue/app.yaml', '1.0', '1.1'),
  );
  expect(brief(report)).toEqual(['error rollout-deadlock queue']);
});
