import { describe, expect, test } from '@jest/globals';
import { wrongTypeIn } from '../../src/kubernetes/objects/field-types.js';
import { inspect } from '../patch/support.js';
import { diff, manifests } from '../rules/support/judging.js';
import * as objects from '../rules/support/objects.js';
import { report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, chart, lineWith } from '../support/samples.js';

const SAFE = app({ spec: '  strategy: {type: Recreate}\n' });
const withSpec = (line) => SAFE.replace('  selector:', `  ${line}\n  selector:`);

describe('a field of the wrong type is refused with its line', () => {
  test.each([
    ['replicas: {toString: 1}', withSpec, 'spec.replicas must be a whole number, and is a mapping'],
    ['replicas: "1"', withSpec, 'is a string. Remove the quotes.'],
    ['replicas: 1.5', withSpec, 'must be a whole number, and is 1.5'],
    ['paused: "true"', withSpec, 'must be true or false'],
    ['name: 2048', 'name: web', 'metadata.name must be a string, and is a number. Put the value in quotes.'],
    ['name: [web]', 'name: web', 'metadata.name must be a string, and is a list'],
    ['metadata: web', 'metadata:\n  name: web', 'metadata must be a mapping'],
    ['claimName: 2048', 'claimName: data', 'claimName must be a string'],
    ['claimName: no', 'claimName: data', 'is a boolean'],
    ['accessModes: ReadWriteOnce', 'accessModes: [ReadWriteOnce]', 'must be a list'],
    ['strategy: Recreate', 'strategy: {type: Recreate}', 'must be a mapping'],
    ['app: 1.5', 'app: web', 'spec.selector.matchLabels.app must be a string'],
  ])('%s', async (line, place, message) => {
    const text = typeof place === 'string' ? SAFE.replace(place, line) : place(line);
    const folder = scratchFolder({ 'app.yaml': text });
    expect((await inspect(folder)).unchecked).toMatchObject([
      { reason: expect.stringContaining(message), location: lineWith(folder, 'app.yaml', line) },
    ]);
  });

  test('in a chart', async () => {
    const folder = scratchFolder(chart('shop', { spec: '  replicas: {{ 1 | quote }}\n' }));
    expect((await inspect(folder)).unchecked).toMatchObject([
      { location: lineWith(folder, 'shop/templates/web.yaml', 'replicas') },
    ]);
  });

  test('and fails the change that brings it', async () => {
    const folder = repository({ 'app.yaml': SAFE });
    folder.commit({ 'app.yaml': withSpec('replicas: [1]') });
    expect((await report(folder, ['check', '--base', 'main'])).exitCode).toBe(2);
  });
});

test('a wrong type in the base does not hide a hang beside it', async () => {
  const files = (image) => ({
    'app.yaml': `${app({ image })}---\n${app({ name: 'other', claimName: 2048 })}`,
  });
  const { findings } = await inspect(scratchFolder(files('shop:1.1')), {
    base: scratchFolder(files('shop:1.0')),
  });
  expect(findings).toMatchObject([{ severity: 'error', rule: 'rollout-deadlock' }]);
});

test.each([['${REPLICAS}'], ['{{ replicas }}'], [{ replicas: null }], ['__REPLICAS__'], [null]])(
  'the placeholder %j may become any type',
  (replicas) => {
    expect(manifests([objects.deployment({ replicas })]).map(wrongTypeIn)).toEqual([undefined]);
  },
);

test("an operator's resource has the types of what is made of it", () => {
  const wrongPath = (apiVersion, kind, spec) =>
    wrongTypeIn(manifests([objects.object(apiVersion, kind, 'a', { spec })])[0])?.path;
  const volumes = { name: 'data', emptyDir: {} };
  expect(wrongPath('opentelemetry.io/v1beta1', 'OpenTelemetryCollector', { volumes })).toEqual([
    'spec',
    'volumes',
  ]);
  expect(wrongPath('repo-manager.pulpproject.org/v1', 'Pulp', { pvc: 1 })).toEqual(['spec', 'pvc']);
  expect(wrongPath('awx.ansible.com/v1beta1', 'AWX', { extra_volumes: '- name: data' })).toBeUndefined();
});

test('no value in any field makes the rules throw', () => {
  const { autoscaler, claim, cronJob, deployment, limits, pinned, rollout, statefulSet } = objects;
  const pod = { ...pinned('a'), ...objects.awayFrom({ app: 'web' }) };
  const grafana = { deployment: { spec: deployment().spec }, persistentVolumeClaim: claim() };
  const state = [
    claim({ storageClassName: 'x' }),
    objects.storageClass('x', 'acme', { parameters: { a: 'b' } }),
    deployment({ replicas: 1, strategy: limits(1, '25%'), pod, container: { ports: [{ hostPort: 80 }] } }),
    autoscaler({ minReplicas: 1, maxReplicas: 2 }),
    statefulSet({ replicas: 1, claims: [], volumeClaimTemplates: [claim()] }),
    rollout({ name: 'canary', strategy: { canary: { maxSurge: 1, steps: [{ setWeight: 20 }] } } }),
    cronJob(),
    objects.object('grafana.integreatly.org/v1beta1', 'Grafana', 'g', { spec: grafana }),
  ];
  const variantsOf = (value, wrong) => [
    wrong,
    ...Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, item]) =>
      variantsOf(item, wrong).map((variant) =>
        Array.isArray(value) ? value.with(key, variant) : { ...value, [key]: variant },
      ),
    ),
  ];
  for (const wrong of [{ toString: 1, valueOf: 1 }, [null]]) {
    for (const [index, document] of state.entries()) {
      const around = state.filter((_, other) => other === 0 || other === index || (other < 4 && index < 4));
      for (const variant of variantsOf(document, wrong)) {
        const head = around.map((other) => (other === document ? variant : other));
        expect(() => diff(around, head)).not.toThrow();
      }
    }
  }
});
