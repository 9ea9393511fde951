import { relativeTo } from '../../repo/paths.js';
import { objectAt, objectsAt, stringAt, type JsonObject } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { opaque, type Deployment, type Scope } from '../gitops/deployment.js';
import { appended, componentsOf, overridden, withoutEmpty } from '../gitops/kustomization-edits.js';
import { kustomizationFile } from '../kustomize/kustomization.js';
import type { Recipe } from '../target.js';
import { remoteClusterOf } from './destination.js';
import { generatedResources } from './generated-resources.js';
import { locateFolder, sourceRefOf } from './git-source.js';
import { commonAnnotationsOf, mergeImage, patchesOf } from './overrides.js';
import { variablesOf } from './variables.js';

export async function resolveKustomization(scope: Scope): Promise<Deployment[]> {
  const { object, target } = scope;
  const spec = objectAt(object.body, 'spec') ?? {};
  const common = {
    namespace: stringAt(spec, 'targetNamespace') || undefined,
    applier: { mode: 'server-side', tool: 'flux', force: spec.force === true },
    cluster: remoteClusterOf(spec),
    suspended: spec.suspend === true,
  } as const;
  let source: JsonObject | undefined;
  try {
    const ref = sourceRefOf(spec.sourceRef, object.namespace);
    source = scope.find(ref)?.object.body;
    const { folder, ignore, suspended } = locateFolder(scope, ref, stringAt(spec, 'path') ?? '.');
    const deployment: Deployment = {
      ...common,
      path: folder,
      recipe: await recipeFor(scope, spec, folder, ignore),
      substitutions: variablesOf(scope),
      suspended: common.suspended || suspended,
      lenient: suspended ? `its source, ${ref.name}, is suspended` : undefined,
      patchesSlot: { target, object, path: ['spec', 'patches'] },
    };
    return [deployment];
  } catch (error) {
    return [{ ...common, recipe: opaque(error, [spec, source?.spec]) }];
  }
}

async function recipeFor(
  scope: Scope,
  spec: JsonObject,
  directory: string,
  ignore: string | undefined,
): Promise<Recipe> {
  const file = kustomizationFile(scope.tree, directory);
  if (file !== undefined) scope.use(file);
  const written = file === undefined ? {} : await mappingOf(scope.tree, file);
  // Flux edits the folder's kustomization instead of wrapping it, so its patches see the names as written.
  const edits = withoutEmpty({
    namespace: spec.targetNamespace,
    namePrefix: spec.namePrefix,
    nameSuffix: spec.nameSuffix,
    patches: appended(written, 'patches', patchesOf(spec)),
    components: appended(written, 'components', componentsOf(scope.tree, directory, spec)),
    images: overridden(written, 'images', objectsAt(spec, 'images'), mergeImage),
    transformers: appended(written, 'transformers', commonAnnotationsOf(spec)),
  });
  const unedited = Object.keys(edits).length === 0;
  if (file !== undefined) {
    return { type: 'kustomize', directory, ...(unedited ? {} : { kustomization: { ...written, ...edits } }) };
  }
  const { files, folders } = await generatedResources(scope, directory, ignore);
  if (folders.length === 0 && (unedited || (files.length === 0 && !edits.components)))
    return { type: 'plain', files };
  const resources = [...files, ...folders].sort().map((path) => `./${relativeTo(directory, path)}`);
  return { type: 'kustomize', directory, kustomization: { resources, ...edits } };
}
