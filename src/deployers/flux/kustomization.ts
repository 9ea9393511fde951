import { unknownValue } from '../../kubernetes/index.js';
import { mappingOf, UNREADABLE_SOURCE, unsupported, type Recipe } from '../../render/index.js';
import { childOf, relativeTo } from '../../repo/index.js';
import type { JsonObject } from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { appended, componentsOf, overridden, withoutEmpty } from '../kustomization-edits.js';
import { reading } from '../reads.js';
import { ciphertextOf, dataEntriesOf, type Ciphertexts } from '../secrets.js';
import { commonMetadataOf, mergeImage, inlinePatches, remoteClusterOf } from './common-fields.js';
import { generatedResources, kustomizationIn } from './generated-resources.js';
import { locateFolder, sourceRefOf } from './git-source.js';
import { pathsOfKustomization } from './reads.js';
import { FluxInstance, Kustomization, type KustomizationSpec } from './schemas.js';
import { ignoreTest } from './source-ignore.js';

export async function resolveKustomization(scope: Scope): Promise<Deployment[]> {
  const { object, target } = scope;
  const { spec, refusal } = Kustomization.read(object);
  const common = {
    namespace: spec.targetNamespace || undefined,
    applier: { mode: 'server-side', tool: 'flux', force: spec.force === true },
    cluster: remoteClusterOf(spec),
    suspended: spec.suspend === true,
  } as const;
  let source: JsonObject | undefined;
  try {
    if (refusal) throw refusal;
    const ref = sourceRefOf(spec.sourceRef, object.namespace);
    source = scope.find(ref)?.object.body;
    const { folder, ignore, suspended } = locateFolder(scope, ref, spec.path ?? '.');
    const deployment: Deployment = {
      ...common,
      path: folder,
      recipe: await recipeFor(scope, spec, folder, ignore),
      ...variablesOf(scope, spec),
      ignoreRules: spec.ignore,
      suspended: common.suspended || suspended,
      lenient: suspended ? `its source, ${ref.name}, is suspended` : undefined,
      patchesField: { target, object, path: ['spec', 'patches'] },
    };
    return [deployment];
  } catch (error) {
    const recipe = opaque(error, [object.body.spec, source?.spec, variablesOf(scope, spec).substitutions]);
    return [{ ...common, recipe: await reading(recipe, scope.tree, pathsOfKustomization(scope)) }];
  }
}

async function recipeFor(
  scope: Scope,
  spec: KustomizationSpec,
  directory: string,
  ignore: string | undefined,
): Promise<Recipe> {
  const isIgnored = await ignoreTest(scope, ignore);
  if (isIgnored(childOf(directory, '*')) && scope.tree.list(directory).every(isIgnored)) {
    throw unsupported(
      `its source's ignore rules leave out ${directory}, so Flux cannot find it. Include it in .sourceignore, or in the source's ignore.`,
    );
  }
  const file = kustomizationIn(scope.tree, directory, isIgnored);
  if (file !== undefined) scope.use(file);
  const written = file === undefined ? {} : await mappingOf(scope.tree, file);
  // Flux edits the folder's kustomization instead of wrapping it, so its patches see the names as written.
  const edits = withoutEmpty({
    namespace: spec.targetNamespace,
    namePrefix: spec.namePrefix,
    nameSuffix: spec.nameSuffix,
    patches: appended(written, 'patches', inlinePatches(spec)),
    components: appended(written, 'components', componentsOf(scope.tree, directory, spec)),
    images: overridden(written, 'images', spec.images, mergeImage),
    transformers: appended(written, 'transformers', [
      ...commonMetadataOf(spec, 'labels'),
      ...commonMetadataOf(spec, 'annotations'),
    ]),
  });
  const unedited = Object.keys(edits).length === 0;
  if (file !== undefined) {
    return { type: 'kustomize', directory, ...(unedited ? {} : { kustomization: { ...written, ...edits } }) };
  }
  const { files, folders } = generatedResources(scope.tree, directory, isIgnored);
  if (folders.length === 0 && (unedited || (files.length === 0 && !edits.components)))
    return { type: 'plain', files };
  const resources = [...files, ...folders].sort().map((path) => `./${relativeTo(directory, path)}`);
  return { type: 'kustomize', directory, kustomization: { resources, ...edits } };
}

/** A Kustomization's `postBuild` variables. None where Flux leaves the text alone. */
function variablesOf(
  scope: Scope,
  { postBuild }: KustomizationSpec,
): Pick<Deployment, 'substitutions' | 'ciphertexts'> {
  const variables = new Map<string, string>();
  const ciphertexts: Ciphertexts = {};
  for (const { kind, name } of postBuild.substituteFrom) {
    const source = scope.find({ kind, namespace: scope.object.namespace, name });
    const entries = source && dataEntriesOf(source.object);
    if (!entries) variables.set(UNREADABLE_SOURCE, '');
    for (const [key, value] of entries ?? []) {
      variables.set(key, value ?? unknownValue(key));
      if (value === undefined)
        Object.assign(ciphertexts, ciphertextOf(source?.object, key, unknownValue(key)));
    }
  }
  for (const [key, value] of Object.entries(postBuild.substitute ?? {})) {
    variables.set(key, typeof value === 'string' ? value : JSON.stringify(value ?? ''));
  }
  if (variables.size === 0 && postBuild.substituteStrategy !== 'Always') return {};
  const oneLine = [...variables].map(([key, value]) => [key, value.replaceAll('\n', '')] as const);
  return { substitutions: Object.fromEntries(oneLine), ciphertexts };
}

/** The Flux Operator turns a FluxInstance's `sync` into a cluster's first source and Kustomization. */
export async function resolveFluxInstance(scope: Scope): Promise<Deployment[]> {
  const { object, target } = scope;
  const { spec, refusal } = FluxInstance.read(object);
  if (refusal) return [{ recipe: opaque(refusal, [object.body.spec]) }];
  if (!spec.sync) return [];
  const { name = object.namespace, kind = 'GitRepository', url, ref, path } = spec.sync;
  const source = { ...object, kind, name, body: { spec: { url, ref: { name: ref } } } };
  const deployments = await resolveKustomization({
    ...scope,
    object: { ...object, body: { spec: { path, sourceRef: { kind, name } } } },
    find: () => ({ object: source, target }),
  });
  // A FluxInstance's own patches go to Flux's components.
  return deployments.map((deployment) => ({ ...deployment, patchesField: undefined }));
}
