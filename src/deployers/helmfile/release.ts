// One release of a helmfile: whether it is deployed, and how.
import { isUnknown, unknownsIn } from '../../kubernetes/index.js';
import { broken, unsupported, versionText, type Recipe } from '../../render/index.js';
import { resolveWithin } from '../../repo/index.js';
import type { Place } from '../../system/index.js';
import {
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { markIncomplete, textOf } from '../declared/index.js';
import type { FileDeployment } from '../deployer.js';
import { releaseChart } from './chart.js';
import { entryOf } from './entry.js';
import { clusterNameOf, digestOfValues, stateValuesOf } from './environment.js';
import { hasHelmFlag } from './helm-args.js';
import { orderFault } from './needs.js';
import { labelsOf, releaseContext, withInherited, withTemplatesEvaluated } from './release-spec.js';
import { noteFiles, releasePatches, releaseValues } from './release-values.js';
import { keepsOldValues } from './reused-values.js';
import type { Helmfile, HelmfileRelease } from './types.js';

const TRUE = /^(?:true|yes|on|y)$/i;

export async function releaseDeployments(helmfile: Helmfile): Promise<FileDeployment[]> {
  const listed = objectsAt(helmfile.spec, 'releases');
  const outcomes: ReleaseOutcome[] = [];
  for (const release of listed) outcomes.push(await resolveRelease(helmfile, release));
  const deployments = outcomes.flatMap((outcome) => outcome.deployments);

  const specs = outcomes.map(({ spec }) => spec);
  const ordered = outcomes.filter(({ isOrdered }) => isOrdered).map(({ spec }) => spec);
  const fault = orderFault(ordered, new Set(specs.map(({ name }) => textOf(name))));
  if (fault === undefined) return deployments;
  // A selector on the command line may avoid the fault, so the releases are still checked.
  const error = unsupported(`${fault}, so helmfile refuses to deploy the whole file. Correct its releases.`);
  const { root, file, environment } = helmfile;
  const whole = { root, cluster: clusterNameOf(environment.name), place: { file }, part: 'order' };
  return [...deployments, helmfile.scope.inner().unresolved(error, whole, [fault])];
}

interface ReleaseOutcome {
  /** As far as it could be evaluated. */
  readonly spec: JsonObject;
  readonly deployments: FileDeployment[];
  /** helmfile is known to install or uninstall it. */
  readonly isOrdered: boolean;
}

async function resolveRelease(helmfile: Helmfile, listed: JsonObject): Promise<ReleaseOutcome> {
  const scope = helmfile.scope.inner();
  const entry = await entryOf(
    helmfile.scope,
    textOf(listed.file),
    textOf(listed.name),
    textOf(listed.namespace),
  );
  let spec = listed;
  try {
    spec = withInherited(helmfile.spec, listed);
    spec = await withTemplatesEvaluated(helmfile, scope, spec, entry.place).catch((error: unknown) => {
      // The files that it names are not known yet.
      scope.mayRead(helmfile.folder);
      throw error;
    });
    if (!isSelected(spec, helmfile.selectors)) return { spec, deployments: [], isOrdered: false };
    const identity = releaseIdentity(helmfile, spec, entry.place);
    const isSwitchedOff = !isEnabled(spec, helmfile);
    if (isSwitchedOff || !isSwitchedOn(spec.installedTemplate ?? spec.installed ?? true, 'installed')) {
      // These must not be taken for the values of an unknown deployment.
      for (const reference of ['valuesTemplate', 'values'].flatMap((field) => stringsAt(spec, field)))
        scope.matches(resolveWithin(helmfile.folder, reference) ?? helmfile.file);
      const empty = { ...identity, recipe: { type: 'plain', files: [] } } as const;
      // helmfile leaves the first alone. It uninstalls the second, which is to apply nothing in its place.
      const deployments = isSwitchedOff
        ? [{ ...empty, isSwitchedOff, files: scope.files }]
        : scope.resolved({ ...empty, isUninstalled: true });
      return { spec, deployments, isOrdered: !isSwitchedOff };
    }
    const release = { spec, helmfile, entry, context: releaseContext(helmfile, scope, spec) };
    const content = await releaseContent(release);
    await noteReusedValues(release, identity, content.recipe);
    return {
      spec,
      deployments: scope.resolved({ ...identity, ...content }),
      isOrdered: true,
    };
  } catch (error) {
    const deployed = [{ ...spec, file: undefined }, digestOfValues(helmfile.environment)];
    const failure = scope.unresolved(error, releaseIdentity(helmfile, spec, entry.place), deployed);
    return { spec, deployments: [failure], isOrdered: false };
  }
}

function releaseIdentity(
  { root, spec: state, environment }: Helmfile,
  spec: JsonObject,
  place: Place,
): Omit<FileDeployment, 'recipe' | 'files'> {
  const context =
    textOf(state.kubeContext) || textOf(spec.kubeContext) || stringAt(state, 'helmDefaults', 'kubeContext');
  const names = [
    clusterNameOf(environment.name),
    [environment.kubeContext, environment.name].includes(context) ? '' : context,
  ];
  return {
    entry: { kind: 'Release', name: textOf(spec.name), body: { updateStrategy: spec.updateStrategy } },
    place,
    root,
    cluster: names.filter(Boolean).join('/'),
    namespace: textOf(state.namespace) || textOf(spec.namespace) || undefined,
    applier: releaseApplier(state, spec),
  };
}

/** Unless the helmfile says so, the mode depends on the version of Helm that runs. */
function releaseApplier(state: JsonObject, spec: JsonObject): FileDeployment['applier'] {
  if (isOptionOn(state, spec, 'force') || hasHelmFlag(state, '--force', '--force-replace'))
    return { mode: 'client-side', replace: true, chart: true };
  const setting = textOf(spec.serverSide ?? valueAt(state, ['helmDefaults', 'serverSide']));
  return {
    mode: setting === 'true' ? 'server-side' : setting === 'false' ? 'client-side' : 'unknown',
    chart: true,
  };
}

/** A switch of the release, or else of `helmDefaults`. */
function isOptionOn(state: JsonObject, spec: JsonObject, option: string): boolean {
  return TRUE.test(textOf(spec[option] ?? valueAt(state, ['helmDefaults', option])));
}

async function releaseContent(
  release: HelmfileRelease,
): Promise<Pick<FileDeployment, 'recipe' | 'valuesPlaces' | 'ciphertexts'>> {
  const { spec, helmfile, context } = release;
  await noteFiles(release);
  const source = await releaseChart(release);
  const postRenderers = await releasePatches(release);
  const program = textOf(spec.postRenderer) || stringAt(helmfile.spec, 'helmDefaults', 'postRenderer');
  if (program)
    throw unsupported(
      'its post-renderer is a program, which is never run. Render it yourself and pass the output to "rwo-guard diff".',
    );
  if (listAt(spec, 'dependencies').length > 0)
    context.scope.doWithout('the charts under its "dependencies"', spec.dependencies);
  if ('type' in source) {
    if (postRenderers.length > 0 || listAt(spec, 'values').length > 0)
      context.scope.doWithout('what helmfile adds to a folder that is no chart', [
        postRenderers,
        spec.values ?? null,
      ]);
    return { recipe: source };
  }
  const { layers, places, ciphertexts } = await releaseValues(release);
  const apiVersions = stringsAt(spec, 'apiVersions');
  const recipe: Recipe = markIncomplete({
    type: 'helm',
    chart: source,
    releaseName: textOf(spec.name),
    values: layers,
    postRenderers,
    kubeVersion: versionText(spec.kubeVersion) ?? versionText(helmfile.spec.kubeVersion),
    apiVersions: apiVersions.length > 0 ? apiVersions : stringsAt(helmfile.spec, 'apiVersions'),
  });
  const standIns = unknownsIn(JSON.stringify(layers)).filter((standIn) => standIn in helmfile.ciphertexts);
  const inherited = standIns.map((standIn) => [standIn, helmfile.ciphertexts[standIn] ?? ''] as const);
  return { recipe, valuesPlaces: places, ciphertexts: { ...Object.fromEntries(inherited), ...ciphertexts } };
}

async function noteReusedValues(
  { spec, helmfile, context: { scope } }: HelmfileRelease,
  identity: Omit<FileDeployment, 'recipe' | 'files'>,
  recipe: Recipe,
): Promise<void> {
  const reuses =
    isOptionOn(helmfile.spec, spec, 'reuseValues') || hasHelmFlag(helmfile.spec, '--reuse-values');
  const base = reuses ? await helmfile.run.inBase?.(identity) : undefined;
  if (base && recipe.type === 'helm' && (await keepsOldValues(base, { tree: scope.tree, recipe })))
    scope.doWithout('the old values that "reuseValues" keeps');
}

function isSwitchedOn(value: Json, field: string): boolean {
  if (isUnknown(value))
    throw unsupported(
      `its "${field}" depends on a value that cannot be read here. Keep that setting in a values file.`,
    );
  if (TRUE.test(textOf(value))) return true;
  if (/^(?:false|no|off|n|)$/i.test(textOf(value))) return false;
  throw broken(`its "${field}" is neither true nor false. Correct it.`);
}

function isEnabled({ condition, conditionTemplate }: JsonObject, { environment, run }: Helmfile): boolean {
  if (conditionTemplate != null) return isSwitchedOn(conditionTemplate, 'condition');
  const path = textOf(condition).split('.');
  if (/^(?:true|false|)$/i.test(textOf(condition))) return textOf(condition).toLowerCase() !== 'false';
  if (path.at(-1) !== 'enabled') throw broken('its condition must end in ".enabled". Correct it.');
  const holder = objectAt(stateValuesOf(environment), ...path.slice(0, -1));
  if (holder)
    return isUnknown(holder.enabled)
      ? isSwitchedOn(holder.enabled ?? null, 'condition')
      : holder.enabled === true;
  run.lacksInput = true;
  throw unsupported(`its condition, ${path.join('.')}, is not set. Set it in the environment's values.`);
}

function isSelected(spec: JsonObject, selectors: readonly string[]): boolean {
  const labels = labelsOf(spec);
  const matches = (term: string): boolean => {
    const [key = '', value] = term.trim().split(/!?=/);
    return (textOf(valueAt(labels, [key])) === value) !== term.includes('!=');
  };
  return selectors.length === 0 || selectors.some((selector) => selector.split(',').every(matches));
}
