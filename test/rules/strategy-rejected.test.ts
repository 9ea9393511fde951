import { describe, expect, test } from '@jest/globals';
import { audit, diff, summaries } from './support/judging.js';
import { claim, deployment, limits, RECREATE, statefulSet } from './support/objects.js';

const serverSide = { mode: 'server-side' };
const NULLED = { ...RECREATE, rollingUpdate: null };
const REFUSED = ['error strategy-rejected web'];

function switching(from, to, applier, annotations) {
  const state = (strategy) => [claim(), deployment({ strategy, annotations })];
  return summaries(
    diff(state(from), state(to), { applier }).filter(({ rule }) => rule === 'strategy-rejected'),
  );
}

describe('a switch to Recreate', () => {
  test.each([
    [undefined, RECREATE, REFUSED],
    [{ type: 'RollingUpdate' }, RECREATE, REFUSED],
    [undefined, NULLED, REFUSED],
    [limits(1), RECREATE, []],
    [limits(0, 1), RECREATE, []],
    [limits(0, 1), NULLED, []],
    [limits(1), NULLED, REFUSED],
    [undefined, limits(0, 1), []],
  ])('from %j to %j', (from, to, expected) => {
    expect(switching(from, to, serverSide)).toEqual(expected);
    expect(switching(from, to, { mode: 'client-side' })).toEqual([]);
  });

  const flux = { mode: 'server-side', tool: 'flux' };
  const argo = { mode: 'client-side', tool: 'argocd' };
  const options = (value) => ({ 'argocd.argoproj.io/sync-options': value });
  const forced = { 'kustomize.toolkit.fluxcd.io/force': 'Enabled' };
  test.each([
    [{ mode: 'helm-release', tool: 'flux' }, forced, ['warning strategy-rejected web']],
    [{ mode: 'unknown' }, undefined, ['notice strategy-rejected web']],
    [{ ...flux, force: true }, undefined, []],
    [flux, forced, []],
    [flux, options('Replace=true'), REFUSED],
    [argo, options('Prune=false,ServerSideApply=true'), REFUSED],
    [argo, options('ServerSideApply=true, Replace=true'), []],
    [{ ...argo, ...serverSide }, options('ServerSideApply=false'), []],
    [{ ...argo, ...serverSide, replace: true }, undefined, []],
  ])('through %j with %j', (applier, annotations, expected) => {
    expect(switching(undefined, RECREATE, applier, annotations)).toEqual(expected);
  });

  test.each([[['data']], [[]]])('in a chart whose applier is unknown warns, with claims %j', (claims) => {
    const state = (strategy) => [claim(), deployment({ strategy, claims })];
    const findings = diff(state(), state(RECREATE), { applier: { mode: 'unknown', chart: true } });
    expect(summaries(findings)).toEqual(['warning strategy-rejected web']);
  });

  test('is no switch for a new workload, or in an audit', () => {
    const state = [claim(), deployment({ strategy: RECREATE })];
    expect([...diff([], state, { applier: serverSide }), ...audit(state, { applier: serverSide })]).toEqual(
      [],
    );
  });

  test('is not helped by adding a null afterwards', () => {
    expect(switching(RECREATE, NULLED, serverSide)).toEqual(['warning strategy-rejected web']);
    expect(switching(NULLED, NULLED, serverSide)).toEqual([]);
    expect(switching(RECREATE, NULLED, { mode: 'unknown' })).toEqual([]);
  });
});

describe('an invalid strategy', () => {
  test.each([
    [{ ...RECREATE, rollingUpdate: {} }],
    [limits('0%', 0)],
    [limits(1, '101%')],
    [limits('0', 1)],
    [{ type: 'Rolling' }],
  ])('%j is the only finding', (strategy) => {
    expect(summaries(audit([claim(), deployment({ strategy })]))).toEqual(REFUSED);
  });

  test('fails only a change that touches it', () => {
    const state = (tag) => [deployment({ strategy: limits(0, 0), claims: [], tag })];
    expect(summaries(diff(state('1'), state('1')))).toEqual(['existing strategy-rejected web']);
    expect(summaries(diff(state('1'), state('2')))).toEqual(REFUSED);
  });

  test('on a workload with no single-node claim, the remedy keeps most pods up', () => {
    const [{ remedies }] = audit([deployment({ replicas: 5, strategy: limits(0, 0), claims: [] })]);
    expect(remedies).toMatchObject([
      { changes: [{ path: ['spec', 'strategy', 'rollingUpdate', 'maxUnavailable'], value: 1 }] },
    ]);
  });

  test('OnDelete takes no rollingUpdate', () => {
    const updateStrategy = { type: 'OnDelete', rollingUpdate: { partition: 0 } };
    expect(summaries(audit([statefulSet({ updateStrategy, claims: [] })]))).toEqual([
      'error strategy-rejected db',
    ]);
  });
});
