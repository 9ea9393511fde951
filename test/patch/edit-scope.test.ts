import { afterEach, expect, test } from '@jest/globals';
import { Checker } from '../../src/check/checker.js';
import { editScope } from '../../src/check/edit-scope.js';
import { setUp } from '../../src/config/setup.js';
import { renderCacheFor } from '../../src/render/renderers.js';
import { folderTree } from '../../src/repo/disk.js';
import { scratchFolder } from '../support/repository.js';
import { claim, deployment, documents } from './support.js';

const RECREATE = '  strategy: {type: Recreate}\n';
const withPodSpec = (text, line) => text.replace('      containers:', `      ${line}\n$&`);
const wiki = deployment({ name: 'wiki', claimName: 'pages' });
const AUTOSCALER = `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 1}
`;
const AVOIDS_WEB =
  'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: zone}]}}';

afterEach(() => delete process.env.RWO_GUARD_SHORTCUTS);

/** Judges an edit of the Deployment `web`, beside another object. */
async function judgeEdit(other, spec) {
  const file = (lines) => documents(claim(), claim('pages'), deployment({ spec: lines }), other);
  const { root } = scratchFolder({ 'k8s/all.yaml': file('') });
  const setup = await setUp({ root, head: folderTree(root), paths: [], options: { offline: true } });
  const checker = await Checker.open(setup, [], await renderCacheFor(setup));
  const [{ head, edited }] = await checker.evaluate(
    setup.head.with([['k8s/all.yaml', Buffer.from(file(spec))]]),
  );
  return {
    scope: editScope(head.change, edited.change)?.edited,
    messages: edited.findings.map(({ message }) => message).sort(),
  };
}

test.each([
  ['a workload with a claim of its own', wiki, RECREATE, ['Deployment/default/web']],
  ['one, with a strategy that is refused', wiki, '  strategy: {type: Now}\n', ['Deployment/default/web']],
  ['one, with more than the strategy', wiki, `${RECREATE}  paused: true\n`, undefined],
  ['a workload on the same claim', deployment({ name: 'wiki' }), RECREATE, undefined],
  ['a workload that avoids it', withPodSpec(wiki, AVOIDS_WEB), RECREATE, undefined],
  ['a workload on the host network', withPodSpec(wiki, 'hostNetwork: true'), RECREATE, undefined],
  ['its autoscaler', AUTOSCALER, RECREATE, undefined],
])('an edit beside %s is judged as the whole target would be', async (_, other, spec, narrowedTo) => {
  const { scope, messages } = await judgeEdit(other, spec);
  expect(scope && [...scope]).toEqual(narrowedTo);
  process.env.RWO_GUARD_SHORTCUTS = 'off';
  expect(await judgeEdit(other, spec)).toEqual({ scope: undefined, messages });
});
