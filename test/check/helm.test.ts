import { describe, expect, test } from '@jest/globals';
import { delimiter, join } from 'node:path';
import { projectRoot } from '../support/bundle.js';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { brief, chart } from '../support/samples.js';

const LOOKUP_SECRET = `{{- $old := lookup "v1" "Secret" .Release.Namespace "site" }}
apiVersion: v1
kind: Secret
metadata:
  name: site
data:
  key: {{ if $old }}{{ $old.data.key }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
`;

function annotated(annotation, files = {}) {
  const folder = repository({ ...chart('shop', { values: 'note: a\n' }), ...files });
  folder.replace(
    'shop/templates/web.yaml',
    '      labels:',
    `      annotations:\n        ${annotation}\n      labels:`,
  );
  folder.commit();
  folder.replace('shop/values.yaml', 'note: a', 'note: b');
  return folder;
}

describe.each([
  ['the Helm on PATH', process.env.PATH],
  ['Helm 3', join(projectRoot, '.tools/helm3/bin') + delimiter + process.env.PATH],
])('with %s', (_, PATH) => {
  const check = (folder) => report(folder, ['check', '--base', 'HEAD'], { env: { PATH } });

  test('a steady template does not roll for an unrelated value', async () => {
    expect(brief(await check(annotated('steady: "now"')))).toEqual(['notice rollout-deadlock shop']);
  });

  test.each(['randAlphaNum 8', 'now | date "2006-01-02"', '(genCA "x" 1).Cert | sha256sum'])(
    '%s rolls on every deploy',
    async (call) => {
      const { findings } = await check(annotated(`roll: {{ ${call} | quote }}`));
      expect(findings).toMatchObject([
        {
          severity: 'error',
          message: expect.stringContaining('every'),
          location: { file: 'shop/values.yaml', line: 4 },
        },
      ]);
    },
  );

  test('a checksum that is random only without a cluster is a warning', async () => {
    const folder = annotated(
      'checksum/secret: {{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum }}',
      { 'shop/templates/secret.yaml': LOOKUP_SECRET },
    );
    expect(brief(await check(folder))).toEqual(['warning rollout-deadlock shop']);
  });

  test('a random template is left alone when the change is to another release', async () => {
    const folder = annotated('roll: {{ randAlphaNum 8 | quote }}', { 'shop/values-prod.yaml': 'a: 1\n' });
    folder.git('checkout', '.');
    folder.write({ 'shop/values-prod.yaml': 'a: 2\n', 'shop/README.md': 'Words.\n' });
    expect(brief(await check(folder))).toEqual(['error rollout-deadlock shop[values-prod.yaml]']);
  });
});

test('a chart that reads its own files gets them, and its defaults', async () => {
  const folder = annotated('checksum: {{ .Files.Get "site.conf" | sha256sum }}', {
    'shop/site.conf': 'a\n',
    'shop/README.md': 'Words.\n',
  });
  folder.git('checkout', '.');
  folder.write({ 'shop/site.conf': 'b\n' });
  const result = await report(folder, ['check', '--base', 'HEAD']);
  expect(result).toMatchObject({
    unchecked: [],
    findings: [{ severity: 'error', location: { file: 'shop/site.conf', line: 1 } }],
  });
});
