import { expect, test } from '@jest/globals';
import { lineInTemplate, TemplateDocument } from '../../src/gotemplate/document.js';

const TEMPLATE = `kind: Service
spec:
  replicas: none
---
metadata:
  name: {{ include "name" . }}
kind: Deployment
spec:
{{- /*
  replicas: in a comment }}
*/}}
  {{- if .Values.a }}
  replicas: 1
  {{- else }}
  selector:
    {{- include "labels" . | nindent 6 }}
  {{- end }}
  containers:
  - name: a
  - image: b
`;

test.each([
  [['spec', 'replicas'], 13],
  [['metadata', 'name'], 6],
  [['spec', 'containers', 0, 'image'], 20],
  [['spec', 'selector', 'app'], 15],
  [['status'], 7],
])('%j is on line %i', (path, line) => {
  expect(lineInTemplate(TEMPLATE, 'Deployment', path)).toBe(line);
});

test('a field takes in what an action prints under it', () => {
  const [document] = TemplateDocument.ofKind(TEMPLATE, 'Deployment');
  const selector = document.find(['spec', 'selector']);
  expect(document.childIndent(selector)).toBe(6);
  expect(document.copyOf(selector, 0)).toEqual(['selector:', '  {{- include "labels" . | nindent 4 }}']);
  expect(document.blocksAt(selector.index)).toMatchObject([[{ source: '.Values.a' }, { keyword: 'else' }]]);
});
