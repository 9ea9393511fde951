// Finds the one setting that gives a workload its old claim back, such as `fullnameOverride` or `releaseName`.
import type { DataPair, ObjectRef, Replacement } from '../kubernetes/index.js';
import {
  deploymentOf,
  findSource,
  kustomizeGraph,
  releaseOf,
  type EditableField,
  type HelmRecipe,
  type Target,
} from '../render/index.js';
import { childOf, type Tree } from '../repo/index.js';
import { UserError } from '../system/index.js';
import {
  formatPath,
  isObject,
  objectAt,
  set,
  under,
  uniqueValues,
  type Json,
  type Operation,
  type Path,
} from '../yaml/index.js';
import type { FileEdit } from './edits/index.js';
import { loadRelease, type LoadedRelease } from './helm/release.js';
import { attempt, type Attempting, type FixContext, type Outcomes } from './search/trial.js';

interface NameRequest {
  /** The head's target that renders the workload. */
  readonly target: Target;
  /** What the base had. */
  readonly claim: string;
  readonly workload?: ObjectRef;
  readonly release?: HelmRecipe;
  /** The claim that the workload mounts instead. */
  readonly replacement?: Replacement;
  /** Flux would uninstall the release because its chart has another name. */
  readonly isChartRenamed: boolean;
}

interface NameSetting {
  readonly path: Path;
  readonly value: string;
  readonly edit: FileEdit;
  readonly cost?: string;
}

const MAX_DEPTH = 5;
const CLAIM_KEYS = ['forceRename', 'existingClaim', 'existingClaimName', 'claimName'];

export async function* searchClaimName(
  trial: Attempting,
  { claim, user, app, deletion }: DataPair,
): Outcomes {
  const earlier = user && trial.evaluator.formerTarget(user.set.target);
  const request = {
    target: trial.target,
    claim: claim.name,
    workload: user?.object,
    release: earlier && releaseOf(earlier),
    replacement: app.type === 'other-claim' ? app.user : undefined,
    isChartRenamed: deletion?.[0].edit?.what === 'chart name',
  };
  const { remedy } = trial.goal;
  for (const { path, value, edit, cost = remedy.cost } of await candidatesFor(request, trial)) {
    const title = `Set \`${formatPath(path)}: ${value}\``;
    yield await attempt({ ...trial, goal: { ...trial.goal, remedy: { ...remedy, title, cost } } }, [edit]);
  }
}

/** The narrowest edits first. */
async function candidatesFor(request: NameRequest, context: FixContext): Promise<NameSetting[]> {
  const { head } = context;
  const { target, claim, replacement } = request;
  const candidates = await deployerCandidates(request, head);
  const source = replacement && !replacement.declaration && (await findSource(head, replacement.object));
  if (source) {
    const { path } = replacement.mount;
    const edit = { ...source, operations: [set([...source.path, ...path], claim)] };
    candidates.push({ path: path.slice(-1), value: claim, edit });
  }
  for (const { recipe, write } of await valuesOf(target, head, replacement)) {
    const release = await loadRelease(recipe, context).catch((error: unknown) => {
      if (error instanceof UserError) return undefined;
      throw error;
    });
    const settings = release ? await settingsFor(request, release) : [];
    candidates.push(...settings.map(([path, value]) => ({ path, value, edit: write([set(path, value)]) })));
  }
  return candidates;
}

/** Fields of the Flux or Argo CD object itself. */
async function deployerCandidates(
  { target, release, isChartRenamed }: NameRequest,
  head: Tree,
): Promise<NameSetting[]> {
  const { object, valuesFields = [] } = deploymentOf(target) ?? {};
  const source = object && (await findSource(head, object));
  if (!source) return [];
  const candidate = (path: Path, value: string, cost?: string): NameSetting => ({
    path,
    value,
    cost,
    edit: { ...source, operations: [set([...source.path, ...path], value)] },
  });
  // Both tools have `releaseName` beside their values.
  const values = valuesFields.find((field) => field.object === object);
  const isRenamed = values && release && release.releaseName !== releaseOf(target)?.releaseName;
  const inPlace =
    'Flux then upgrades the release instead of installing it anew. It needs helm-controller 1.6.';
  return [
    ...(isRenamed ? [candidate([...values.path.slice(0, -1), 'releaseName'], release.releaseName)] : []),
    ...(isChartRenamed
      ? [candidate(['spec', 'upgrade', 'chartNameChangeStrategy'], 'InPlaceUpdate', inPlace)]
      : []),
  ];
}

interface Values {
  readonly recipe: HelmRecipe;
  readonly write: (operations: readonly Operation[]) => FileEdit;
}

/** The releases of a target, each with the strongest place where its values are written. */
async function valuesOf(target: Target, head: Tree, replacement?: Replacement): Promise<Values[]> {
  const inFile =
    (file: string, document = 0, path: Path = []): Values['write'] =>
    (operations) => ({ file, document, operations: under(path, operations) });
  if (target.recipe.type === 'kustomize') {
    const { charts } = await kustomizeGraph(head, target.recipe);
    return charts
      .filter(({ from }) => from.file === replacement?.object.origin?.file)
      .map(({ recipe, from, index }) => ({
        recipe,
        write: inFile(from.file, 0, ['helmCharts', index, 'valuesInline']),
      }));
  }
  const recipe = releaseOf(target);
  if (!recipe) return [];
  const { valuesFields = [], valuesPlaces = [] } = deploymentOf(target) ?? {};
  const place = valuesPlaces.find(({ form, isTemplate }) => !form && !isTemplate);
  const file =
    recipe.values.findLast((layer) => 'file' in layer)?.file ??
    ('directory' in recipe.chart && !deploymentOf(target)
      ? childOf(recipe.chart.directory, 'values.yaml')
      : undefined);
  const fields = await Promise.all(valuesFields.map((field) => inField(field, head)));
  const write = place
    ? inFile(place.file, place.document, place.path)
    : (fields.find(Boolean) ?? (file && inFile(file)));
  return write ? [{ recipe, write }] : [];
}

async function inField(
  { object, path, embedded }: EditableField,
  head: Tree,
): Promise<Values['write'] | undefined> {
  // A diff of a Secret would publish it.
  const source = object.kind === 'Secret' ? undefined : await findSource(head, object);
  if (!source) return undefined;
  const at = [...source.path, ...path];
  return (operations) => ({
    ...source,
    operations: embedded ? [{ type: 'embedded', path: at, document: 0, operations }] : under(at, operations),
  });
}

/** The values that may give the old name, among the keys that the chart's templates mention. */
async function settingsFor(
  { claim, workload, release: old, replacement }: NameRequest,
  release: LoadedRelease,
): Promise<[Path, string][]> {
  const { chart, values, scopes } = release;
  const templates = chart.list().filter((file) => /(^|\/)templates\//.test(file));
  const text = (await Promise.all(templates.map((file) => chart.readText(file).catch(() => '')))).join('\n');
  const holders = mappingsIn(values, []);
  const isAbout = (path: Path): boolean => path.includes(replacement?.mount.alias ?? '');
  const ofClaim = CLAIM_KEYS.filter((key) => text.includes(key)).flatMap((key) => {
    const declaring = holders.filter((path) => Object.hasOwn(objectAt(values, ...path) ?? {}, key));
    // Charts often leave these keys out of their defaults.
    const likely = holders.filter((path) => path.slice(-2).includes('persistence'));
    return (declaring.length > 0 ? declaring : likely)
      .toSorted((a, b) => Number(isAbout(b)) - Number(isAbout(a)))
      .slice(0, 3)
      .map((path): [Path, string] => [[...path, key], claim]);
  });
  const names = [withoutSharedSuffix(claim, replacement?.mount.name), workload?.name, claim].filter(
    (name) => name !== undefined,
  );
  const owner = scopes.find(
    ({ prefix }) => prefix.length > 0 && replacement?.object.name.includes(String(prefix.at(-1))),
  );
  const ofRelease = uniqueValues([owner?.prefix ?? [], []]).flatMap((prefix) =>
    [...new Set(names)].map((name): [Path, string] => [[...prefix, 'fullnameOverride'], name]),
  );
  const chartName = old && 'name' in old.chart ? old.chart.name : undefined;
  return [
    ...ofClaim,
    ...(text.includes('fullnameOverride') ? ofRelease : []),
    ...(chartName && text.includes('nameOverride') ? [[['nameOverride'], chartName] as [Path, string]] : []),
  ];
}

function mappingsIn(value: Json | undefined, path: Path): Path[] {
  if (!isObject(value) || path.length > MAX_DEPTH) return [];
  return [path, ...Object.entries(value).flatMap(([key, child]) => mappingsIn(child, [...path, key]))];
}

/** `shop` for `shop-data` and `store-data`: what the chart's full name was, if it adds the same to both. */
function withoutSharedSuffix(old: string, next = ''): string | undefined {
  const [words, others] = [old.split('-'), next.split('-')];
  while (words.length > 1 && words.at(-1) === others.pop()) words.pop();
  return words.join('-');
}
