import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from './repository.js';

export function claim({ name = 'data', mode = 'ReadWriteOnce', storageClass = '' } = {}) {
  return `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${name}
spec:
  accessModes: [${mode}]
${storageClass && `  storageClassName: ${storageClass}\n`}  resources:
    requests:
      storage: 1Gi
`;
}

/** `spec` and `container` are extra lines at those levels. */
export function deployment({
  name = 'web',
  image = 'shop:1.0',
  claimName = 'data',
  spec = '',
  container = '',
} = {}) {
  return `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
${spec}  selector:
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
${container}          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ${claimName}
`;
}

export function app(options = {}) {
  return `${claim(options.claim)}---\n${deployment(options)}`;
}

export function chart(folder, { values = '', ...options } = {}) {
  return {
    [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${folder.split('/').at(-1)}\nversion: 1.0.0\n`,
    [`${folder}/values.yaml`]: `image:\n  repository: shop\n  tag: "1.0"\n${values}`,
    [`${folder}/templates/claim.yaml`]: claim(),
    [`${folder}/templates/web.yaml`]: deployment({
      image: '{{ .Values.image.repository }}:{{ .Values.image.tag }}',
      ...options,
    }),
  };
}

export function overlay(name, extra = '') {
  return `namespace: ${name}\nresources:\n  - ../../base\nimages:\n  - name: shop\n    newTag: "1.0"\n${extra}`;
}

export function overlays(folder, options = {}) {
  return {
    [`${folder}/base/kustomization.yaml`]: 'resources:\n  - app.yaml\n',
    [`${folder}/base/app.yaml`]: app(options),
    [`${folder}/overlays/dev/kustomization.yaml`]: overlay('dev'),
    [`${folder}/overlays/prod/kustomization.yaml`]: overlay('prod'),
  };
}

/** The 1-based line of a file that holds some text. */
export function lineWith(folder, file, text) {
  const line =
    folder
      .read(file)
      .split('\n')
      .findIndex((candidate) => candidate.includes(text)) + 1;
  if (line === 0) throw new Error(`${file} does not hold ${text}`);
  return { file, line };
}

/** Findings as "severity rule target", for short expectations. */
export function brief({ findings }) {
  return findings.map(({ severity, rule, target }) => `${severity} ${rule} ${target}`);
}

export function realProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** A folder of shell scripts, by name, to put on PATH. */
export function programFolder(scripts) {
  const folder = scratchFolder(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(folder.path(name), 0o755);
  return folder;
}

/** The renderer commands that a `--verbose` run printed. */
export function renders({ stderr }) {
  return stderr.split('\n').filter((line) => /^\$ \S*(kustomize|helm) /.test(line));
}
