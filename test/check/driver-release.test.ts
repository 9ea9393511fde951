import { expect, test } from '@jest/globals';
import { inspect } from '../patch/support.js';
import { object } from '../rules/support/objects.js';
import { scratchFolder } from '../support/repository.js';
import { app } from '../support/samples.js';
import { toYaml } from '../support/yaml.js';

const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
const sync = (name) =>
  toYaml(
    object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, { spec: { path: name, sourceRef } }),
  );
const CLASS = `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: {{ .Values.name }}
  annotations:
    storageclass.beta.kubernetes.io/is-default-class: "true"
provisioner: org.democratic-csi.local-hostpath
`;

test.each([['quick'], ['']])("the class '%s' is found in the release of its driver", async (storageClass) => {
  const spec = { chart: { spec: { chart: 'charts/csi', sourceRef } }, values: { name: 'quick' } };
  const side = (image) =>
    scratchFolder({
      'clusters/home/apps.yaml': sync('apps'),
      'clusters/home/storage.yaml': sync('storage'),
      'apps/web.yaml': app({ image, claim: { storageClass } }),
      'storage/csi.yaml': toYaml(object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'csi', { spec })),
      'charts/csi/Chart.yaml': 'apiVersion: v2\nname: csi\nversion: 1.0.0\n',
      'charts/csi/templates/class.yaml': CLASS,
    });
  const { findings } = await inspect(side('shop:1.1'), { base: side('shop:1.0') });
  expect(findings).toMatchObject([{ severity: 'warning', rule: 'rollout-overlap' }]);
});
