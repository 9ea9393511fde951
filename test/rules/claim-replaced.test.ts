import { expect, test } from '@jest/globals';
import { app, database, NO_PRUNE, underFlux, verdicts, web } from './support/apps.js';
import { claim } from './support/objects.js';

const kept = app('data', { annotations: NO_PRUNE });
const restored = {
  dataSourceRef: { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'last' },
};
const [ERROR, WARNING] = ['error claim-replaced', 'warning claim-replaced'];
const cloned = { dataSource: { kind: 'PersistentVolumeClaim', name: 'data' } };
const both = [claim(), claim({ name: 'files' })];

test.each([
  ['a kept claim is renamed', kept, app('files'), [ERROR]],
  ['a StatefulSet is renamed', database(), database({ name: 'postgres' }), [ERROR]],
  ['a StatefulSet starts at another ordinal', database(), database({ ordinals: { start: 1 } }), [WARNING]],
  [
    'a StatefulSet keeps its last ordinal',
    database({ replicas: 2 }),
    database({ ordinals: { start: 1 } }),
    [],
  ],
  ['a StatefulSet becomes a Deployment', database({ image: 'web' }), app(), [ERROR]],
  ['the old claim is still declared', [claim(), web()], [...both, web('files')], [ERROR]],
  ['the new claim was there before', [...both, web()], [...both, web('files')], [WARNING]],
  ['the new claim is restored', kept, app('files', restored), [WARNING]],
  ['the new claim is a clone of the old', kept, app('files', cloned), []],
  ['both claims are made elsewhere', [web()], [web('files')], [WARNING]],
  ['the new claim binds a volume made by hand', kept, app('files', { volumeName: 'shop' }), [WARNING]],
  ['only the workload is renamed', [claim(), web()], [claim(), web('data', { name: 'shop' })], []],
])('%s', async (_, before, after, expected) => {
  expect(await verdicts(underFlux(before), underFlux(after))).toEqual(expected);
});
