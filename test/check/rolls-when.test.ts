import { describe, expect, test } from '@jest/globals';
import { cli, report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, chart } from '../support/samples.js';

const appNamed = (name, options) => app({ name, claimName: name, claim: { name }, ...options });
const RECREATE = '  strategy: { type: Recreate }\n';

describe('an entry that names its workloads', () => {
  const checkAfter = (rollsWhen, ...changed) => {
    const folder = repository({
      ...Object.fromEntries(['api', 'web', 'db'].map((name) => [`k8s/${name}.yaml`, appNamed(name)])),
      '.rwo-guard.yaml': `targets:\n  - manifests: k8s\n    rollsWhen: ${rollsWhen}\n`,
    });
    folder.commit(Object.fromEntries(changed.map((file) => [file, 'new\n'])));
    return report(folder, ['check']);
  };
  const errors = ({ findings }) =>
    findings.flatMap(({ severity, workload, location }) =>
      severity === 'error' ? `${workload.name} ${location.file}` : [],
    );
  const BOTH = '[{ paths: [api/**], workload: default/api }, { paths: web, workload: [web] }, Makefile]';

  test.each([
    [['api/main.go'], ['api api/main.go']],
    [
      ['api/main.go', 'web/app.js'],
      ['api api/main.go', 'web web/app.js'],
    ],
    [['Makefile'], ['api Makefile', 'db Makefile', 'web Makefile']],
    [['docs/notes.txt'], []],
  ])('a change to %j rolls %j', async (changed, expected) => {
    expect(errors(await checkAfter(BOTH, ...changed))).toEqual(expected);
  });

  test('a name that matches no workload is listed, not passed', async () => {
    const { unchecked } = await checkAfter('[{ paths: api, workload: apl }]', 'api/main.go');
    expect(unchecked).toMatchObject([{ target: 'k8s', reason: expect.stringContaining('`apl`') }]);
  });
});

describe('the hint that rollsWhen is needed', () => {
  const hinted = ({ hints }) => hints.map(({ target }) => target);

  test('is given for placeholder tags of workloads that can hang, and for no others', async () => {
    const images = {
      'a-variable': 'shop:${TAG}',
      'a-token': 'registry.example/shop:__TAG__',
      'a-capitals': 'shop:IMAGE_TAG',
      'a-word': 'shop:set-by-ci',
      'a-zero': 'shop:0.0.0',
      'no-latest': 'postgres:latest',
      'no-release': 'minio/minio:RELEASE.2024-01-01T00-00-00Z',
      'no-version': 'shop:1.0-SNAPSHOT',
    };
    const folder = repository({
      ...Object.fromEntries(
        Object.entries(images).map(([name, image]) => [`${name}/app.yaml`, appNamed(name, { image })]),
      ),
      'no-hazard/app.yaml': app({ image: 'shop:${TAG}', spec: RECREATE }),
    });
    expect(hinted(await report(folder, ['audit'])).sort()).toEqual(
      Object.keys(images)
        .filter((name) => name.startsWith('a-'))
        .sort(),
    );
  });

  test('is given for an image under set, also when only source code changes, until rollsWhen is there', async () => {
    const config = 'targets:\n  - chart: shop\n    set: { image.tag: build }\n';
    const folder = repository({ ...chart('shop'), '.rwo-guard.yaml': config });
    folder.commit({ 'src/main.go': 'new\n' });
    const { stdout, exitCode } = await cli(folder, ['check']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^hint for shop\n {2}\.rwo-guard\.yaml:3: [^]*`rollsWhen`/);
    expect(stdout).not.toContain('reaches nothing');
    folder.write({ '.rwo-guard.yaml': `${config}    rollsWhen: []\n` });
    expect(hinted(await report(folder, ['audit']))).toEqual([]);
  });

  test('is given for --set, and the entry that it asks for then counts', async () => {
    const folder = repository(chart('shop'));
    folder.commit({ 'src/main.go': 'new\n' });
    const args = ['check', 'shop', '--set', 'a=1,image.tag=abc'];
    expect(hinted(await report(folder, args))).toEqual(['shop']);
    folder.write({ '.rwo-guard.yaml': 'targets:\n  - { chart: shop, rollsWhen: [src] }\n' });
    expect(await report(folder, args)).toMatchObject({ exitCode: 1, hints: [] });
  });
});
