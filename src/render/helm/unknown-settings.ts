// A template does not know the stand-in for an unknown value: `if` takes it for true, `int` for 0, and `eq` for no
// word at all. A second render with a real value shows whether the verdict can depend on that.
import { isUnknown, unknownsIn, type Manifest } from '../../kubernetes/index.js';
import {
  differingPaths,
  documentsIfValid,
  formatPath,
  objectAt,
  objectsAt,
  valueAt,
  type Json,
  type Path,
} from '../../yaml/index.js';
import type { HelmRecipe, ValuesLayer } from '../target.js';
import { mapStrings } from '../values.js';

const USES_STORAGE = /"(?:PersistentVolumeClaim|persistentVolumeClaim|volumeClaimTemplates)"/;
const SPEC_FIELDS = ['replicas', 'strategy', 'updateStrategy', 'selector', 'volumeClaimTemplates'];
const POD_FIELDS = ['affinity', 'nodeSelector', 'nodeName', 'hostNetwork'];

/** Why the verdict on a release's objects may rest on a stand-in, if it may. `chartValues` is its values.yaml. */
export async function doubtAboutSettings(
  recipe: HelmRecipe,
  chartValues: string | undefined,
  objects: readonly Manifest[],
  render: (recipe: HelmRecipe) => Promise<readonly Manifest[] | undefined>,
): Promise<string | undefined> {
  const trial = withTrialValues(recipe, chartValues);
  const other = trial && (await render(trial.recipe));
  if (!other || haveSameStorage(objects, other)) return undefined;
  return `${trial.keys.join(' or ')} cannot be read here, and may change its storage or its strategy`;
}

/** The recipe with real values for its unknown settings, and the keys of those. Undefined if it has none. */
function withTrialValues(
  recipe: HelmRecipe,
  chartValues = '',
): { recipe: HelmRecipe; keys: string[] } | undefined {
  const keys = new Set<string>();
  let defaults: Json | undefined;
  const replaced = (text: string, path: Path): string | number | boolean => {
    if (unknownsIn(text)[0] !== text) return text;
    defaults ??= documentsIfValid(chartValues)?.[0] ?? {};
    const value = trialValue(String(path.at(-1)), valueAt(defaults, path));
    if (value !== undefined) keys.add(formatPath(path));
    return value ?? text;
  };
  const values = recipe.values.map((layer): ValuesLayer => {
    if ('file' in layer) return layer;
    if ('values' in layer) return { values: objectAt(mapStrings(layer.values, replaced)) ?? {} };
    const set = layer.set.replace(
      /(?<=^|,)([\w.-]+)=([^,]+)/g,
      (_, key: string, text: string) => `${key}=${String(replaced(text, key.split('.')))}`,
    );
    return { ...layer, set };
  });
  return keys.size > 0 ? { recipe: { ...recipe, values }, keys: [...keys] } : undefined;
}

/** False for a switch, and the chart's default for a count or a word. Anything else is taken to be only printed. */
function trialValue(key: string, chartDefault: Json | undefined): string | number | boolean | undefined {
  // The defaults of a subchart, or of an entry that the user names, are not at hand.
  if (typeof chartDefault === 'boolean' || /enabled?$/i.test(key)) return false;
  if (typeof chartDefault === 'number') return chartDefault;
  const isWord = typeof chartDefault === 'string' && /^[a-z-]+$/i.test(chartDefault);
  return isWord && key !== 'tag' ? chartDefault : undefined;
}

/** Whether two renders agree on their claims and on how those are rolled out, apart from the stand-ins that they print. */
function haveSameStorage(withStandIns: readonly Manifest[], other: readonly Manifest[]): boolean {
  const storage = storageOf(withStandIns);
  return differingPaths(storage, storageOf(other)).every((path) => isUnknown(valueAt(storage, path)));
}

function storageOf(objects: readonly Manifest[]): Json {
  const stateful = objects.filter(({ body }) => USES_STORAGE.test(JSON.stringify(body)));
  return stateful.map(({ kind, name, body }) => {
    if (kind === 'PersistentVolumeClaim')
      return [name, body.spec ?? null, objectAt(body, 'metadata', 'annotations') ?? null];
    const pod = objectAt(body, 'spec', 'template', 'spec');
    return [
      name,
      ...SPEC_FIELDS.map((field) => valueAt(body, ['spec', field]) ?? null),
      ...POD_FIELDS.map((field) => pod?.[field] ?? null),
      objectsAt(pod, 'volumes').filter((volume) => volume.persistentVolumeClaim),
    ];
  });
}
