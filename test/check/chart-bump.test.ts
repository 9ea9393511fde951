// What a reviewer reads when a new version of a chart deletes a claim in two clusters.
import { expect, test } from '@jest/globals';
import { planReview, planSummary } from '../../src/review/index.js';
import { bootstrap, OWN_URL, remoteRelease, yaml } from '../deployers/objects.js';
import { COMMENT_OPTIONS, wordsShown } from '../report/samples.js';
import { chart } from '../rules/support/apps.js';
import { loopbackServer, repositoryFiles, serving } from '../support/chart-servers.js';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';

const TEMPLATE = chart()['charts/shop/templates/app.yaml'];
const CLUSTERS = ['staging', 'prod'];
const fileOf = (cluster) => `clusters/${cluster}/wiki.yaml`;

const wiki = (version, template) => ({
  'Chart.yaml': `apiVersion: v2\nname: wiki\nversion: ${version}\n`,
  'values.yaml': yaml({ persistence: { existingClaim: '', annotations: {} } }),
  'templates/app.yaml': template.replaceAll('.Values.fullnameOverride | default ', ''),
});

const NEW_TEMPLATES = {
  'renames the claim': TEMPLATE,
  'falls back to an emptyDir': TEMPLATE.replace(
    'if not .Values.persistence.existingClaim',
    'if .Values.storage',
  ).replace(
    /persistentVolumeClaim:\n.*/,
    '{{- with .Values.persistence.existingClaim }}\n          persistentVolumeClaim: { claimName: {{ . }} }\n{{- else }}\n          emptyDir: {}\n{{- end }}',
  ),
};

async function bumped(template) {
  const versions = {
    '1.0.0': wiki('1.0.0', TEMPLATE.replaceAll('-data', '')),
    '2.0.0': wiki('2.0.0', template),
  };
  const server = await loopbackServer(serving(repositoryFiles(versions)));
  const files = CLUSTERS.map((cluster) => ({
    ...bootstrap(`clusters/${cluster}`, { prune: true }),
    [fileOf(cluster)]: yaml(...remoteRelease(server.url, '1.0.0')),
  }));
  const folder = repository(Object.assign({}, ...files));
  folder.git('remote', 'add', 'origin', OWN_URL);
  for (const cluster of CLUSTERS) folder.replace(fileOf(cluster), '1.0.0', '2.0.0');
  folder.commit();
  return folder;
}

test.each(Object.keys(NEW_TEMPLATES))(
  'a version that %s gets one short comment, whose steps pass',
  async (name) => {
    const folder = await bumped(NEW_TEMPLATES[name]);
    const check = () => report(folder, ['check', '--base', 'main', '--fail-on', 'warning']);
    const result = await check();
    expect(result.findings.map(({ location }) => location.file)).toEqual([fileOf('prod'), fileOf('staging')]);
    const commentable = new Map(CLUSTERS.map((cluster) => [fileOf(cluster), [{ start: 1, end: Infinity }]]));
    const { create } = planReview(result, { head: '', commentable, comments: [] }, COMMENT_OPTIONS);
    const comments = [planSummary(result, [], COMMENT_OPTIONS).create, ...create.map(({ body }) => body)];
    expect(comments).toHaveLength(2);
    for (const comment of comments) {
      expect(wordsShown(comment)).toBeLessThanOrEqual(80);
      expect(comment.split('<details>')[0]).toMatch(
        /`wiki` 1\.0\.0 → 2\.0\.0 deletes claim `wiki` in `prod` and `staging`[^]*\n1\. Merge this protection[^]*\n2\. Then .*`persistence\.existingClaim: wiki`/,
      );
      expect(comment.match(/Merge this protection|```diff/g)).toHaveLength(2);
    }

    folder.git('checkout', '-q', '-b', 'protection', 'main');
    folder.write({
      '.git/first.diff': /```diff\n([^]*?)^ *```/m.exec(comments[1])[1].replace(/^ {3}/gm, ''),
    });
    folder.git('apply', '.git/first.diff');
    folder.commit();
    expect(await check()).toMatchObject({ exitCode: 0, findings: [] });

    folder.git('branch', '-f', 'main');
    for (const cluster of CLUSTERS) {
      folder.replace(fileOf(cluster), '1.0.0', '2.0.0');
      folder.replace(fileOf(cluster), /( +)persistence:\n/, '$&$1  existingClaim: wiki\n');
    }
    expect(await check()).toMatchObject({ exitCode: 0, findings: [], unchecked: [] });
  },
);

test('a version is not blamed for a claim that the same change may drop through its values', async () => {
  const folder = await bumped(TEMPLATE.replaceAll('-data', ''));
  folder.replace(fileOf('prod'), /( +)chart:\n/, '$1values: { persistence: { existingClaim: other } }\n$&');
  const { findings } = await report(folder, ['check', '--base', 'main']);
  expect(findings[0].rule).toBe('claim-deleted');
  expect(findings[0].parts.headline).not.toContain('2.0.0');
});
