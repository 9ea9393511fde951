import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, brief, chart, programFolder } from '../support/samples.js';

const HEADER = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: big\n';
const BOMB = [
  HEADER,
  'l0: &l0 x',
  ...Array.from(
    { length: 12 },
    (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`).join(', ')}]`,
  ),
].join('\n');
const FOREVER = '{{ range until 99999 }}{{ range until 99999 }}{{ end }}{{ end }}';

test.each(
  [
    [
      'file size',
      () => ({ 'bad/big.yaml': `${HEADER}#${'x'.repeat(33 * 1024 * 1024)}\n` }),
      'larger than 32 MiB',
    ],
    [
      'nesting',
      () => ({ 'bad/deep.yaml': `${HEADER}data: ${'['.repeat(9000)}${']'.repeat(9000)}\n` }),
      'nested more than 200',
    ],
    ['aliases', () => ({ 'bad/bomb.yaml': BOMB }), 'aliases'],
    [
      'aliases behind kustomize',
      () => ({ 'bad/bomb.yaml': BOMB, 'bad/kustomization.yaml': 'resources: [bomb.yaml]\n' }),
      'aliases',
    ],
    ['aliases in values', () => ({ ...chart('bad'), 'bad/values.yaml': BOMB }), 'aliases'],
    [
      'rendered size',
      () => ({ ...chart('bad'), 'bad/templates/big.yaml': `${HEADER}#{{ repeat 68000000 "x" }}\n` }),
      'more than 64 MiB',
    ],
    [
      'render time',
      () => ({ ...chart('bad'), 'bad/templates/slow.yaml': FOREVER }),
      'more than 1 s',
      { RWO_GUARD_RENDER_TIMEOUT: '1' },
    ],
  ].map(([name, files, reason, env = {}]) => [name, files, reason, env]),
)('the limit on %s refuses one target and leaves the others', async (_, files, reason, env) => {
  const result = await report(scratchFolder({ 'good/app.yaml': app(), ...files() }), ['audit'], { env });
  expect(result.unchecked).toMatchObject([{ target: 'bad', reason: expect.stringContaining(reason) }]);
  expect(brief(result)).toEqual(['error rollout-deadlock good']);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s leaves no scratch folder and no child', async (signal, status) => {
  const [temporary, marks] = [scratchFolder(), scratchFolder()];
  const slow = programFolder({
    helm: `echo $$ > ${marks.path('next')}\nmv ${marks.path('next')} ${marks.path('pid')}\nexec sleep 600`,
  });
  const running = cli(repository(chart('chart')), ['audit'], {
    env: { TMPDIR: temporary.root, PATH: slow.root + delimiter + process.env.PATH },
  });
  while (!existsSync(marks.path('pid'))) await setTimeout(20);
  expect(readdirSync(temporary.root)).toHaveLength(1);
  running.kill(signal);
  expect((await running).exitCode).toBe(status);
  expect(readdirSync(temporary.root)).toEqual([]);
  await ended(marks.read('pid'));
});

test('SIGTERM ends a run that never returns to the event loop', async () => {
  const folder = repository(chart('chart'));
  const busy = "process.stdout.write = () => { require('fs').writeSync(2, 'busy'); for (;;); };";
  const running = cli(folder, ['audit'], {
    env: { NODE_OPTIONS: `--require ${scratchFolder({ 'busy.cjs': busy }).path('busy.cjs')}` },
    forceKillAfterDelay: 20_000,
  });
  await once(running.stderr, 'data');
  running.kill('SIGTERM');
  expect((await running).signal).toBe('SIGTERM');
});

test("a time-out ends a wrapper script's children too", async () => {
  const marks = scratchFolder();
  const wrapper = programFolder({ helm: `sleep 600 &\necho $! > ${marks.path('pid')}\nwait` });
  const env = { RWO_GUARD_RENDER_TIMEOUT: '1', PATH: wrapper.root + delimiter + process.env.PATH };
  expect(await report(repository(chart('chart')), ['audit'], { env })).toMatchObject({
    exitCode: 2,
    unchecked: [{ reason: expect.stringContaining('more than 1 s') }],
  });
  await ended(marks.read('pid'));
});

/** Waits for the end of a process. A killed one stays a zombie until something reaps it. */
async function ended(pid) {
  const state = async () => (await execa('ps', ['-o', 'stat=', '-p', pid.trim()], { reject: false })).stdout;
  while (!/^(Z.*)?$/.test(await state())) await setTimeout(20);
}
