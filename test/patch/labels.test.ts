import { describe, expect, test } from '@jest/globals';
import { readDocuments } from '../../src/yaml/read.js';
import { claim, deployment, job, object, statefulSet } from '../rules/support/objects.js';
import { scratchFolder } from '../support/repository.js';
import { toYaml } from '../support/yaml.js';
import { applyFix, documents } from './support.js';

const TEAM = { team: 'shop' };
const PART = { part: 'store' };
const STATELESS = [
  deployment({ claims: [] }),
  deployment({ name: 'worker', claims: [] }),
  object('v1', 'Service', 'web', { spec: { selector: { app: 'web' } } }),
];

function app(settings, objects = STATELESS) {
  return {
    'app/kustomization.yaml': toYaml({ resources: ['app.yaml'], ...settings }),
    'app/app.yaml': documents(...objects.map((each) => toYaml(each))),
  };
}

/** The label settings after the patch, which `applyFix` requires to end every finding. */
async function patched(before, after, objects) {
  const { folder, findings, files } = await applyFix(app(after, objects), {
    base: scratchFolder(app(before, objects)),
  });
  expect(files).toEqual(['app/kustomization.yaml']);
  expect(findings.map(({ fixes }) => fixes.length)).toEqual(findings.map(() => 1));
  const [{ commonLabels, labels }] = readDocuments(folder.read('app/kustomization.yaml'));
  return { commonLabels, labels };
}

describe('a new label is kept out of selectors', () => {
  const plain = { pairs: TEAM };
  test.each([
    ['commonLabels', {}, { commonLabels: TEAM }, { labels: [plain] }],
    [
      'one more of commonLabels',
      { commonLabels: PART },
      { commonLabels: { ...PART, ...TEAM } },
      { commonLabels: PART, labels: [plain] },
    ],
    ['includeSelectors', {}, { labels: [{ pairs: TEAM, includeSelectors: true }] }, { labels: [plain] }],
    [
      'one more under includeSelectors',
      { labels: [{ pairs: PART, includeSelectors: true }] },
      { labels: [{ pairs: { ...PART, ...TEAM }, includeSelectors: true }] },
      { labels: [{ pairs: PART, includeSelectors: true }, plain] },
    ],
  ])('%s', async (_, before, after, expected) => {
    expect(await patched(before, after)).toEqual(expected);
  });

  test.each([
    ['a Job', job({ claims: [] })],
    ['a claim template', statefulSet({ claims: [], volumeClaimTemplates: [claim()] })],
  ])('beside %s', async (_, other) => {
    expect(await patched({}, { commonLabels: TEAM }, [...STATELESS, other])).toEqual({
      labels: [{ pairs: TEAM }],
    });
  });

  test("an Argo CD Application's commonLabels", async () => {
    const files = (kustomize) => ({
      ...app({}),
      'argo/shop.yaml': toYaml(
        object('argoproj.io/v1alpha1', 'Application', 'shop', {
          spec: {
            source: { repoURL: 'https://git.example.invalid/shop.git', path: 'app', kustomize },
            destination: { server: 'https://kubernetes.default.svc', namespace: 'shop' },
          },
        }),
      ),
    });
    const { folder } = await applyFix(files({ commonLabels: TEAM }), {
      base: scratchFolder(files({})),
      apply: undefined,
    });
    expect(readDocuments(folder.read('argo/shop.yaml'))[0].spec.source.kustomize).toEqual({
      commonLabels: TEAM,
      labelWithoutSelector: true,
    });
  });
});

test('a move from commonLabels to labels keeps the selectors', async () => {
  expect(await patched({ commonLabels: TEAM }, { labels: [{ pairs: TEAM }] })).toEqual({
    labels: [{ pairs: TEAM, includeSelectors: true }],
  });
});
