import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { checkFiles } from '../support/in-process.js';
import { scratchFolder } from '../support/repository.js';
import { app, chart, claim, deployment, overlay, overlays } from '../support/samples.js';

// SELECT_RUNS and SELECT_SEED make a longer search.
const RUNS = Number(process.env.SELECT_RUNS ?? 16);
const SEED = Number(process.env.SELECT_SEED ?? 12);
const RECREATE = '  strategy:\n    type: Recreate\n';
const helm = (folder, ...values) => [
  'helm',
  'template',
  'a',
  folder,
  ...values.map((file) => `--values=${file}`),
];
const kustomize = (folder) => ['kustomize', 'build', '--load-restrictor=LoadRestrictionsNone', folder];
const flux = (name, spec) => `---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: ${name}, namespace: flux-system }
spec: { sourceRef: { kind: GitRepository, name: flux-system }, ${spec} }
`;
const scaler = (name) =>
  `apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: { name: a }\nspec: { maxReplicas: 1, scaleTargetRef: { kind: Deployment, name: ${name} } }\n`;

/** Parts of a repository, each with the real command behind some of its targets. */
const PARTS = [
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
      'cluster/sync.yaml': `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: { name: flux-system, namespace: flux-system }
spec: { url: "https://git.example.invalid/acme/platform.git" }
${flux('mail', 'path: apps/mail, targetNamespace: mail')}${flux('index', 'path: apps/index, targetNamespace: mail, postBuild: { substitute: { DISK: ta } }')}${flux('scale', 'path: apps/scale, targetNamespace: mail')}`,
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
/** Enough for a check to look at only a part of the repository. Components are no targets. */
const FILLER = Object.fromEntries(
  Array.from({ length: 110 }, (_, at) => [`parts/p${at}/kustomization.yaml`, 'kind: Component\n']),
);
const REPLACEMENTS = [
  ['1.0', '1.1'],
  ['ReadWriteMany', 'ReadWriteOnce'],
  ['maxReplicas: 1', 'maxReplicas: 3'],
  ['nfs.csi.k8s.io', 'ebs.csi.aws.com'],
];

const changes = fc.tuple(fc.subarray(PARTS, { minLength: 2 }), fc.boolean()).chain(([parts, isLarge]) => {
  const files = Object.assign({}, ...parts.map((part) => part.files));
  const edits = Object.entries(files).flatMap(([file, text]) =>
    REPLACEMENTS.filter(([from]) => text.includes(from) && !file.endsWith('Chart.yaml')).map(([from, to]) => [
      file,
      text.replace(from, to),
    ]),
  );
  return fc.shuffledSubarray(edits, { minLength: 1, maxLength: 2 }).map((chosen) => ({
    files: { ...files, ...(isLarge && FILLER) },
    edits: Object.fromEntries(chosen),
    commands: Object.assign({}, ...parts.map((part) => part.commands)),
  }));
});

afterEach(() => delete process.env.RWO_GUARD_SHORTCUTS);

async function reportWith(shortcuts, { files, edits }) {
  process.env.RWO_GUARD_SHORTCUTS = shortcuts;
  const report = await checkFiles(files, edits);
  // A check that looks at a part of a repository does not count the rest.
  return { ...report, targets: report.targets.checked };
}

test(
  'no shortcut alters the report, and a target whose real output changes is judged',
  () =>
    fc.assert(
      fc.asyncProperty(changes, async (change) => {
        const report = await reportWith('on', change);
        expect(report).toEqual(await reportWith('off', change));

        const sides = [change.files, { ...change.files, ...change.edits }].map(
          (files) => scratchFolder(files).root,
        );
        const altered = Object.entries(change.commands).filter(([, [program, ...args]]) => {
          const [before, after] = sides.map((cwd) => spawnSync(program, args, { cwd, encoding: 'utf8' }));
          expect([before.stderr, after.stderr]).toEqual(['', '']);
          return before.stdout !== after.stdout;
        });
        const judged = (report.workloads ?? []).map(({ target }) => target);
        expect(judged).toEqual(expect.arrayContaining(altered.map(([id]) => id)));
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    ),
  RUNS * 20_000,
);
