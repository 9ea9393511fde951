import { expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { parseVersion, PROJECTS } from '../../src/action/installer.js';
import { projectRoot } from '../support/bundle.js';
import { archiveOf, loopbackServer, serving } from '../support/chart-servers.js';
import { hosted } from '../support/github-runner.js';
import { scratchFolder } from '../support/repository.js';
import { brief, chart, overlays, programFolder, realProgram } from '../support/samples.js';

const [SYSTEM, PROCESSOR] = [process.platform, process.arch === 'x64' ? 'amd64' : process.arch];
const HELM = PROJECTS.helm.defaultVersion;
const KUSTOMIZE = PROJECTS.kustomize.defaultVersion;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const helmArchive = (version) => `helm-v${version}-${SYSTEM}-${PROCESSOR}.tar.gz`;
/** Stands for a release's program, which is too large to pack in every test. */
const launcher = (name) => `#!/bin/sh\nexec ${realProgram(name)} "$@"\n`;

function helmRelease(version, files = { [`${SYSTEM}-${PROCESSOR}/helm`]: launcher('helm') }) {
  const [name, archive] = [helmArchive(version), archiveOf(files)];
  return { [`/${name}`]: archive, [`/${name}.sha256sum`]: `${sha256(archive)}  ${name}\n` };
}

function kustomizeRelease(version) {
  const name = `kustomize_v${version}_${SYSTEM}_${PROCESSOR}.tar.gz`;
  const archive = archiveOf({ kustomize: launcher('kustomize') });
  return {
    [`/kustomize%2Fv${version}/${name}`]: archive,
    [`/kustomize%2Fv${version}/checksums.txt`]: `${'0'.repeat(64)}  kustomize_v${version}_plan9_mips.tar.gz\n${sha256(archive)}  ${name}\n`,
  };
}

/** A pull request that bumps a chart's image, on a runner that has only git and `programs`. */
async function slimRunner(releases, programs = {}) {
  const server = await loopbackServer(serving(releases));
  const project = await hosted({ ...chart('chart'), ...overlays('shop') });
  project.replace('chart/values.yaml', '1.0', '1.1');
  project.commit();
  const toolCache = scratchFolder();
  const env = {
    PATH: programFolder({ git: `exec ${realProgram('git')} "$@"`, ...programs }).root,
    RUNNER_TOOL_CACHE: toolCache.root,
    RWO_GUARD_HELM_MIRROR: server.url,
    RWO_GUARD_KUSTOMIZE_MIRROR: `${server.url}/`,
  };
  const run = (options = {}) => project.run({ ...options, env: { ...env, ...options.env } });
  return { project, server, toolCache, run };
}

test('installs only what the change needs, and only once', async () => {
  const { project, server, toolCache, run } = await slimRunner({
    ...helmRelease(HELM),
    ...kustomizeRelease(KUSTOMIZE),
  });
  const first = await run();
  expect([first.exitCode, brief(first.report)]).toEqual([1, ['error rollout-deadlock chart']]);
  expect(first.log).toContain(`Installing helm ${HELM} from ${server.host}.`);
  expect(readdirSync(toolCache.root)).toEqual(['rwo-guard-helm']);

  project.replace('shop/overlays/prod/kustomization.yaml', '1.0', '1.1');
  project.commit();
  // A fork's pull request downloads no charts, and still gets its tools.
  const second = await run({ event: project.pullRequestEvent({ from: 'stranger/deploy' }) });
  expect(second.report).toMatchObject({ unchecked: [], findings: { length: 2 } });
  expect(server.paths().sort()).toEqual(
    Object.keys({ ...helmRelease(HELM), ...kustomizeRelease(KUSTOMIZE) }).sort(),
  );
  expect(server.requests.filter(({ authorization }) => authorization)).toEqual([]);
});

test("uses the runner's own helm, and its kubectl for kustomize", async () => {
  const { project, server, run } = await slimRunner(
    {},
    {
      helm: `exec ${realProgram('helm')} "$@"`,
      kubectl: `shift && exec ${realProgram('kustomize')} build "$@"`,
    },
  );
  project.replace('shop/overlays/prod/kustomization.yaml', '1.0', '1.1');
  project.commit();
  expect([(await run()).report.findings.length, server.paths()]).toEqual([2, []]);
});

test("a version input beats the runner's own program, even without a tool cache", async () => {
  const { project, run } = await slimRunner(
    { ...helmRelease('3.19.0'), ...kustomizeRelease('5.4.3') },
    { helm: 'exit 9', kustomize: 'exit 9' },
  );
  project.replace('shop/overlays/prod/kustomization.yaml', '1.0', '1.1');
  project.commit();
  const inputs = { 'helm-version': 'v3.19.0', 'kustomize-version': '5.4.3' };
  const { report, log } = await run({ inputs, env: { RUNNER_TOOL_CACHE: '' } });
  expect(report).toMatchObject({ unchecked: [], findings: { length: 2 } });
  expect(log).toContain('helm is kept for this job only');
});

test.each([
  [
    'an archive that was tampered with',
    { [`/${helmArchive(HELM)}`]: archiveOf({ helm: '' }) },
    'does not match its published checksum',
  ],
  [
    'a checksum of another file',
    { [`/${helmArchive(HELM)}.sha256sum`]: `${'0'.repeat(64)}  other\n` },
    'no checksum for',
  ],
  ['a missing release', { [`/${helmArchive(HELM)}.sha256sum`]: undefined }, 'answered 404'],
  [
    'a link in place of the program',
    helmRelease(HELM, { [`${SYSTEM}-${PROCESSOR}/helm`]: { link: 'other' } }),
    'holds no',
  ],
])('%s gives exit status 2, and nothing is kept', async (_, faults, cause) => {
  const { toolCache, run } = await slimRunner({ ...helmRelease(HELM), ...faults });
  expect(await run()).toMatchObject({
    exitCode: 2,
    report: { unchecked: [{ target: 'chart', fatal: true, reason: expect.stringContaining(cause) }] },
  });
  expect(readdirSync(toolCache.root)).toEqual([]);
});

test.each(['latest', '3.19', '^3.19.0', '3.19.0/../x', '3.19.0?x', '3.19.0\n4.0.0'])(
  'the version %j is refused',
  (text) => {
    expect(() => parseVersion('helm', text)).toThrow('"helm-version" must be one exact version');
  },
);

test.each(['helm', 'kustomize'])(
  'the default %s is the one that action.yml names and the tests use',
  (name) => {
    const read = (file) => readFileSync(join(projectRoot, file), 'utf8');
    const { defaultVersion } = PROJECTS[name];
    expect(parse(read('action.yml')).inputs[`${name}-version`].description).toContain(defaultVersion);
    expect(read('scripts/provide-tools.mjs')).toContain(`  ${name}('${defaultVersion}'),`);
  },
);
