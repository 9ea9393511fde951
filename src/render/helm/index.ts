// Renders a release with `helm template`, in a scratch copy of its chart.

import {
  alwaysInstalls,
  annotationOf,
  findObject,
  isUnknown,
  manifestsIn,
  type Manifest,
} from '../../kubernetes/index.js';
import { childOf, nameOf, Tree } from '../../repo/index.js';
import { readDocuments, sameValue, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import { unsupported } from '../failure.js';
import { filteredFailure } from '../filtered.js';
import { build } from '../kustomize/build.js';
import { kustomizeGraph } from '../kustomize/graph.js';
import { localStage } from '../kustomize/stage.js';
import { asUtf8, readOutput, splitOutput } from '../program.js';
import { failedRendering, type Renderer, type Rendering, type RenderOptions } from '../renderer.js';
import { markDifferences, withOtherValues } from '../revision.js';
import { deploymentOf, type HelmRecipe, type Target } from '../target.js';
import { RANDOM_VALUE } from '../values.js';
import { loadChart } from './chart.js';
import { helmCommand } from './command.js';
import { explainFailure } from './failure.js';
import { helmInputs, layersOf, valuesTexts } from './inputs.js';
import { CHART_FILE, dependenciesOf, fileBehind } from './layout.js';
import { nextRevision, withVersionStamp } from './revision.js';
import { doubtAboutSettings } from './unknown-settings.js';
import { callsVolatileFunction, markVolatile, withLaterClock, type Texts } from './volatility.js';

const TEMPLATED = /(^|\/)(templates\/.*|values\.yaml)$/;

/** An object, and the name that Helm gives its template. */
interface Printed {
  readonly object: Manifest;
  readonly source: string;
}

export const helmRenderer: Renderer<HelmRecipe> = {
  inputs: helmInputs,
  render: renderHelm,
  entryFile: (_, { chart }) => ('directory' in chart ? childOf(chart.directory, CHART_FILE) : undefined),
  async downloads(tree, { chart }) {
    if (!('directory' in chart)) return true;
    const dependencies = await dependenciesOf(tree, chart.directory).catch(() => []);
    return dependencies.some(({ repository = '' }) => /^(https?:|oci:|@)/.test(repository));
  },
};

/** Leaves out the templates and values that a git filter keeps, so that one encrypted Secret does not hide the rest. */
export async function renderHelm(
  tree: Tree,
  recipe: HelmRecipe,
  target: Pick<Target, 'namespace' | 'applier' | 'source'>,
  options: RenderOptions,
): Promise<Rendering> {
  const valuesFiles = layersOf(recipe)
    .filter((layer) => 'file' in layer)
    .map(({ file }) => file);
  const chartFiles = (await helmInputs(tree, recipe)).filter((file) => TEMPLATED.test(file));
  const files = [...new Set([...valuesFiles, ...chartFiles])];
  const found = await Promise.all(files.map((file) => filteredFailure(tree, file)));
  const omissions = found.filter((failure) => failure !== undefined);
  if (omissions.length === 0)
    return renderRelease(tree, recipe, target, options).catch((error: unknown) =>
      renderWithoutSupplied(error, tree, recipe, target, options),
    );

  const leftOut = files.filter((_, index) => found[index]);
  // A comment that changes with the file, since a checksum of a template can roll the pods.
  const readable = tree.with(new Map(leftOut.map((file) => [file, `# ${tree.hash(file) ?? ''}\n`])));
  const incomplete = `${leftOut.join(' and ')} cannot be read`;
  const rendering = await renderRelease(readable, { ...recipe, incomplete }, target, options);
  const values = leftOut.find((file) => valuesFiles.includes(file) || nameOf(file) === 'values.yaml');
  const doubt = values === undefined ? rendering.doubt : `the values in ${values} cannot be read`;
  return { ...rendering, failures: [...rendering.failures, ...omissions], doubt };
}

/** A chart may refuse the stand-in for a script's variable, as `semverCompare` does. Its defaults are then judged. */
async function renderWithoutSupplied(
  error: unknown,
  tree: Tree,
  recipe: HelmRecipe,
  target: Pick<Target, 'namespace' | 'applier' | 'source'>,
  options: RenderOptions,
): Promise<Rendering> {
  const values = recipe.values.filter((layer) => !('set' in layer && isUnknown(layer.set)));
  if (target.source.type !== 'script' || values.length === recipe.values.length) throw error;
  const rendering = await renderRelease(tree, { ...recipe, values }, target, options).catch(() => {
    throw error;
  });
  const reason =
    'the chart does not render with placeholders for the variables of this command, so it is checked without them. If one is the image, list its source files under "rollsWhen".';
  return { ...rendering, failures: [...rendering.failures, unsupported(reason, target.source.place)] };
}

async function renderRelease(
  tree: Tree,
  recipe: HelmRecipe,
  target: Pick<Target, 'namespace' | 'applier' | 'source'>,
  options: RenderOptions,
): Promise<Rendering> {
  const { namespace } = target;
  const values = await valuesTexts(tree, layersOf(recipe));
  let chart: Tree;
  try {
    chart = await loadChart(tree, recipe.chart, options);
  } catch (error) {
    return failedRendering(error);
  }
  const helm = await helmCommand(tree, recipe, namespace);
  const written = new Map(
    await Promise.all(
      chart.list().map(async (path) => [path, asUtf8(path, await chart.read(path))] as const),
    ),
  );
  const files = withVersionStamp(written, recipe);
  const texts: Texts = new Map(
    [...files].filter(([path]) => TEMPLATED.test(path)).map(([path, content]) => [path, content.toString()]),
  );

  // A change is an upgrade, except to Argo CD and kustomize. Some charts refuse to upgrade without a cluster to look in.
  let flags =
    !alwaysInstalls(target.applier) && !recipe.inflated && tellsUpgrades(texts) ? ['--is-upgrade'] : [];
  let result = await helm(files, flags);
  if (!result.ok && flags.length > 0) result = await helm(files, (flags = []));
  if (!result.ok)
    throw await explainFailure(
      tree,
      recipe,
      result,
      async () => (await helm(files, ['--debug'])).stdout,
      deploymentOf(target) !== undefined || recipe.inflated !== undefined,
    );

  const read = recipe.inflated || recipe.postRenderers?.length ? readWhole : readOutput;
  const printed = readPrinted(result.stdout, namespace, read);
  let objects = await Promise.all(printed.map((each) => withOrigin(tree, recipe, each)));
  // Values count as templates, because charts pass them to `tpl`.
  if ([...texts.values(), ...values].some(callsVolatileFunction)) {
    const later = [...texts]
      .filter(([path]) => !path.endsWith('values.yaml'))
      .map(([path, text]) => [path, withLaterClock(text)] as const);
    let again = await helm(new Map([...files, ...later]), flags);
    if (!again.ok) again = await helm(files, flags);
    const templates = await Promise.all(
      printed.map(async ({ source }) => texts.get((await fileBehind(chart, '.', source)) ?? '') ?? ''),
    );
    const second = readPrinted(again.stdout, namespace, read).map(({ object }) => object);
    objects = markVolatile(objects, second, texts, (index) => templates[index] ?? '');
  }
  /** Undefined if Helm refuses it. */
  const renderVariant = async (variant: HelmRecipe, chartFiles = files): Promise<Manifest[] | undefined> => {
    const command = await helmCommand(tree, variant, namespace);
    const { ok, stdout } = await command(chartFiles, flags);
    return ok ? readPrinted(stdout, namespace, read).map(({ object }) => object) : undefined;
  };
  const next = nextRevision(recipe, target, files, texts);
  const redeployed = next && (await renderVariant(next.recipe, next.files));
  if (redeployed) objects = markDifferences(objects, redeployed, () => 'revision');
  const isRandom = values.some((text) => text.includes(RANDOM_VALUE));
  const redrawn = isRandom && (await renderVariant(withOtherValues(recipe, [RANDOM_VALUE])));
  if (redrawn) objects = markDifferences(objects, redrawn, () => 'random');
  const doubt = await doubtAboutSettings(recipe, texts.get('values.yaml'), objects, renderVariant);

  const hooks = recipe.hooks
    ? objects.filter((object) => annotationOf(object, 'helm.sh/hook') !== undefined)
    : [];
  objects = objects.filter((object) => !hooks.includes(object));
  for (const edits of recipe.postRenderers ?? []) objects = await postRender(objects, edits, namespace);
  const failures = doubt ? [unsupported(`${doubt}. Write the value in a file of this repository.`)] : [];
  return { objects: recipe.hooks === 'disabled' ? objects : [...objects, ...hooks], failures, doubt };
}

function tellsUpgrades(texts: Texts): boolean {
  return [...texts].some(
    ([path, text]) => /\/[^_/][^/]*\.ya?ml$/.test(path) && /\.Release\.Is(Upgrade|Install)/.test(text),
  );
}

/** kustomize may patch a CustomResourceDefinition, so it needs more than the digest that `readOutput` gives. */
function readWhole(piece: string): Json[] {
  try {
    return readDocuments(piece);
  } catch {
    return readOutput(piece);
  }
}

function readPrinted(
  output: Buffer,
  namespace: string | undefined,
  read: (piece: string) => Json[],
): Printed[] {
  let source = '';
  return splitOutput(output).flatMap((piece) => {
    source = /^# Source: (.+?)\r?$/m.exec(piece)?.[1] ?? source;
    return read(piece)
      .flatMap((body) => manifestsIn(body, namespace))
      .map((object) => ({ object, source }));
  });
}

async function withOrigin(tree: Tree, { chart }: HelmRecipe, { object, source }: Printed): Promise<Manifest> {
  const file = 'directory' in chart ? await fileBehind(tree, chart.directory, source) : undefined;
  return file === undefined ? object : { ...object, origin: { file } };
}

const RELEASE_FILE = 'release.yaml';

/** Passes a release through a kustomization, as Flux's post-renderers do. */
export async function postRender(
  objects: readonly Manifest[],
  edits: JsonObject,
  namespace?: string,
): Promise<Manifest[]> {
  if (objects.length === 0) return [];
  const tree = Tree.of([
    [RELEASE_FILE, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join('')],
  ]);
  const kustomization = { ...edits, resources: [RELEASE_FILE] };
  const graph = await kustomizeGraph(tree, { type: 'kustomize', directory: '.', kustomization });
  const rendering = await build(tree, await localStage(tree, graph), namespace);
  return rendering.objects.map((object) => {
    const earlier = findObject(objects, object);
    // A patch may pin or remove a field that would differ on every deploy.
    const volatile = earlier?.volatile?.filter(({ path }) =>
      sameValue(valueAt(earlier.body, path), valueAt(object.body, path)),
    );
    return { ...object, origin: earlier?.origin, volatile };
  });
}
