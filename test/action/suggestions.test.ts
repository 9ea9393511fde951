import { expect, test } from '@jest/globals';
import { cli } from '../support/cli.js';
import { fixtureFiles, hosted } from '../support/github-runner.js';

const PROD = 'apps/shop/overlays/prod/kustomization.yaml';
const VALUES = 'charts/indexers/values.yaml';

async function commitSuggestionsAndRun(project) {
  expect((await project.run()).exitCode).toBe(1);
  for (const { id } of project.github.threads) project.github.commitSuggestion(id);
  expect(await project.run()).toMatchObject({
    exitCode: 0,
    commands: [],
    report: { unchecked: [] },
  });
  expect(project.github.threads).toMatchObject([{ body: expect.stringContaining('**Fixed**') }]);
}

test('the suggestion beside a changed newTag fixes it, though the base branch has shifted the lines', async () => {
  const project = await hosted('overlays');
  project.push('2-bump-prod');
  project.onMain(() =>
    project.write({ [PROD]: `# Production.\n# Ask before you edit.\n\n${project.read(PROD)}` }),
  );
  await commitSuggestionsAndRun(project);
  expect(project.github.threads).toMatchObject([{ path: PROD, line: 8 }]);
});

test('the suggestion beside a changed tag in a values file fixes every workload', async () => {
  const project = await hosted(fixtureFiles('ranged-chart'));
  const strategy = '  {{- with $.Values.strategy }}\n  strategy: {{ toJson . }}\n  {{- end }}\n';
  project.onMain(() =>
    project.replace(
      'charts/indexers/templates/deployments.yaml',
      '  selector:',
      () => `${strategy}  selector:`,
    ),
  );
  project.replace(VALUES, '2.3.0', '2.4.0');
  project.commit();
  await commitSuggestionsAndRun(project);
});

test.each([
  ['plain', '1-bump-image'],
  ['ranged-chart', '1-bump-tag'],
  ['cluster-dump', '1-restart'],
])('patch-file applies to the branch of %s and fixes it', async (fixture, change) => {
  const project = await hosted(fixture);
  project.push(change);
  const { outputs } = await project.run();
  project.git('apply', outputs['patch-file']);
  project.commit();
  expect(await project.run()).toMatchObject({ exitCode: 0, commands: [] });
});

test("the command in a comment fixes the pull request, and leaves others' workloads alone", async () => {
  const project = await hosted({ ...fixtureFiles('plain'), ...fixtureFiles('overlays') });
  project.replace('k8s/deployment.yaml', '1.0', '1.1');
  project.commit();
  project.onMain(() => project.replace(PROD, '1.0', '1.1'));
  await project.run();
  project.git('update-ref', 'refs/remotes/origin/main', 'main');
  const [, command] = /run `rwo-guard (fix .*?)`/.exec(project.github.comments[0].body);
  await cli(project, command.split(' '));
  expect(project.git('diff', '--name-only')).toBe('k8s/deployment.yaml');
  project.commit();
  expect(await project.run()).toMatchObject({ exitCode: 0, commands: [] });
});
