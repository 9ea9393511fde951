// The way through for a destructive change: `ignore[].once`, `accept`, and `fix --protect`.
import { describe, expect, test } from '@jest/globals';
import { app, compare, FLUX, kustomization, underFlux, web, yaml } from '../rules/support/apps.js';
import { claim, deployment, object } from '../rules/support/objects.js';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import * as samples from '../support/samples.js';

const CONFIG = '.rwo-guard.yaml';
const settings = object('v1', 'ConfigMap', 'settings');
const [running, retired] = [underFlux(app()), underFlux([settings])];
const entry =
  '  - rule: claim-deleted\n    claim: shop/data\n    once: true\n    reason: The shop is retired.\n';
const ignoring = (entries, file = CONFIG) => ({ [file]: `ignore:\n${entries}` });

describe('an entry with `once`', () => {
  test.each([
    ['is added', {}, ignoring(entry), true],
    ['gets another reason', ignoring(entry), ignoring(entry.replace('retired', 'retired for good')), true],
    [
      'names a whole cluster',
      {},
      ignoring("  - { target: 'cluster:*/**', once: true, reason: Rebuilt. }\n"),
      true,
    ],
    ['is in the base', ignoring(entry), ignoring(entry), false],
    [
      'is reformatted',
      ignoring(entry),
      ignoring(
        '- once: true\n  reason: >\n    The shop\n    is retired.\n  claim: "shop/data"\n  rule: claim-deleted\n',
      ),
      false,
    ],
    ['moves down', ignoring(entry), ignoring(`  - { rule: claim-unknown, reason: Known. }\n${entry}`), false],
    ['moves to a file of the other name', ignoring(entry, '.rwo-guard.yml'), ignoring(entry), false],
  ])('that %s', async (_, before, after, counts) => {
    const { findings, suppressed } = await compare({ ...running, ...before }, { ...retired, ...after });
    expect(findings.map(({ rule }) => rule)).toEqual(counts ? [] : ['claim-deleted']);
    expect(suppressed).toMatchObject(counts ? [{ rule: 'claim-deleted', once: true }] : []);
  });

  test('never counts in `diff`, wherever the old side lies', async () => {
    const old = scratchFolder({ 'app.yaml': samples.app() });
    const folder = repository({
      'new/app.yaml': samples.app({ image: 'shop:1.1' }),
      ...ignoring('  - { rule: rollout-deadlock, once: true, reason: Merged long ago. }\n'),
    });
    const { findings, suppressed } = await report(folder, ['diff', old.root, 'new']);
    expect([findings.map(({ severity }) => severity), suppressed]).toEqual([['error'], []]);
  });

  test('makes no noise once it is spent', async () => {
    const expired = ignoring(`${entry}    until: 2020-01-01\n`);
    const edited = underFlux([claim({ storageClassName: 'gp3' }), web('data', { tag: '1.1' }), settings]);
    expect((await compare({ ...running, ...expired }, { ...edited, ...expired })).suppressionNotes).toEqual(
      [],
    );
  });

  test.each(['WHY THIS IS MEANT', 'TODO', '"..."', '<reason>'])(
    'is refused with the reason %s',
    async (reason) => {
      const config = ignoring(entry.replace('The shop is retired.', reason));
      await expect(compare(running, { ...retired, ...config })).rejects.toThrow('is a placeholder');
    },
  );
});

describe('accept', () => {
  const cluster = (name) => ({
    [`${name}/apps.yaml`]: yaml(kustomization('shop', `./apps/${name}`, { targetNamespace: 'shop' })),
    [`${name}/sync.yaml`]: FLUX['cluster/sync.yaml'].replace('./cluster', `./${name}`),
    [`apps/${name}/app.yaml`]: yaml(app()),
  });
  const clusters = { ...cluster('staging'), ...cluster('prod') };
  const retire = (name) => ({ [`apps/${name}/app.yaml`]: yaml(settings) });
  const accept = (folder, ...args) => cli(folder, ['accept', '--offline', ...args]);
  const check = (folder) => report(folder, ['check', '--offline']);

  test('passes this change, spares no later one, and then clears its spent entry', async () => {
    const comments = '# Ours.\nprune: true # Flux.\n';
    const folder = repository({ ...clusters, [CONFIG]: comments });
    folder.write(retire('staging'));
    expect((await accept(folder, '--reason', 'Staging: "rebuilt" #2')).exitCode).toBe(0);
    expect(await check(folder)).toMatchObject({
      exitCode: 0,
      suppressed: [{ reason: 'Staging: "rebuilt" #2' }],
    });

    folder.git('branch', '-f', 'main', folder.commit());
    folder.write(retire('prod'));
    expect((await check(folder)).exitCode).toBe(1);
    expect((await accept(folder, '--reason', 'Prod is retired.')).stderr).toContain('Removed 1 spent');
    expect(folder.read(CONFIG)).toBe(
      `${comments}ignore:
  - rule: claim-deleted
    target: prod:Kustomization/flux-system/shop
    workload: shop/web
    claim: shop/data
    once: true
    reason: Prod is retired.
`,
    );
  });

  test('takes the id that the report prints, and accepts no other finding', async () => {
    const folder = repository(clusters);
    folder.write({ ...retire('staging'), ...retire('prod') });
    const { stdout } = await cli(folder, ['check', '--offline', 'staging']);
    const [, id] = /rwo-guard accept (\w+) --reason/.exec(stdout);
    await accept(folder, id, '--reason', 'Staging is rebuilt.');
    expect((await check(folder)).findings).toMatchObject([{ target: 'prod:Kustomization/flux-system/shop' }]);
  });

  test('changes nothing for a placeholder or an unknown id', async () => {
    const folder = repository(running);
    folder.commit(retired);
    expect(await accept(folder, '--reason', 'tbd')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('placeholder'),
    });
    expect(await accept(folder, 'abc', '--reason', 'Retired.')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('error claim-deleted'),
    });
    expect(folder.git('status', '--short')).toBe('');
  });

  test("a hang's entry can be pasted from the comment", async () => {
    const at = (tag) => ({ 'on/app.yaml': yaml(claim(), deployment({ tag })) });
    const folder = repository(at('1.0'));
    folder.write(at('1.1'));
    const { stdout } = await cli(folder, ['check', '--offline', '--format', 'markdown']);
    folder.write({ [CONFIG]: /^```yaml\n(.*?)^```/ms.exec(stdout)[1].replace(/WHY.*/, 'One node.') });
    expect(await check(folder)).toMatchObject({ exitCode: 0, suppressed: [{ rule: 'rollout-deadlock' }] });
  });
});

test('fix --protect writes the first pull request, after which the second deletes nothing', async () => {
  const names = Array.from({ length: 14 }, (_, index) => `app-${index}`);
  const folder = repository(underFlux(names.flatMap((name) => [claim({ name }), web(name, { name })])));
  folder.commit(retired);
  const { findings } = await report(folder, ['check', '--offline']);
  expect(findings.map(({ basePatch }) => basePatch.match(/^\+.*prune: disabled$/gm).length)).toEqual(
    names.map(() => 1),
  );

  folder.git('checkout', '-q', 'main');
  expect((await cli(folder, ['fix', '--protect', 'change', '--offline'])).exitCode).toBe(0);
  folder.commit();
  const second = await report(folder, ['check', '--offline', '--base', 'main', '--head', 'change']);
  expect([second.exitCode, second.findings]).toEqual([0, []]);
});

describe('an edit of the config that hides a finding of its own change', () => {
  const plain = (objects, config) => ({ 'k/app.yaml': yaml(objects), ...(config && { [CONFIG]: config }) });
  const notes = async (before, after) =>
    (await compare(before, after)).suppressionNotes.map(({ message }) => message);

  test.each([
    ['deleting the file', 'prune: true\n', undefined, 'lowers the `claim-deleted` error'],
    ['setting a key', 'prune: true\n', 'prune: false\n', 'removes the `claim-deleted` error'],
    [
      'excluding the folder',
      'prune: true\n',
      'prune: true\nexclude: [k]\n',
      'removes the `claim-deleted` error',
    ],
  ])('by %s is named', async (_, before, after, effect) => {
    expect(await notes(plain(app(), before), plain([web()], after))).toEqual([
      expect.stringContaining(effect),
    ]);
  });

  test('is not suspected where it hides nothing', async () => {
    expect(await notes(plain(app()), plain([...app(), settings], 'prune: false\n'))).toEqual([]);
  });
});

test('after `fix`, an audit advises no fix that it has no patch for', async () => {
  const folder = repository({ 'k/app.yaml': yaml(claim(), deployment()), [CONFIG]: 'apply: server-side\n' });
  await cli(folder, ['fix']);
  const { stdout, exitCode } = await cli(folder, ['audit']);
  expect([exitCode, stdout.includes('rollout-overlap'), stdout.includes('Fix:')]).toEqual([0, true, false]);
});
