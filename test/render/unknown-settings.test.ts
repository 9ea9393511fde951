import { expect, test } from '@jest/globals';
import { checkFiles, replacing } from '../support/in-process.js';
import { chart, claim } from '../support/samples.js';

const shop = {
  ...chart('chart', {
    values:
      'recreate: false\nmode: rolling\ncount: 1\nlevel: info\ningress: {enabled: false}\npassword: ""\n',
    spec: `  replicas: {{ int .Values.count }}
{{- if or .Values.recreate (ne .Values.mode "rolling") }}
  strategy: {type: Recreate}
{{- end }}
`,
  }),
  'chart/templates/cache.yaml': `{{- if (.Values.cache).enabled }}\n${claim({ name: 'cache' })}{{- end }}\n`,
  'chart/templates/ingress.yaml':
    '{{- if .Values.ingress.enabled }}\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web}}\n{{- end }}\n',
};

/** Files in which an image bump is deployed, with a value that cannot be read under `key`. */
const DEPLOYERS = {
  helmfile: (key) => [
    'helmfile.yaml.gotmpl',
    `releases:\n  - name: web\n    chart: ./chart\n    values:\n      - image: {tag: v1}\n      - ${key.replace('.', ':\n          ')}: {{ requiredEnv "A" }}\n`,
  ],
  Terraform: (key) => [
    'main.tf',
    `resource "helm_release" "web" {\n  name = "web"\n  chart = "./chart"\n  set = [{ name = "image.tag", value = "v1" }, { name = "${key}", value = var.a }]\n}\n`,
  ],
};

const CASES = [
  ['recreate', [], true],
  ['mode', [], true],
  ['count', [], true],
  ['level', ['error'], false],
  ['cache.enabled', ['warning'], true],
  ['ingress.enabled', ['error'], false],
  ['password', ['error'], false],
];

test.each(Object.keys(DEPLOYERS).flatMap((tool) => CASES.map((row) => [tool, ...row])))(
  'in %s, an image bump beside an unknown %s gives %j, and is listed: %s',
  async (tool, key, severities, isListed) => {
    const [file, text] = DEPLOYERS[tool](key);
    const files = { ...shop, [file]: text };
    const { findings, unchecked } = await checkFiles(files, replacing(files, file, 'v1', 'v2'));
    expect(findings.map(({ severity }) => severity)).toEqual(severities);
    expect(unchecked.map(({ reason, fatal }) => [reason.includes(`${key} cannot be read`), fatal])).toEqual(
      isListed ? [[true, false]] : [],
    );
  },
);
