import ignore from 'ignore';
import { kustomizationFile } from '../../render/index.js';
import { ancestorsOf, childOf, isWithin, relativeTo } from '../../repo/index.js';
import type { Scope } from '../deployer.js';

/** The YAML files that Flux leaves out of a source unless the source has rules of its own. */
const LEFT_OUT = [
  '.github/',
  '.circleci/',
  '.travis.yml',
  '.gitlab-ci.yml',
  'appveyor.yml',
  '.drone.yml',
  'cloudbuild.yaml',
  'codeship-services.yml',
  'codeship-steps.yml',
  '.goreleaser.yml',
  '.sops.yaml',
  '.flux.yaml',
];

/** What Flux takes from a folder with no kustomization: YAML files, and whole any folder that has one. */
export async function generatedResources(
  scope: Scope,
  folder: string,
  sourceRules: string | undefined,
): Promise<{ files: string[]; folders: string[] }> {
  const isIgnored = await ignoreTest(scope, folder, sourceRules);
  const files: string[] = [];
  const folders = new Set<string>();
  for (const file of scope.tree.list(folder)) {
    if (!/\.ya?ml$|\/Kustomization$/.test(file) || isIgnored(file)) continue;
    const outermost = ancestorsOf(file).findLast(
      (parent) => isWithin(parent, folder) && kustomizationFile(scope.tree, parent) !== undefined,
    );
    if (outermost === undefined) files.push(file);
    else folders.add(outermost);
  }
  return { files, folders: [...folders] };
}

async function ignoreTest(
  scope: Scope,
  folder: string,
  sourceRules: string | undefined,
): Promise<(file: string) => boolean> {
  const { tree } = scope;
  const ruleFiles = [
    ...ancestorsOf(folder)
      .reverse()
      .map((parent) => childOf(parent, '.sourceignore')),
    ...tree.list(folder).filter((file) => /(^|\/)\.sourceignore$/.test(file)),
  ].filter((file) => tree.has(file));
  const layers: [home: string, rules: string | string[]][] = [
    ['.', sourceRules === undefined ? LEFT_OUT : []],
  ];
  for (const file of ruleFiles) {
    scope.use(file);
    layers.push([ancestorsOf(file)[0] ?? '.', await tree.readText(file)]);
  }
  layers.push(['.', sourceRules ?? '']);
  const matchers = layers.map(([home, rules]) => ({
    home,
    matcher: ignore({ ignorecase: false, allowRelativePaths: true }).add(rules),
  }));
  // As in git, the last rule that speaks of a file decides.
  return (file) =>
    matchers
      .filter(({ home }) => isWithin(file, home))
      .map(({ home, matcher }) => matcher.test(relativeTo(home, file)))
      .findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
