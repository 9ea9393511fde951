import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ENVIRONMENTS = ['dev', 'staging', 'prod'];
export const serviceName = (index) => `service-${index}`;
export const hasHazard = (index) => index % 20 === 0;
export const under = (folder, files) =>
  Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]);
export const REPOSITORY_URL = 'https://git.example/acme/infra.git';

/** A Deployment, its claim and its Service, by file name. `strategy` is lines for the top of the spec. */
export function manifests(name, image, strategy) {
  const claim = `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${name}-data
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: gp3
  resources:
    requests:
      storage: 5Gi
`;
  const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  replicas: 1
${strategy}  selector:
    matchLabels:
      app: ${name}
  template:
    metadata:
      labels:
        app: ${name}
    spec:
      containers:
        - name: app
          image: ${image}
          ports:
            - containerPort: 8080
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ${name}-data
`;
  const service = `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  selector:\n    app: ${name}\n  ports:\n    - port: 8080\n`;
  return { 'claim.yaml': claim, 'deployment.yaml': deployment, 'service.yaml': service };
}

/** Five targets: three overlays on a base, a chart and a folder of manifests. */
function serviceFiles(index) {
  const name = serviceName(index);
  const type = hasHazard(index) ? 'RollingUpdate' : 'Recreate';
  const strategy = hasHazard(index) ? '' : '  strategy:\n    type: Recreate\n';
  const overlay = (environment) =>
    `namespace: ${name}-${environment}\nresources:\n  - ../../base\nimages:\n  - name: ${name}\n    newTag: "1.0"\n`;
  return under(
    `services/${name}`,
    Object.fromEntries([
      ...under('base', {
        ...manifests(name, name, strategy),
        'kustomization.yaml': `# ${name}\nresources:\n  - claim.yaml\n  - deployment.yaml\n  - service.yaml\n`,
      }),
      ...ENVIRONMENTS.map((environment) => [
        `overlays/${environment}/kustomization.yaml`,
        overlay(environment),
      ]),
      ['chart/Chart.yaml', `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`],
      ['chart/values.yaml', `image: ${name}:1.0\nstrategy:\n  type: ${type}\n`],
      ...under(
        'chart/templates',
        manifests(
          `${name}-chart`,
          '{{ .Values.image }}',
          '  strategy:\n    {{- toYaml .Values.strategy | nindent 4 }}\n',
        ),
      ),
      ...under('manifests', manifests(`${name}-plain`, `${name}:1.0`, strategy)),
    ]),
  );
}

/** The branches `main`, `bump` (one overlay's tag) and `docs`. */
export function servicesBranches(services) {
  const [file, text] = serviceFiles(0).find(([path]) => path.includes('/prod/'));
  return {
    main: [
      ['README.md', 'Services\n'],
      ...Array.from({ length: services }, (_, index) => serviceFiles(index)).flat(),
    ],
    docs: [['README.md', 'All our services\n']],
    bump: [[file, text.replace('1.0', '1.1')]],
  };
}

/** Writes a repository in which each branch is one commit on `main`, and leaves the last checked out. */
export function generateRepository(root, branches) {
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0', ...args],
      { cwd: root },
    );
  mkdirSync(root, { recursive: true });
  git('init', '-q');
  git('remote', 'add', 'origin', REPOSITORY_URL);
  for (const [branch, files] of Object.entries(branches)) {
    git('checkout', '-q', '-B', branch, ...(branch === 'main' ? [] : ['main']));
    for (const [file, text] of files) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    git('add', '-A');
    git('commit', '-q', '-m', branch);
  }
  // A clone is packed.
  git('gc', '-q');
  return git;
}
