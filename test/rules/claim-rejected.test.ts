import { describe, expect, test } from '@jest/globals';
import { unknownValue } from '../../src/kubernetes/objects/unknown.js';
import { audit, diff, summaries } from './support/judging.js';
import { claim, deployment, RECREATE, statefulSet, storageClass } from './support/objects.js';

const web = deployment({ strategy: RECREATE });
const REFUSED = ['error claim-rejected web'];
const editing = (from, to, options) => diff([claim(from), web], [claim(to), web], options);

describe('an edit in place', () => {
  test.each([
    [{}, { mode: 'ReadWriteOncePod' }, REFUSED],
    [{}, { volumeMode: 'Block' }, REFUSED],
    [{}, { volumeMode: 'Filesystem' }, []],
    [{ volumeName: 'a' }, { volumeName: 'b' }, REFUSED],
    [{}, { volumeName: 'a' }, []],
    [{ volumeName: 'a' }, { volumeName: 'a', storageClassName: '' }, []],
    [{}, { resources: { requests: { storage: '2Gi' } } }, []],
    [{}, { resources: { requests: { storage: '1024Mi' } } }, []],
    [{ storageClassName: 'gp3' }, { storageClassName: unknownValue('CLASS') }, []],
    [{}, { mode: unknownValue('MODE') }, []],
  ])('from %j to %j', (from, to, expected) => {
    expect(summaries(editing(from, to))).toEqual(expected);
  });

  test('may spell out the class that the claim has', () => {
    const gp3 = { storageClassName: 'gp3' };
    expect(editing({}, gp3, { settings: { defaultClass: 'gp3' } })).toEqual([]);
    expect(editing({}, gp3, { clusterState: [claim(gp3)] })).toEqual([]);
    expect(editing({}, gp3)).toMatchObject([
      { severity: 'error', message: expect.stringContaining('storage.defaultClass') },
    ]);
  });

  test('may catch up with a claim that was migrated by hand', () => {
    const many = { mode: 'ReadWriteMany' };
    expect(editing({}, many, { clusterState: [claim(many)] })).toEqual([]);
    expect(summaries(editing({}, many, { clusterState: [claim()] }))).toEqual(REFUSED);
  });

  test('under a forcing applier deletes the volume', () => {
    const [finding] = editing(
      {},
      { mode: 'ReadWriteMany' },
      { applier: { mode: 'server-side', force: true } },
    );
    expect(finding).toMatchObject({
      severity: 'error',
      remedies: [],
      trigger: { path: ['spec', 'accessModes', 0] },
    });
    expect(finding.message).toContain('deletes the volume');
  });

  test('is filed under the claim when nothing mounts it', () => {
    expect(diff([claim()], [claim({ mode: 'ReadWriteMany' })])).toMatchObject([
      { workload: { kind: 'PersistentVolumeClaim' } },
    ]);
  });
});

describe('ReadWriteMany', () => {
  const many = (spec) => claim({ mode: 'ReadWriteMany', ...spec });
  test.each([
    [{ storageClassName: 'managed-csi' }, REFUSED],
    [{ storageClassName: 'own' }, REFUSED],
    [{ storageClassName: 'gp3', volumeMode: 'Block' }, []],
    [{ storageClassName: 'gp3', volumeName: 'made-by-hand' }, []],
    [{ storageClassName: 'longhorn' }, []],
    [{ storageClassName: 'standard' }, []],
    [{}, []],
  ])('with %j', (spec, expected) => {
    const elsewhere = [storageClass('own', 'rook-ceph.rbd.csi.ceph.com')];
    expect(summaries(diff([], [many(spec), web], { elsewhere }))).toEqual(expected);
  });

  test('on block storage does not fail a change that leaves it alone', () => {
    const state = [many({ storageClassName: 'gp3' }), web];
    expect(summaries(diff(state, state))).toEqual(['existing claim-rejected web']);
  });

  test('is checked in claim templates', () => {
    const volumeClaimTemplates = [many({ storageClassName: 'gp3' })];
    expect(summaries(audit([statefulSet({ volumeClaimTemplates })]))).toEqual(['error claim-rejected db']);
  });
});

describe('the metadata of a claim template', () => {
  const db = (metadata, spec) =>
    statefulSet({ volumeClaimTemplates: [{ ...claim(), metadata: { name: 'data', ...metadata } }], ...spec });
  const chart = (version) => ({ labels: { 'helm.sh/chart': `db-${version}` } });

  test('cannot change', () => {
    expect(diff([db(chart('1.0.0'))], [db(chart('1.1.0'))])).toMatchObject([
      {
        severity: 'error',
        rule: 'claim-rejected',
        trigger: {
          summary: 'claim template `data`: label `helm.sh/chart` db-1.0.0 → db-1.1.0',
          path: ['spec', 'volumeClaimTemplates', 0, 'metadata', 'labels', 'helm.sh/chart'],
        },
        advice: expect.stringContaining('kubectl delete statefulset db -n default --cascade=orphan'),
      },
    ]);
  });

  test('gives a warning if its new value is unknown', () => {
    const owner = (name) => db({ annotations: { owner: name } });
    expect(summaries(diff([owner('a')], [owner(unknownValue('OWNER'))]))).toEqual([
      'warning claim-rejected db',
    ]);
  });

  test('under force is an error only if the claims go with the StatefulSet', () => {
    const forced = (spec) =>
      summaries(
        diff([db({}, spec)], [db(chart('1'), spec)], { applier: { mode: 'server-side', force: true } }),
      );
    expect(forced()).toEqual(['warning claim-rejected db']);
    expect(forced({ persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } })).toEqual([
      'error claim-rejected db',
    ]);
  });

  test.each([
    [{ 'helm.sh/chart': 'db-1.0.0' }, true],
    [{ 'app.kubernetes.io/version': '16' }, true],
    [{ chart: 'db-1.0.0' }, true],
    [{ chart: 'db' }, false],
    [{ 'app.kubernetes.io/name': 'db' }, false],
  ])('with labels %j, changes with each version: %s', (labels, changes) => {
    const state = [db({ labels })];
    const expected = (severity) => (changes ? [`${severity} claim-rejected db`] : []);
    expect(summaries(diff([], state))).toEqual(expected('warning'));
    expect(summaries(audit(state))).toEqual(expected('warning'));
    expect(summaries(diff(state, state))).toEqual(expected('existing'));
  });
});
