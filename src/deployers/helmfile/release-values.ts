// A release's values, in helmfile's order, and its kustomize patches.
import { unknownValue } from '../../kubernetes/index.js';
import {
  broken,
  mergeValues,
  parseSetKey,
  unsupported,
  whyFiltered,
  withValueAt,
  type ValuesLayer,
  type ValuesPlace,
} from '../../render/index.js';
import { parentOf, resolveWithin } from '../../repo/index.js';
import {
  isObject,
  listAt,
  objectAt,
  objectsAt,
  stringsAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import {
  asWrittenForHelm,
  helmValuesIn,
  missingFile,
  pathInRepository,
  requireQuoted,
  textOf,
} from '../declared/index.js';
import { ciphertextsIn, withoutCiphertext, type Ciphertexts } from '../secrets.js';
import { helmFlags, setLayerOf } from './helm-args.js';
import { filesOfEntry } from './missing-files.js';
import { holdsReference, READS_FILES, renderHelmfileText, withoutReferences } from './template.js';
import type { HelmfileRelease } from './types.js';

const PATCH_FIELDS = ['strategicMergePatches', 'jsonPatches', 'transformers'];

/** Notes all the files that a release names, before one of them can fail and hide the others. */
export async function noteFiles({ spec, context: { scope, folder } }: HelmfileRelease): Promise<void> {
  const references = [
    ...['valuesTemplate', 'values', 'secrets', ...PATCH_FIELDS].flatMap((field) => stringsAt(spec, field)),
    ...['setTemplate', 'set'].flatMap((field) => objectsAt(spec, field).map(({ file }) => textOf(file))),
  ];
  const chart = resolveWithin(folder, textOf(spec.chart));
  if (chart !== undefined && spec.chart) scope.mayRead(chart);
  for (const path of references
    .filter(Boolean)
    .flatMap((reference) => resolveWithin(folder, reference) ?? [])) {
    for (const file of scope.matches(path).filter((name) => name.endsWith('.gotmpl')))
      if (READS_FILES.test(await scope.text(file))) scope.mayRead(parentOf(file));
  }
}

/** The layers come weakest first, and the places strongest first. */
export async function releaseValues(
  release: HelmfileRelease,
): Promise<{ layers: ValuesLayer[]; places: ValuesPlace[]; ciphertexts: Ciphertexts }> {
  const { spec, entry, context } = release;
  const { written } = entry;
  const inEntry = (path: readonly (string | number)[], form?: ValuesPlace['form']): ValuesPlace[] =>
    written ? [{ ...written.at, path: [...written.at.path, ...path], form }] : [];
  // What a release inherits comes before its own values, so the two lists agree at their ends.
  const ownMappings = listAt(written?.spec, 'values').flatMap((item, index) => (isObject(item) ? index : []));
  const layers: ValuesLayer[] = [];
  const places: ValuesPlace[] = [];
  const entries = [...listAt(spec, 'valuesTemplate'), ...listAt(spec, 'values')];
  for (const item of entries.toReversed()) {
    if (isObject(item)) {
      layers.unshift({ values: asWrittenForHelm(withStandIns(release, item)) });
      const index = ownMappings.pop();
      if (index !== undefined) places.push(...inEntry(['values', index]));
      continue;
    }
    for (const file of filesNamed(release, item).toReversed()) {
      const text = await context.scope.text(file);
      const isTemplate = file.endsWith('.gotmpl');
      layers.unshift(
        isTemplate || holdsReference(text)
          ? { values: mergedDocuments(await valuesDocuments(release, file)) }
          : { file },
      );
      places.push({ file, document: 0, path: [], isTemplate });
    }
  }
  const ciphertexts: Ciphertexts = {};
  for (const item of listAt(spec, 'secrets')) {
    // Secrets are often checked out from elsewhere. A missing file is taken to hold only credentials.
    const documents = isObject(item) ? [item] : [];
    for (const file of isObject(item) ? [] : filesNamed(release, item, 'Info')) {
      // The render leaves out what git-crypt keeps, and says so.
      if (whyFiltered(await context.scope.text(file))) layers.push({ file });
      else documents.push(await secretsIn(release, file));
    }
    layers.push(...documents.map((values) => ({ values: withoutCiphertext(values) })));
    for (const values of documents) Object.assign(ciphertexts, ciphertextsIn(values));
  }
  const all = [...flagLayers(release, 'syncArgs'), ...layers, ...(await setLayers(release))];
  requireQuoted(all);
  return {
    layers: all,
    ciphertexts,
    places: [...inEntry(['set'], 'set-list'), ...places, ...inEntry(['values'], 'layers')],
  };
}

/** What helmfile does to a chart's output with kustomize. */
export async function releasePatches(release: HelmfileRelease): Promise<JsonObject[]> {
  const merges = await patchesUnder(release, 'strategicMergePatches');
  const operations = await patchesUnder(release, 'jsonPatches');
  const transformers = await patchesUnder(release, 'transformers');
  const patches = [
    ...merges.map((patch) => ({ patch: JSON.stringify(patch) })),
    ...operations.map(({ target, patch }) => {
      if (patch === undefined)
        throw unsupported('one of its jsonPatches has no "patch". Write the operations there.');
      return { target, patch: JSON.stringify(patch) };
    }),
  ];
  return [
    ...(patches.length > 0 ? [{ patches }] : []),
    ...(transformers.length > 0 ? [{ transformers: transformers.map((each) => JSON.stringify(each)) }] : []),
  ];
}

/** Each entry is a patch, or names a file of them. */
async function patchesUnder(release: HelmfileRelease, field: string): Promise<JsonObject[]> {
  const patches: JsonObject[] = [];
  for (const item of listAt(release.spec, field)) {
    if (isObject(item)) patches.push(item);
    else
      for (const file of filesNamed(release, item)) patches.push(...(await valuesDocuments(release, file)));
  }
  return patches.filter((patch) => Object.keys(patch).length > 0);
}

function filesNamed(
  { spec, helmfile, context }: HelmfileRelease,
  item: Json,
  missingFileHandler?: string,
): string[] {
  if (typeof item !== 'string')
    throw broken('an entry of its values is neither a path nor a mapping. Correct it.');
  const path = pathInRepository(context.folder, textOf(spec.valuesPathPrefix) + item);
  const files = filesOfEntry(
    context.scope,
    helmfile.run,
    path,
    missingFileHandler ?? spec.missingFileHandler ?? helmfile.spec.missingFileHandler,
  );
  if (files.length > 1)
    throw broken(`${path} matches several files, which helmfile refuses in a release. List each of them.`);
  return files;
}

async function valuesDocuments(release: HelmfileRelease, file: string): Promise<JsonObject[]> {
  const { context } = release;
  const written = await context.scope.text(file);
  const text = file.endsWith('.gotmpl')
    ? await renderHelmfileText({ ...context, folder: parentOf(file) }, written, { file })
    : written;
  return helmValuesIn(text, file, text !== written).map((values) => withStandIns(release, values));
}

async function secretsIn(release: HelmfileRelease, file: string): Promise<JsonObject> {
  const text = await release.context.scope.text(file);
  if (text.includes('\0') || /^\{\s*"data":\s*"ENC\[/.test(text))
    throw unsupported(
      'this is encrypted whole. Encrypt it as YAML with SOPS, which keeps the keys readable.',
      { file },
    );
  return mergedDocuments(helmValuesIn(text, file, false));
}

function mergedDocuments(documents: readonly JsonObject[]): JsonObject {
  return documents.reduce(mergeValues, {});
}

function withStandIns({ context: { scope, folder } }: HelmfileRelease, values: JsonObject): JsonObject {
  return objectAt(withoutReferences(scope, folder, values)) ?? {};
}

/** What `helmDefaults` adds to every release's values. */
function flagLayers(
  { helmfile, context: { scope, folder } }: HelmfileRelease,
  field: 'args' | 'syncArgs',
): ValuesLayer[] {
  const flags = helmFlags(helmfile.spec, field);
  const layers: ValuesLayer[] = [];
  for (const flag of flags) {
    const layer = setLayerOf(flag);
    if (layer) layers.push(layer);
    else if (flag.name === '--values' || flag.name === '-f') {
      const files = flag.value.split(',').map((path) => pathInRepository(folder, path));
      for (const file of files) if (!scope.use(file)) throw missingFile(file);
      layers.push(...files.map((file) => ({ file })));
    } else if (/^--(?:set-file|post-renderer|version|namespace|no-hooks)$|^-[fn]/.test(flag.name))
      throw unsupported(
        `"${field}" of helmDefaults has a Helm flag that rwo-guard does not follow, such as --set-file. Use the release's own field for it.`,
      );
  }
  return layers;
}

/** Helm applies `--set-file` after `--set` and `--set-string`, wherever it stands. */
async function setLayers(release: HelmfileRelease): Promise<ValuesLayer[]> {
  const { spec } = release;
  const plain = [...objectsAt(spec, 'setTemplate'), ...objectsAt(spec, 'set')];
  const strings = objectsAt(spec, 'setString');
  const layers: ValuesLayer[] = [];
  for (const item of plain) layers.push(...(await setLayer(release, item)));
  for (const item of strings) layers.push(...(await setLayer(release, item, 'string')));
  // The value of each entry of `env` is the name of a variable.
  for (const { name, value } of objectsAt(spec, 'env'))
    layers.push(...(await setLayer(release, { name, value: unknownValue(textOf(value)) })));
  const fromFiles = [...plain, ...strings].filter(({ value, file }) => !textOf(value) && textOf(file));
  const isBeaten = (layer: ValuesLayer): boolean =>
    'set' in layer && fromFiles.some(({ name }) => layer.set.startsWith(`${textOf(name)}=`));
  return [...layers, ...flagLayers(release, 'args')].filter((layer) => !isBeaten(layer));
}

async function setLayer(release: HelmfileRelease, item: JsonObject, as?: 'string'): Promise<ValuesLayer[]> {
  const { scope, folder } = release.context;
  const { name, value, file, values } = withStandIns(release, item);
  const escape = (text: Json | undefined): string => textOf(text).replace(/[{},]/g, '\\$&');
  if (textOf(value)) return [{ set: `${escape(name)}=${escape(value)}`, as }];
  if (textOf(file)) {
    const content = await scope.text(pathInRepository(folder, textOf(file)));
    return [{ values: withValueAt({}, parseSetKey(textOf(name)), content) }];
  }
  return listAt(values).length > 0
    ? [{ set: `${escape(name)}={${listAt(values).map(escape).join(',')}}`, as }]
    : [];
}
