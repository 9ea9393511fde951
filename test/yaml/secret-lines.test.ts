import { expect, test } from '@jest/globals';
import { isSecretAt } from '../../src/yaml/secret-lines.js';
import { maskLine } from '../../src/yaml/secrets.js';
import { splitLines } from '../../src/yaml/text.js';
import { readDocuments } from '../../src/yaml/read.js';
import { cli } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { claim, deployment } from '../support/samples.js';

const secretLinesIn = (text) => splitLines(text).filter((_, index, lines) => isSecretAt(lines, index));

test.each([
  '{"env":[{"name":"DB","value":"hunter2"}]}',
  '{"pass\\u0077ord":"hunter2"}',
  '{"password"\n:\n"hunter2"}',
  '{"kind":"List","items":[{"data":{"db":"hunter2"},"kind":"Secret"}]}',
  '{"stringData":{"db":"hunter2"}}',
  '{"args":["--password","hunter2"]}',
  '{"note":"{\\"token\\":\\"hunter2\\"}"}',
  '{"config":"a: 1\\npassword: hunter2"}',
  '{"command":["sh","-c","run --password=hunter2"]}',
  '{"args":["run --db-password hunter2 --fast"]}',
  '{"args":["curl -H \'Authorization: Bearer hunter2\'"]}',
  '{"connection":"Host=db;Pwd=hunter2"}',
  '{"db":{"pwd":"hunter2"}}',
  '{"password":{"admin":"hunter2"}}',
  'script: |\n  cd /\n  env PGPASSWORD=hunter2 psql\n',
  'env: {DB: hunter2}',
  'passwords: [hunter2]',
  'password:\n  hunter2\n',
  'password: >\n  one\n  hunter2\n',
  'shared: &a hunter2\npassword: *a\n',
  'a: 1\n---\nkind: Secret\ndata:\n  db: hunter2\n---\nb: 2\n',
  'password: hunter2\n{{- if .Values.a }}\n',
])('the secret in %j is found', (text) => {
  expect(secretLinesIn(text).join('')).toContain('hunter2');
});

test.each([
  deployment(),
  JSON.stringify(readDocuments(deployment())[0]),
  'kind: ConfigMap\ndata:\n  db: shop\n',
  'authentik:\n  server:\n    priority: high\n',
  'args: ["run --password $PASSWORD --password-stdin"]\n',
  'imagePullSecrets: [{name: registry}]\n',
  'patch: |\n  kind: Deployment\n  spec:\n    replicas: 1\n',
])('%j holds none', (text) => {
  expect(secretLinesIn(text)).toEqual([]);
});

test('a secret marks no line but its own', () => {
  expect(secretLinesIn('a: 1\npassword: |\n  hunter2\nb: 2\n')).toEqual(['password: |\n', '  hunter2\n']);
});

test('a public key does not show the rest of its line', () => {
  expect(maskLine('  "image": "shop:1.1", "db":"hunter2",')).toBe('  "image": …');
});

test.each(['text', 'json', 'markdown', 'sarif'])(
  'a password in minified JSON is not printed as %s',
  async (format) => {
    const container = '          args: [--password, hunter2]\n';
    const minified = (image) => JSON.stringify(readDocuments(deployment({ image, container }))[0]);
    const folder = repository({ 'k/claim.yaml': claim(), 'k/web.json': minified('shop:1.0') });
    folder.write({ 'k/web.json': minified('shop:1.1') });
    const { exitCode, stdout } = await cli(folder, ['check', '--format', format]);
    expect([exitCode, stdout.includes('hunter2')]).toEqual([1, false]);
  },
);
