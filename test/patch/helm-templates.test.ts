import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/repository.js';
import {
  chart,
  claim,
  cronJob,
  applyFix,
  deployment,
  documents,
  helm,
  LIMITS,
  RECREATE,
  strategies,
  ZERO_SURGE,
} from './support.js';

const withTemplate = (spec, values = '') => chart(values, { 'app.yaml': deployment({ spec }) });
const mountingIf = (condition, text) =>
  text.replace(/ {10}volumeMounts:[^]*/, `      {{- if ${condition} }}\n$&      {{- end }}\n`);
const looping = (head, text) => `{{- range ${head} }}\n---\n${text}{{- end }}\n`;

test('a chart with no key, or one that nothing reads, gets the strategy in its template', async () => {
  const { folder, renders } = await applyFix(withTemplate('', 'strategy:\n  type: RollingUpdate\n'));
  expect(folder.read('shop/templates/app.yaml')).toBe(
    deployment({ spec: '  strategy:\n    type: Recreate\n' }),
  );
  expect(renders).toBe(2);
});

test('a written strategy is changed, and its limits go with the block around them', async () => {
  const spec = LIMITS.replace(
    / {6}maxSurge.*\n/,
    '      {{- if .Values.surge }}\n      maxSurge: {{ .Values.surge }}\n      {{- end }}\n',
  );
  const { folder } = await applyFix(withTemplate(spec));
  expect(folder.read('shop/templates/app.yaml')).toBe(
    deployment({ spec: '  strategy:\n    type: Recreate\n' }),
  );
});

test('a template with CRLF keeps it', async () => {
  const crlf = (spec) => deployment({ spec }).trimEnd().replaceAll('\n', '\r\n');
  const { folder } = await applyFix(chart('', { 'app.yaml': crlf(LIMITS) }));
  expect(folder.read('shop/templates/app.yaml')).toBe(crlf('  strategy:\n    type: Recreate\n'));
});

test('the strategy takes the condition of the claim, so other environments keep rolling', async () => {
  const { folder } = await applyFix({
    ...chart('persist: false\n', { 'app.yaml': mountingIf('.Values.persist', deployment({ spec: LIMITS })) }),
    'shop/values-prod.yaml': 'persist: true\n',
  });
  expect(strategies(helm(folder, 'shop', '-f', 'shop/values-prod.yaml'))).toEqual({ web: RECREATE });
  expect(strategies(helm(folder, 'shop')).web.type).toBe('RollingUpdate');
});

test('a strategy in a block that is switched off gets an else, not a second key', async () => {
  const { folder } = await applyFix(withTemplate(`  {{- if .Values.many }}\n${LIMITS}  {{- end }}\n`));
  expect(strategies(helm(folder, 'shop'))).toEqual({ web: RECREATE });
  expect(folder.read('shop/templates/app.yaml')).toContain(
    '{{- else }}\n  strategy:\n    type: Recreate\n  {{- end }}',
  );
});

test('limits beside a type from the values hold only for RollingUpdate', async () => {
  const files = withTemplate('  strategy:\n    type: {{ .Values.how | quote }}\n', 'how: RollingUpdate\n');
  const { folder } = await applyFix(files, { apply: 'server-side' });
  expect(strategies(helm(folder, 'shop')).web.rollingUpdate).toEqual(ZERO_SURGE);
  expect(strategies(helm(folder, 'shop', '--set', 'how=Recreate'))).toEqual({ web: RECREATE });
});

test.each(['RollingUpdate', 'Recreate'])(
  'limits that are always printed beside a key that says %s get a condition',
  async (how) => {
    const { folder } = await applyFix(
      withTemplate(LIMITS.replace('RollingUpdate', '{{ .Values.how }}'), `how: ${how}\n`),
    );
    expect(strategies(helm(folder, 'shop'))).toEqual({ web: RECREATE });
    expect(strategies(helm(folder, 'shop', '--set', 'how=RollingUpdate')).web.rollingUpdate.maxSurge).toBe(1);
  },
);

test('in a loop, the iterations that mount a claim are fixed by one patch', async () => {
  const template = mountingIf(
    '$part.claim',
    deployment({ name: '{{ $name }}', claimName: '{{ $part.claim }}' }),
  );
  const { folder, findings, patch } = await applyFix(
    chart('parts: {api: {}, jobs: {claim: logs}, web: {claim: data}}\n', {
      'app.yaml': looping('$name, $part := .Values.parts', template),
      'logs.yaml': claim('logs'),
    }),
  );
  expect(findings.map(({ fixes }) => fixes[0].patch)).toEqual([patch, patch]);
  expect(strategies(helm(folder, 'shop'))).toEqual({ api: undefined, jobs: RECREATE, web: RECREATE });
});

test('in a loop where every iteration mounts a claim, the one with the hazard is named', async () => {
  const { folder } = await applyFix(
    chart('parts: [{name: api}, {name: data}]\n', {
      'app.yaml': looping('.Values.parts', deployment({ name: '{{ .name }}', claimName: '{{ .name }}' })),
      'api.yaml': claim('api', 'ReadWriteMany'),
    }),
  );
  expect(strategies(helm(folder, 'shop'))).toEqual({ api: undefined, data: RECREATE });
});

test('of two Deployments in one template, the right one is edited', async () => {
  const both = documents(
    deployment({ name: '{{ .Release.Name }}-api', claimName: '' }),
    deployment({ name: '{{ .Release.Name }}-web' }),
  );
  const { folder, renders } = await applyFix(chart('', { 'app.yaml': both }));
  expect(strategies(helm(folder, 'shop'))).toEqual({ 'shop-api': undefined, 'shop-web': RECREATE });
  expect(renders).toBe(2);
});

test("a library chart's named template is edited", async () => {
  const metadata = 'dependencies:\n  - {name: lib, version: 1.0.0}\n';
  const { folder, files } = await applyFix({
    ...chart('', { 'app.yaml': '{{ include "lib.app" . }}\n' }, { metadata }),
    'shop/charts/lib/Chart.yaml': 'apiVersion: v2\nname: lib\nversion: 1.0.0\ntype: library\n',
    'shop/charts/lib/templates/_app.tpl': `{{- define "lib.app" -}}\n${deployment()}{{- end }}\n`,
  });
  expect(files).toEqual(['shop/charts/lib/templates/_app.tpl']);
  expect(strategies(helm(folder, 'shop'))).toEqual({ web: RECREATE });
});

test('a CronJob gets affinity in its template', async () => {
  const { folder } = await applyFix(
    chart('', {
      'app.yaml': deployment({ spec: '  strategy: {type: Recreate}\n' }),
      'backup.yaml': cronJob(),
    }),
  );
  const { spec } = helm(folder, 'shop').find(({ kind }) => kind === 'CronJob');
  expect(
    spec.jobTemplate.spec.template.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution,
  ).toHaveLength(1);
});

test("a CronJob's affinity is written as the holder's selector is, so that it suits any release", async () => {
  const labels = (text) =>
    text.replace(
      /^( +)app: web$/gm,
      (_, margin) => `${margin}{{- include "labels" . | nindent ${margin.length} }}`,
    );
  const { folder } = await applyFix(
    chart('', {
      '_labels.tpl': '{{- define "labels" }}app.kubernetes.io/instance: {{ .Release.Name }}{{ end }}',
      'app.yaml': labels(deployment({ spec: '  strategy: {type: Recreate}\n' })),
      'backup.yaml': cronJob(),
    }),
    { paths: ['shop'], releaseName: 'other' },
  );
  expect(JSON.stringify(helm(folder, 'shop').find(({ kind }) => kind === 'CronJob'))).toContain(
    '"matchLabels":{"app.kubernetes.io/instance":"shop"}',
  );
});

test('two Deployments get their shared label beside labels that a named template prints', async () => {
  const template = (name) =>
    deployment({ name }).replace(
      /labels:\n {8}app: \w+/,
      `labels:\n        {{- include "labels" "${name}" | nindent 8 }}`,
    );
  const { folder } = await applyFix(
    chart('', {
      '_labels.tpl': '{{- define "labels" }}app: {{ . }}{{ end }}',
      'web.yaml': template('web'),
      'api.yaml': template('api'),
    }),
  );
  const labels = helm(folder, 'shop').flatMap(({ spec }) =>
    spec.template ? [Object.keys(spec.template.metadata.labels).length] : [],
  );
  expect(labels).toEqual([2, 2]);
});

test.each([
  ['no limits', ''],
  ['a null for them', '    {{- if eq .Values.type "Recreate" }}\n    rollingUpdate: null\n    {{- end }}\n'],
])('a refused switch is undone in the key for the type, where the template has %s', async (_, limits) => {
  const spec = `  strategy:\n    type: {{ .Values.type }}\n${limits}`;
  const base = scratchFolder(withTemplate(spec, 'type: RollingUpdate\n'));
  const { folder } = await applyFix(withTemplate(spec, 'type: Recreate\n'), { base, apply: undefined });
  expect(folder.read('shop/values.yaml')).toBe('type: RollingUpdate\n');
  expect(strategies(helm(folder, 'shop')).web.rollingUpdate).toEqual(ZERO_SURGE);
  expect(strategies(helm(folder, 'shop', '--set=type=Recreate')).web.type).toBe('Recreate');
});

test.each([
  ['.Values.replicated', 'replicated: false\n'],
  ['eq $.Values.cluster.mode "many"', 'cluster: {mode: one}\n'],
])(
  'of two branches that read alike under `%s`, the one that is taken is edited',
  async (condition, values) => {
    const branches = (last) =>
      `  {{- if ${condition} }}\n  strategy:\n    type: RollingUpdate\n  {{- else }}\n  strategy:\n    type: ${last}\n  {{- end }}\n`;
    const { folder } = await applyFix(withTemplate(branches('RollingUpdate'), values));
    expect(folder.read('shop/templates/app.yaml')).toBe(deployment({ spec: branches('Recreate') }));
  },
);

test('a named template that prints the strategy is edited', async () => {
  const define = (name, body) => `{{- define "${name}" -}}\n${body}{{- end }}\n`;
  const helpers = (strategy) =>
    define('shop.unused', 'strategy:\n  type: RollingUpdate\n') + define('shop.strategy', strategy);
  const { folder } = await applyFix(
    chart('', {
      'app.yaml': deployment({ spec: '  {{- include "shop.strategy" . | nindent 2 }}\n' }),
      '_helpers.tpl': helpers(LIMITS.replace(/^ {2}/gm, '')),
    }),
  );
  expect(folder.read('shop/templates/_helpers.tpl')).toBe(helpers('strategy:\n  type: Recreate\n'));
  expect(strategies(helm(folder, 'shop'))).toEqual({ web: RECREATE });
});
