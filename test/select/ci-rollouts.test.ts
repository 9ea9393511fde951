import { describe, expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { repository } from '../support/repository.js';
import { app, chart, claim, deployment, overlays } from '../support/samples.js';

const WORKFLOW = '.github/workflows/cd.yml';
const SHA = '${{ github.sha }}';
const SOURCE = { 'src/main.go': 'new\n' };
const appNamed = (name, image = `registry.example/${name}:1.0`) =>
  app({ name, image, claimName: name, claim: { name } });

/** The first of `steps` is on line 6. One without a colon after its first word is a command. */
function workflow(steps, { on = '{ push: { branches: [main] } }', job = 'runs-on: any' } = {}) {
  const lines = steps.map((step) => `      - ${/^[\w-]+: /.test(step) ? step : `run: ${step}`}\n`);
  return `name: cd\non: ${on}\njobs:\n  deploy:\n    steps:\n${lines.join('')}    ${job}\n`;
}

/** What is above a notice, and what is listed. */
async function outcome(files, edits, request) {
  const { findings, unchecked } = await checkFiles(files, edits, request);
  return [
    ...findings
      .filter(({ severity }) => severity !== 'notice')
      .map(({ severity, workload }) => `${severity} ${workload.name}`),
    ...unchecked.map(({ target }) => `unchecked ${target}`),
  ];
}

const MANIFESTS = { 'k8s/api.yaml': appNamed('api'), 'k8s/db.yaml': appNamed('db') };
const SET_IMAGE = `kubectl set image deployment/api app=registry.example/api:${SHA}`;
const API = ['error api'];

describe('kubectl set image', () => {
  const files = { ...MANIFESTS, [WORKFLOW]: workflow([SET_IMAGE]) };

  test('rolls the workload that it names, and the finding has the line and a patch', async () => {
    const { findings, hints } = await checkFiles(files, SOURCE);
    const errors = findings.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([
      { rule: 'rollout-deadlock', workload: { name: 'api' }, location: { file: 'src/main.go' } },
    ]);
    expect(errors[0].message).toContain(`\`${WORKFLOW}:6\` deploys a new image`);
    expect(errors[0].fixes[0].patch).toContain('Recreate');
    expect(hints).toEqual([]);
  });

  test.each(['README.md', 'docs/site.css', 'src/NOTES.md', '.github/dependabot.yml', '.gitignore'])(
    'is not set off by %s',
    async (file) => {
      expect((await checkFiles(files, { [file]: 'new\n' })).findings).toEqual([]);
    },
  );

  test.each([
    ['[]', []],
    ['[lib]', []],
    ['[src]', ['error api', 'error db']],
  ])('gives way to rollsWhen: %s', async (globs, expected) => {
    const config = `targets: [{ manifests: k8s, rollsWhen: ${globs} }]\n`;
    expect(await outcome({ ...files, '.rwo-guard.yaml': config }, SOURCE)).toEqual(expected);
  });

  test.each([
    [['kubectl -n shop set image deploy api app=api:${GITHUB_SHA::7}'], API],
    [['echo "T=$(git rev-parse --short HEAD)" >> $GITHUB_ENV', SET_IMAGE.replace(SHA, '$T')], API],
    [[SET_IMAGE.replace(SHA, '${{ github.run_number }}')], API],
    [[SET_IMAGE.replace(SHA, '${{ steps.meta.outputs.version }}')], ['warning api']],
    [['kubectl set image deployment/api app=${IMAGE_PATH}'], ['warning api']],
    [[SET_IMAGE.replace(SHA, '${{ vars.TAG }}')], []],
    [[SET_IMAGE.replace(SHA, '${{ github.ref_name }}')], []],
    [['kubectl set image deployment/api app=$REGISTRY/api:latest'], []],
    [[SET_IMAGE.replace('deployment/api', 'deployment/other')], []],
    [[`${SET_IMAGE} --dry-run=client`], []],
    [['kind create cluster', SET_IMAGE], []],
  ])('in %j gives %j', async (steps, expected) => {
    expect(await outcome({ ...MANIFESTS, [WORKFLOW]: workflow(steps) }, SOURCE)).toEqual(expected);
  });

  test('rolls the environment that the workflow applies, and only warns where that is open', async () => {
    const environments = { 'dev/api.yaml': appNamed('api'), 'prod/api.yaml': appNamed('api') };
    const withSteps = (steps) => outcome({ ...environments, [WORKFLOW]: workflow(steps) }, SOURCE);
    expect(await withSteps(['kubectl apply -f prod', SET_IMAGE])).toEqual(API);
    expect(await withSteps([SET_IMAGE])).toEqual(['warning api', 'warning api']);
  });
});

describe('a merge', () => {
  test.each([
    ['push', API],
    ['[push, pull_request]', API],
    ['{ push: { branches: ["ma**"], tags: ["v*"] } }', API],
    ['{ push: { branches: [release] } }', []],
    ['{ push: { branches-ignore: [main, master] } }', []],
    ['{ push: { tags: ["v*"] } }', []],
    ['[workflow_dispatch, pull_request]', []],
    ['{ pull_request: { types: [closed] } }', API],
    ['{ push: { paths: ["**.go"] } }', API],
    ['{ push: { paths: ["lib/**"] } }', []],
    ['{ push: { paths: ["src/**", "!src/main.go"] } }', []],
    ['{ push: { paths-ignore: ["src/**"] } }', []],
    ['{ push: { paths-ignore: ["*.go"] } }', API],
  ])('with on: %s gives %j', async (on, expected) => {
    expect(await outcome({ ...MANIFESTS, [WORKFLOW]: workflow([SET_IMAGE], { on }) }, SOURCE)).toEqual(
      expected,
    );
  });

  test('is into the branch that --base names', async () => {
    const text = workflow([SET_IMAGE], { on: '{ push: { branches: [live] } }' });
    const folder = repository({ ...MANIFESTS, [WORKFLOW]: text });
    folder.git('branch', 'live');
    folder.git('branch', 'next');
    folder.write(SOURCE);
    expect((await report(folder, ['check', '--base', 'live'])).exitCode).toBe(1);
    expect((await report(folder, ['check', '--base', 'next'])).exitCode).toBe(0);
  });

  test('is into the branch that the request names', async () => {
    const files = {
      ...MANIFESTS,
      [WORKFLOW]: workflow([SET_IMAGE], { on: '{ push: { branches: [live] } }' }),
    };
    expect(await outcome(files, SOURCE, { baseBranch: 'live' })).toEqual(API);
    expect(await outcome(files, SOURCE, { baseBranch: 'main' })).toEqual([]);
  });

  test.each([
    ["github.ref == 'refs/heads/main' && github.event_name != 'pull_request'", API],
    ["${{ success() && (github.ref_name == 'main' || startsWith(github.ref, 'refs/tags/')) }}", API],
    ["startsWith(github.ref, 'refs/tags/')", []],
    ["github.event_name == 'workflow_dispatch' && inputs.go", []],
    ["needs.changes.outputs.api == 'true'", ['warning api']],
  ])('with if: %s gives %j', async (condition, expected) => {
    const text = workflow([SET_IMAGE], { job: `if: ${condition}` });
    expect(await outcome({ ...MANIFESTS, [WORKFLOW]: text }, SOURCE)).toEqual(expected);
  });

  const script = 'kubectl set image deployment/api app=api:$V\n';
  const ENV = { job: `env:\n      V: ${SHA}` };
  const MAKEFILE = `test:\n\tgo test\nship:\n\t${SET_IMAGE.replace(SHA, '$(shell git rev-parse HEAD)')}\n`;
  const OTHER = '.github/workflows/other.yml';
  test.each([
    ['a script that it calls', { 'ops/up.sh': script, [WORKFLOW]: workflow(['./ops/up.sh'], ENV) }, API],
    [
      'no script that it only lints',
      { 'up.sh': script, [WORKFLOW]: workflow(['shellcheck up.sh'], ENV) },
      [],
    ],
    ['the rule that it makes', { Makefile: MAKEFILE, [WORKFLOW]: workflow(['make ship']) }, API],
    ['no other rule', { Makefile: MAKEFILE, [WORKFLOW]: workflow(['make test']) }, []],
    [
      'a workflow that it calls',
      {
        [OTHER]: workflow([SET_IMAGE], { on: 'workflow_call' }),
        [WORKFLOW]: `on: push\njobs:\n  a:\n    uses: ./${OTHER}\n`,
      },
      API,
    ],
    [
      'a workflow that follows it',
      {
        [OTHER]: workflow([SET_IMAGE], { on: '{ workflow_run: { workflows: [cd] } }' }),
        [WORKFLOW]: workflow(['go test']),
      },
      API,
    ],
    [
      'perhaps a pipeline of another system',
      { '.gitlab-ci.yml': `deploy:\n  script:\n    - ${SET_IMAGE.replace(SHA, '$CI_COMMIT_SHORT_SHA')}\n` },
      ['warning api'],
    ],
  ])('runs %s', async (_, files, expected) => {
    expect(await outcome({ ...MANIFESTS, ...files }, SOURCE)).toEqual(expected);
  });
});

describe('a build', () => {
  const files = {
    'k8s/api.yaml': appNamed('api'),
    'k8s/web.yaml': appNamed('web'),
    'api/Dockerfile': 'FROM scratch\nCOPY . .\n',
    'api/.dockerignore': 'test\n**/*.log\n!keep.log\n',
    'web/Dockerfile': 'FROM scratch\nCOPY --chown=1 web/src /src\nCOPY --from=a /b /b\n',
    'web/src/app.js': 'old\n',
    [WORKFLOW]: workflow([
      `docker build -t registry.example/api:${SHA} api`,
      'uses: docker/build-push-action@v6\n        with: { file: web/Dockerfile, tags: registry.example/web }',
      SET_IMAGE,
      SET_IMAGE.replaceAll('api', 'web'),
    ]),
  };

  test.each([
    ['api/main.go', API],
    ['api/keep.log', API],
    ['api/test/a.go', []],
    ['api/a/b.log', []],
    ['api/README.md', []],
    ['web/src/app.js', ['error web']],
    ['web/Dockerfile', ['error web']],
    ['web/e2e/a.js', []],
    ['tools/lint.py', []],
  ])('with a change to %s gives %j', async (file, expected) => {
    expect(await outcome(files, { [file]: `${files[file] ?? ''}# new\n` })).toEqual(expected);
  });

  test('that copies what an earlier step compiles may take any source file', async () => {
    const prebuilt = {
      ...MANIFESTS,
      Dockerfile: 'FROM scratch\nCOPY target/app.jar /\n',
      '.dockerignore': '*\n!target\n',
      [WORKFLOW]: workflow(['docker build .', SET_IMAGE]),
    };
    expect(await outcome(prebuilt, SOURCE)).toEqual(API);
  });
});

describe('an edit of manifests', () => {
  test.each([
    ['api:${TAG}', ['export TAG=$GITHUB_SHA', 'envsubst < k8s/api.yaml | kubectl apply -f -'], API],
    ['api:${TAG}', ['export TAG=stable', 'envsubst < k8s/api.yaml | kubectl apply -f -'], []],
    ['<IMAGE>', [`sed -i 's|<IMAGE>|api:'$GITHUB_SHA'|' k8s/api.yaml`, 'kubectl apply -f k8s'], API],
    ['api:1.0', ['sed -i s/:1.0/:$GITHUB_SHA/ k8s/api.yaml'], API],
    ['api:1.0', ['sed -i "s|image: .*|image: api:$GITHUB_SHA|" k8s/api.yaml'], API],
    ['api:1.0', ['sed -i s/BUILD/$GITHUB_SHA/ k8s/api.yaml'], []],
  ])('with the image %s and %j gives %j', async (image, steps, expected) => {
    const own = steps.map((step) => `run: |\n          ${step}`);
    const files = { ...MANIFESTS, 'k8s/api.yaml': appNamed('api', image), [WORKFLOW]: workflow(own) };
    expect(await outcome(files, SOURCE)).toEqual(expected);
  });

  test.each([
    [`cd k/overlays/prod && kustomize edit set image shop=registry.example/shop:${SHA}`, ['k/overlays/prod']],
    [
      `run: kustomize edit set image shop:${SHA}\n        working-directory: k/overlays/dev`,
      ['k/overlays/dev'],
    ],
    [`cd k/overlays/prod && kustomize edit set image other:${SHA}`, []],
  ])('by %j rolls %j', async (step, expected) => {
    const { findings } = await checkFiles({ ...overlays('k'), [WORKFLOW]: workflow([step]) }, SOURCE);
    expect(findings.filter(({ severity }) => severity === 'error').map(({ target }) => target)).toEqual(
      expected,
    );
  });
});

describe('a Helm command', () => {
  const UP = 'helm upgrade --install shop shop';
  const SHOP = { ...chart('shop'), 'shop/templates/db.yaml': appNamed('db') };
  const WEB = ['error web'];
  const withSteps = (...steps) => ({ ...SHOP, [WORKFLOW]: workflow(steps) });

  test('rolls only the workloads that read the tag, even if a template shortens it', async () => {
    const short = chart('shop', { image: 'shop:{{ trunc 7 .Values.image.tag }}' });
    expect(await outcome({ ...withSteps(`${UP} --set image.tag=${SHA}`), ...short }, SOURCE)).toEqual(WEB);
  });

  test('rolls nothing with a value that stays the same', async () => {
    expect(await outcome(withSteps(`${UP} --set image.repository=\${{ vars.REGISTRY }}/a`), SOURCE)).toEqual(
      [],
    );
  });

  test.each(['-f $VALUES', '--set persistence.enabled=$KEEP'])('only warns beside %s', async (flag) => {
    expect(await outcome(withSteps(`${UP} ${flag} --set image.tag=${SHA}`), SOURCE)).toEqual(['warning web']);
  });

  test('counts for an entry of the config that has no rollsWhen', async () => {
    const config = { '.rwo-guard.yaml': 'targets: [{ chart: shop, namespace: a }]\n' };
    expect(await outcome({ ...withSteps(`${UP} --set image.tag=${SHA}`), ...config }, SOURCE)).toEqual(WEB);
  });

  test.each([
    [['envsubst < ops/prod.yaml.tpl > out.yaml', `${UP} -f ./out.yaml`]],
    [[`envsubst < ops/prod.yaml.tpl | ${UP} -f -`]],
    [[`${UP} -f <(envsubst < ops/prod.yaml.tpl)`]],
  ])('takes the tag from a template: %j', async (steps) => {
    const files = { ...withSteps(...steps), 'ops/prod.yaml.tpl': 'image:\n  tag: ${GITHUB_SHA}\n' };
    expect(await outcome(files, SOURCE)).toEqual(WEB);
  });

  test('is listed, and judged with the defaults, if the chart refuses a stand-in', async () => {
    const gate = { 'shop/templates/gate.yaml': '{{ if semverCompare ">2" .Values.image.tag }}{{ end }}\n' };
    const files = { ...withSteps(`${UP} --set image.tag=${SHA}`), ...gate };
    const edit = replacing(files, 'shop/values.yaml', 'shop', 'store');
    expect(await outcome(files, edit)).toEqual([...WEB, 'unchecked shop']);
  });

  describe('with objects that are named after the release', () => {
    const name = '{{ .Release.Name }}';
    const named = {
      ...chart('shop'),
      'shop/templates/claim.yaml': claim({ name }),
      'shop/templates/web.yaml': deployment({
        name,
        claimName: name,
        spec: '  strategy: { type: Recreate }\n',
      }),
    };
    const up = (release, namespace = 'prod') => `helm upgrade --install ${release} ./shop -n ${namespace}`;
    const change = async (before, after) => {
      const files = { ...named, [WORKFLOW]: workflow(before) };
      const { findings } = await checkFiles(files, { [WORKFLOW]: workflow(after) });
      return findings.map(({ severity, rule, location }) => `${severity} ${rule} ${location.file}`);
    };
    const REPLACED = [`error claim-replaced ${WORKFLOW}`];

    test.each([
      ['a new name', [up('a')], [up('b')], REPLACED],
      ['a new namespace', [up('a')], [up('a', 'live')], REPLACED],
      ['a new name for one of two', [up('a'), up('c', 'dev')], [up('b'), up('c', 'dev')], REPLACED],
      ['a second release', [up('a')], [up('b', 'dev'), up('a')], []],
      ['the first command', ['go test'], [up('a')], []],
      ['no more command', [up('a')], ['go test'], []],
      ['a name that becomes a variable', [up('a')], [up('$NAME', '$SPACE')], []],
    ])('%s', async (_, before, after, expected) => {
      expect(await change(before, after)).toEqual(expected);
    });
  });
});
