// Finds the Helm releases of each config in a skaffold file, without a profile and with each one.
import { broken } from '../../render/index.js';
import { childOf, parentOf, resolveWithin, type Tree } from '../../repo/index.js';
import {
  lineFinder,
  listAt,
  objectAt,
  objectsAt,
  parsePointer,
  stringAt,
  valueAt,
  withValue,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import { documentsIn, FileScope, textOf, type ToolDocument } from '../declared/index.js';
import type { FileDeployment } from '../deployer.js';
import * as is from '../schema.js';
import { skaffoldDeployments } from './release.js';

const SECTIONS = ['manifests', 'deploy'] as const;
const API_VERSION = /^[ {"']*apiVersion["']?:[ "']*skaffold\//m;

const releases = is.listOf({
  valuesFiles: is.list(is.version),
  overrides: is.mapping,
  setValues: is.mapping,
  setValueTemplates: is.mapping,
  setFiles: is.mapping,
});
const withHelm = is.object({ helm: is.object({ releases }) });
const sections = { manifests: withHelm, deploy: withHelm };
/** The lists and mappings that are read. skaffold refuses a file that has something else in the place of one. */
const SkaffoldConfig = is.schema({
  ...sections,
  profiles: is.listOf({ ...sections, patches: is.list(is.mapping) }),
});

export async function resolveConfigs(tree: Tree, files: readonly string[]): Promise<FileDeployment[]> {
  const deployments: FileDeployment[] = [];
  const all = new Set(files);
  for (const file of all) {
    const scope = new FileScope(tree);
    try {
      const text = await scope.text(file);
      if (!API_VERSION.test(text)) continue;
      for (const [index, document] of documentsIn(text, file).entries()) {
        SkaffoldConfig.parse({ kind: 'file', name: file, body: document.typed });
        for (const required of requiredBy(tree, file, document.typed)) all.add(required);
        deployments.push(...(await configDeployments(scope, file, index, document)));
      }
    } catch (error) {
      scope.mayRead(childOf(parentOf(file), '**/*.{yaml,yml}'));
      deployments.push(scope.unresolved(error, { root: file, cluster: '', place: { file } }, []));
    }
  }
  return deployments;
}

/** The local files under `requires`. Each is resolved by itself, with all its profiles. */
function requiredBy(tree: Tree, file: string, config: JsonObject): string[] {
  return objectsAt(config, 'requires')
    .flatMap(({ path }) => (typeof path === 'string' ? (resolveWithin(parentOf(file), path) ?? []) : []))
    .map((path) => (tree.has(path) ? path : childOf(path, 'skaffold.yaml')))
    .filter((path) => tree.has(path));
}

async function configDeployments(
  scope: FileScope,
  file: string,
  document: number,
  { typed, asWritten }: ToolDocument,
): Promise<FileDeployment[]> {
  const lineAt = lineFinder(await scope.text(file));
  const deployments: FileDeployment[] = [];
  const profiles = listAt(typed, 'profiles').flatMap((profile, index) =>
    altersReleases(profile) ? [['profiles', index]] : [],
  );
  for (const at of [undefined, ...profiles]) {
    const profile = at && objectAt(typed, ...at);
    const cluster = textOf(profile?.name);
    try {
      const [config, texts] = at ? [withProfile(typed, at), withProfile(asWritten, at)] : [typed, asWritten];
      // With both sections, the Helm deployer takes the releases and flags of `manifests` in place of its own.
      const section = objectAt(config, 'manifests', 'helm') ? 'manifests' : 'deploy';
      const own = [section, 'helm', 'releases'];
      const list = at && objectAt(profile, section, 'helm') ? [...at, ...own] : own;
      for (const [index, spec] of objectsAt(config, ...own).entries()) {
        // A patch may have added the release, or moved it.
        const position = listAt(typed, ...list).findIndex(
          (written, other) =>
            stringAt(written, 'name') === spec.name && (other === index || profile?.patches !== undefined),
        );
        const path = position < 0 ? undefined : [...list, position];
        const release = {
          spec: { ...spec, version: valueAt(texts, [...own, index, 'version']) },
          helm: objectAt(config, section, 'helm') ?? {},
          // Without a Helm deployer, skaffold renders the chart and kubectl applies it.
          isInstalledByHelm: objectAt(config, 'deploy', 'helm') !== undefined,
          written: path && { file, document, path },
          place: { file, line: lineAt(document, path ?? at ?? list) },
        };
        deployments.push(...(await skaffoldDeployments(scope.inner(), release, cluster)));
      }
    } catch (error) {
      const place = { file, line: lineAt(document, at ?? []) };
      deployments.push(scope.unresolved(error, { root: file, cluster, place }, []));
    }
  }
  return deployments;
}

/** A profile that changes only how images are built deploys what the config does without it. */
function altersReleases(profile: Json): boolean {
  return (
    SECTIONS.some((section) => objectAt(profile, section, 'helm')) ||
    objectsAt(profile, 'patches').some(({ path }) => isAboutHelm(parsePointer(textOf(path))))
  );
}

function isAboutHelm([section, field = 'helm']: Path): boolean {
  return SECTIONS.some((name) => name === section) && field === 'helm';
}

/** A profile's `helm` replaces the config's whole, and then its patches apply. */
function withProfile(config: JsonObject, at: Path): Json {
  let result: Json = config;
  for (const section of SECTIONS) {
    const helm = objectAt(config, ...at, section, 'helm');
    if (helm) result = withValue(result, [section, 'helm'], helm) ?? null;
  }
  return objectsAt(config, ...at, 'patches').reduce<Json>(patched, result);
}

/** One operation of a JSON patch. skaffold's default is `replace`. */
function patched(config: Json, { op = 'replace', path, from, value = null }: JsonObject): Json {
  const [target, source] = [parsePointer(textOf(path)), parsePointer(textOf(from))];
  if (!isAboutHelm(target) || op === 'test') return config;
  const moved = op === 'copy' || op === 'move' ? valueAt(config, source) : value;
  const start = op === 'move' ? (withValue(config, source, undefined) ?? null) : config;
  const [parent, step] = [valueAt(start, target.slice(0, -1)), target.at(-1)];
  const isChange = op === 'replace' || op === 'remove';
  if (
    moved === undefined ||
    (isChange && valueAt(start, target) === undefined) ||
    (parent === undefined && target.some((each) => typeof each === 'number'))
  )
    throw broken(`a patch of its profile names ${textOf(path)}, which does not exist. Correct the path.`);
  if (isChange || !Array.isArray(parent))
    return withValue(start, target, op === 'remove' ? undefined : moved) ?? null;
  const items = parent.toSpliced(typeof step === 'number' ? step : parent.length, 0, moved);
  return withValue(start, target.slice(0, -1), items) ?? null;
}
