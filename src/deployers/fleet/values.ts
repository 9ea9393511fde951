// A bundle's Helm values. Fleet fills `${ }` from each cluster, so those become stand-ins.
import {
  mapStrings,
  mappingOf,
  mergeValues,
  type ValuesLayer,
  type ValuesPlace,
} from '../../render/index.js';
import {
  documentsIfValid,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  type JsonObject,
} from '../../yaml/index.js';
import { pathInRepository, standIn, textOf } from '../declared/index.js';
import type { Bundle, BundleOptions } from './options.js';

interface BundleValues {
  readonly layers: ValuesLayer[];
  /** Strongest first. */
  readonly places: ValuesPlace[];
  readonly incomplete?: string;
}

const LABEL = 'global.fleet.clusterLabels.';
const ACTION = /\$\{(?:`([^`]{0,1000})`|[^${}]{0,1000})\}/g;
/** What such a template prints is no single value. */
const STRUCTURE = /\$\{-?\s{0,9}(?:if|range|with)\b|\bto(?:Yaml|Json)\b/;

export function bundleValuesFiles({ folder }: Bundle, { fields }: BundleOptions): string[] {
  return stringsAt(fields, 'helm', 'valuesFiles').map((file) => pathInRepository(folder, `./${file}`));
}

export async function bundleValues(bundle: Bundle, isTemplated: boolean): Promise<BundleValues> {
  const { scope, file, options } = bundle;
  const fill = (text: string): string => {
    if (text.startsWith(LABEL)) return standIn('CLUSTER', text);
    if (!isTemplated || !text.includes('${')) return text;
    return STRUCTURE.test(text)
      ? standIn('CLUSTER', text)
      : text.replace(ACTION, (action, literal?: string) => literal ?? standIn('CLUSTER', action));
  };
  const templated = Object.fromEntries(
    options.flatMap(({ fields }) =>
      Object.entries((isTemplated && objectAt(fields, 'helm', 'templateValues')) || {}),
    ),
  );
  // A key of `templateValues` replaces all that the other values say under it.
  const layerOf = (values: JsonObject): ValuesLayer => {
    const kept = Object.entries(values).filter(([key]) => !Object.hasOwn(templated, key));
    return { values: objectAt(mapStrings(Object.fromEntries(kept), fill)) ?? {} };
  };
  const layers: ValuesLayer[] = [];
  const places: ValuesPlace[] = [];
  for (const each of options) {
    layers.push(layerOf(objectAt(each.fields, 'helm', 'values') ?? {}));
    places.unshift({ file, document: 0, path: [...each.path, 'helm', 'values'] });
    // Fleet reads the top level's files only if that names a chart, and not for a Chart.yaml beside fleet.yaml.
    const { chart, repo } = objectAt(each.fields, 'helm') ?? {};
    if (each.path.length === 0 && !chart && !repo) continue;
    for (const path of bundleValuesFiles(bundle, each)) {
      const text = await scope.text(path);
      const isPlain = !text.includes('${') && !text.includes(LABEL) && Object.keys(templated).length === 0;
      layers.push(isPlain ? { file: path } : layerOf(await mappingOf(scope.tree, path)));
      places.unshift({ file: path, document: 0, path: [] });
    }
  }
  const filled = Object.entries(templated).map(([key, template]): JsonObject => {
    const value = STRUCTURE.test(textOf(template))
      ? undefined
      : documentsIfValid(fill(textOf(template)))?.[0];
    if (value === undefined) scope.doWithout(`the value that "templateValues" gives ${key}`);
    return { [key]: value };
  });
  if (filled.length > 0) layers.push({ values: filled.reduce(mergeValues) });

  // A Secret is taken to hold credentials. A ConfigMap may well hold the strategy or the claim.
  const references = options.flatMap(({ fields }) => objectsAt(fields, 'helm', 'valuesFrom'));
  for (const name of references.flatMap((reference) => stringAt(reference, 'configMapKeyRef', 'name') ?? []))
    scope.doWithout(`the values in ConfigMap ${name}`);
  return {
    layers,
    places,
    incomplete: references.length > 0 ? 'its "valuesFrom" are kept in the cluster' : undefined,
  };
}
