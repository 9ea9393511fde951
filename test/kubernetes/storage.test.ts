import { describe, expect, test } from '@jest/globals';
import { DRIVERS } from '../../src/kubernetes/storage/drivers.js';
import { Volumes } from '../../src/kubernetes/storage/index.js';
import { manifests } from '../rules/support/judging.js';
import { claim, HOSTNAME, object, statefulSet, storageClass, volume } from '../rules/support/objects.js';

function resolve(documents, { name = 'data', clusterState = [], ...settings } = {}) {
  const saved = manifests(clusterState);
  const volumes = new Volumes([manifests(documents), saved], saved, settings);
  return volumes.of({ key: `default/${name}`, name });
}

const behaviour = (documents, options) => {
  const { storage } = resolve(documents, options);
  return storage.assumed ? 'assumed' : storage.behaviour;
};
const on = (storageClassName, spec) => claim({ storageClassName, ...spec });
const csiDriver = (name, attachRequired) =>
  object('storage.k8s.io/v1', 'CSIDriver', name, { spec: { attachRequired } });
const nfs = { nfs: { server: 'nas', path: '/' } };
const local = (node) => ({
  local: { path: '/mnt' },
  nodeAffinity: {
    required: {
      nodeSelectorTerms: [{ matchExpressions: [{ key: HOSTNAME, operator: 'In', values: [node] }] }],
    },
  },
});

describe('storage behaviour', () => {
  const isDefault = { 'storageclass.kubernetes.io/is-default-class': 'true' };
  test.each([
    ['a well-known name', [on('efs-sc')], {}, 'shared'],
    ['a name that means many things', [on('standard')], {}, 'assumed'],
    ['a name that objects have', [on('constructor')], { classes: {} }, 'assumed'],
    ['the config over the name', [on('gp3')], { classes: { gp3: 'shared' } }, 'shared'],
    [
      'the StorageClass over the config',
      [on('x'), storageClass('x', 'topolvm.io')],
      { classes: { x: 'shared' } },
      'node-local',
    ],
    [
      'the config, for a provisioner nobody knows',
      [on('x'), storageClass('x', 'acme')],
      { classes: { x: 'shared' } },
      'shared',
    ],
    ['a provisioner with a prefix', [on('x'), storageClass('x', 'rook.cephfs.csi.ceph.com')], {}, 'attached'],
    [
      'a CSIDriver that does not attach',
      [on('x'), storageClass('x', 'acme'), csiDriver('acme', false)],
      {},
      'shared',
    ],
    [
      'a CSIDriver that leaves it unsaid',
      [on('x'), storageClass('x', 'nfs.csi.k8s.io'), csiDriver('nfs.csi.k8s.io')],
      {},
      'attached',
    ],
    [
      'a driver that fences by itself',
      [on('x'), storageClass('x', 'pxd.portworx.com'), csiDriver('pxd.portworx.com', false)],
      {},
      'attached',
    ],
    [
      'classes that disagree',
      [on('x'), storageClass('x', 'topolvm.io'), storageClass('x', 'nfs.csi.k8s.io')],
      {},
      'assumed',
    ],
    ['the default StorageClass', [claim(), storageClass('x', 'nfs.csi.k8s.io', {}, isDefault)], {}, 'shared'],
    [
      'the default under the beta annotation',
      [
        claim(),
        storageClass(
          'x',
          'nfs.csi.k8s.io',
          {},
          { 'storageclass.beta.kubernetes.io/is-default-class': 'true' },
        ),
      ],
      {},
      'shared',
    ],
    ...[
      ['org.democratic-csi.iscsi', 'attached'],
      ['org.democratic-csi.nfs', 'attached'],
      ['org.democratic-csi.local-hostpath', 'node-local'],
      ['org.democratic-csi.zfs-local-zvol', 'node-local'],
      ['local-hostpath', 'node-local'],
      ['cephfs.csi.ceph.com', 'assumed'],
    ].map(([name, expected]) => [name, [on('x'), storageClass('x', name)], {}, expected]),
    [
      'the CSIDriver, for a driver whose versions differ',
      [on('x'), storageClass('x', 'cephfs.csi.ceph.com'), csiDriver('cephfs.csi.ceph.com', false)],
      {},
      'shared',
    ],
    [
      'the config, for a driver whose versions differ',
      [on('x'), storageClass('x', 'cephfs.csi.ceph.com')],
      { classes: { x: 'shared' } },
      'shared',
    ],
    ['the configured default', [claim()], { defaultClass: 'local-path' }, 'node-local'],
    ['no default, for an empty class', [on('')], { defaultClass: 'local-path' }, 'assumed'],
    ['the class of the live claim', [claim()], { clusterState: [on('nfs-client')] }, 'shared'],
    [
      'the volume of the live claim',
      [claim()],
      { clusterState: [claim({ volumeName: 'v' }), volume('v', nfs)] },
      'shared',
    ],
    [
      'a volume reserved for it',
      [on(''), volume('v', { ...nfs, claimRef: { namespace: 'default', name: 'data' } })],
      {},
      'shared',
    ],
    [
      'no volume reserved under another class',
      [on('gp3'), volume('v', { ...nfs, storageClassName: 'dev', claimRef: { name: 'data' } })],
      {},
      'attached',
    ],
    [
      'any of several local volumes',
      [on('x'), ...['a', 'b'].map((node) => volume(node, { ...local(node), storageClassName: 'x' }))],
      {},
      'node-local',
    ],
    [
      'no volume that is too small',
      [on('x'), volume('v', { ...nfs, storageClassName: 'x', capacity: { storage: '1Mi' } })],
      {},
      'assumed',
    ],
    [
      'a hand-made network disk',
      [
        on('x'),
        storageClass('x', 'kubernetes.io/no-provisioner'),
        volume('v', { iscsi: {}, storageClassName: 'x' }),
      ],
      {},
      'assumed',
    ],
  ])('comes from %s', (_, documents, options, expected) => {
    expect(behaviour(documents, options)).toBe(expected);
  });

  test('OpenEBS LVM mounts once unless its class is shared', () => {
    const mountsOnce = (parameters) =>
      resolve([on('x'), storageClass('x', 'local.csi.openebs.io', { parameters })]).storage.mountsOnce;
    expect([mountsOnce({}), mountsOnce({ shared: 'yes' })]).toEqual([true, false]);
  });
});

test("a StatefulSet's template declares the claim of every ordinal", () => {
  const database = statefulSet({ volumeClaimTemplates: [claim({ mode: 'ReadWriteOncePod' })] });
  expect(resolve([database], { name: 'data-db-7' }).mode).toBe('ReadWriteOncePod');
  expect(resolve([database], { name: 'data-db-x' }).mode).toBeUndefined();
});

test('no class name or provisioner belongs to two drivers', () => {
  const names = DRIVERS.flatMap(({ classes, provisioners }) => [...classes, ...provisioners]);
  expect(names).toEqual([...new Set(names)]);
});
