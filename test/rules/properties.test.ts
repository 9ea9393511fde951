import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { unknownValue } from '../../src/kubernetes/unknown.js';
import { judge } from '../../src/rules/judge.js';
import { cases } from './support/cases.js';
import { audit, brief, diff, grave, manifests } from './support/judging.js';
import { beside, claim, deployment, RECREATE } from './support/objects.js';

const RUNS = { seed: 20, numRuns: 300 };
const examples = fc.constantFrom(...cases);
const appliers = fc
  .constantFrom('client-side', 'server-side', 'helm-release', 'unknown')
  .map((mode) => ({ applier: { mode } }));
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const shuffled = (items, generate) => generate(fc.shuffledSubarray, items, { minLength: items.length });

/** Copies a value, and lets `visit` replace each node once its children are done. */
function rebuild(value, visit, key) {
  if (Array.isArray(value))
    return visit(
      value.map((item) => rebuild(item, visit, key)),
      undefined,
    );
  if (!isMap(value)) return visit(value, undefined);
  return visit(
    Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rebuild(item, visit, name)])),
    key,
  );
}

test('a state compared with itself gives no error or warning', () => {
  // Pieces of two cases together give many more states than were observed.
  fc.assert(
    fc.property(examples, examples, appliers, (one, other, options) => {
      const state = [...one.head, ...other.head];
      expect(grave(diff(state, JSON.parse(JSON.stringify(state)), options))).toEqual([]);
    }),
    RUNS,
  );
});

test('the order of keys and documents changes no finding', () => {
  fc.assert(
    fc.property(examples, fc.gen(), ({ base, head }, generate) => {
      const reordered = (documents) =>
        shuffled(
          rebuild(documents, (node) =>
            isMap(node) ? Object.fromEntries(shuffled(Object.entries(node), generate)) : node,
          ),
          generate,
        );
      expect(diff(reordered(base), reordered(head))).toEqual(diff(base, head));
    }),
    { ...RUNS, numRuns: 150 },
  );
});

const DEFAULTS = {
  containers: {
    imagePullPolicy: 'IfNotPresent',
    terminationMessagePolicy: 'File',
    resources: {},
    env: [],
    tty: false,
  },
  ports: { protocol: 'TCP' },
  volumeMounts: { readOnly: false, subPath: '' },
  persistentVolumeClaim: { readOnly: false },
  metadata: { creationTimestamp: null, annotations: {} },
};
const POD_DEFAULTS = {
  dnsPolicy: 'ClusterFirst',
  restartPolicy: 'Always',
  securityContext: {},
  terminationGracePeriodSeconds: 30,
};
const SPEC_DEFAULTS = {
  Deployment: {
    replicas: 1,
    paused: false,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } },
  },
  StatefulSet: { updateStrategy: { type: 'RollingUpdate', rollingUpdate: { partition: 0 } } },
  CronJob: { suspend: false },
  PersistentVolumeClaim: { volumeMode: 'Filesystem' },
};

test('spelled-out defaults change no verdict', () => {
  fc.assert(
    fc.property(examples, fc.gen(), ({ base, head }, generate) => {
      const some = (defaults = {}) => Object.fromEntries(generate(fc.subarray, Object.entries(defaults)));
      const spell = (node, key) => {
        if (!isMap(node)) return node;
        if (node.kind && node.spec)
          return { ...node, spec: { ...some(SPEC_DEFAULTS[node.kind]), ...node.spec } };
        return { ...some(node.containers ? POD_DEFAULTS : DEFAULTS[key]), ...node };
      };
      const options = { applier: { mode: 'client-side' } };
      expect(brief(diff(rebuild(base, spell), rebuild(head, spell), options))).toEqual(
        brief(diff(base, head, options)),
      );
    }),
    RUNS,
  );
});

test('no null, unknown or mistyped field makes it throw or show a stand-in', () => {
  const junk = fc.constantFrom(null, unknownValue('X'), '', 'constructor', -1, 1e12, true, [], [null], {}, [
    [],
  ]);
  fc.assert(
    fc.property(examples, fc.gen(), appliers, ({ base, head }, generate, options) => {
      let countdown = generate(fc.nat, 30);
      const spoil = (node) => (countdown++ % 31 === 0 ? generate(() => junk) : node);
      const spoilt = (documents) => documents.map((document) => rebuild(document, spoil));
      const messages = [...diff(spoilt(base), spoilt(head), options), ...audit(spoilt(head))].map(
        ({ message }) => message,
      );
      expect(messages.join('\n')).not.toMatch(/unknown-0-|undefined|\[object/);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test('thousands of workloads, alone or on one claim, take seconds at most', () => {
  const many = (build) => Array.from({ length: 2000 }, (_, index) => build(`app-${index}`)).flat();
  const state = (tag) => [
    ...many((name) => [
      claim({ name }),
      deployment({ name, claims: [name], tag, pod: beside({ app: name }) }),
    ]),
    ...many((name) => deployment({ name: `shared-${name}`, strategy: RECREATE, tag })),
    claim(),
  ];
  const [before, after] = [state('1'), state('2')];
  const started = process.cpuUsage();
  expect(diff(before, after)).toHaveLength(4000);
  expect(process.cpuUsage(started).user / 1e6).toBeLessThan(15);
});

test('a target with no claims reads no claims or storage from elsewhere', () => {
  const untouchable = new Proxy([], {
    get() {
      throw new Error('read');
    },
  });
  const state = (tag) => ({
    objects: manifests([deployment({ claims: [], tag })]),
    neighbours: [],
    elsewhere: untouchable,
  });
  const settings = { applier: { mode: 'unknown' } };
  expect(
    judge({
      before: { type: 'rendered', state: state('1') },
      after: state('2'),
      clusterState: untouchable,
      settings,
      deployed: true,
    }),
  ).toEqual([]);
});
