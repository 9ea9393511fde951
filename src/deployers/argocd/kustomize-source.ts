import { mappingOf, mapStrings } from '../../render/index.js';
import { objectAt, objectsAt, stringsAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Deployment } from '../deployer.js';
import { appended, componentsOf, overridden, withoutEmpty } from '../kustomization-edits.js';
import { expandEnvironment, fieldAt, type SourceContext } from './source-context.js';

/** Makes the edits that Argo CD makes with `kustomize edit`. */
export async function kustomizeDeployment(
  context: SourceContext,
  directory: string,
  file: string,
): Promise<Deployment> {
  const { scope } = context;
  const settings = withEnvironment(context, objectAt(context.source, 'kustomize') ?? {});
  scope.use(file);
  const written = await mappingOf(scope.tree, file);
  const images = stringsAt(settings, 'images').map((image) => parseImage(expandEnvironment(context, image)));
  const replicas = objectsAt(settings, 'replicas').map(({ name, count }) => ({ name, count: Number(count) }));
  const edits = withoutEmpty({
    namePrefix: settings.namePrefix,
    nameSuffix: settings.nameSuffix,
    namespace: settings.namespace,
    images: overridden(written, 'images', images, setImage),
    replicas: overridden(written, 'replicas', replicas, (_, override) => override),
    ...labelEdits(written, settings),
    commonAnnotations: mergedMap(written, settings, 'commonAnnotations'),
    patches: appended(written, 'patches', objectsAt(settings, 'patches')),
    components: appended(written, 'components', componentsOf(scope.tree, directory, settings)),
  });
  const edited = Object.keys(edits).length > 0;
  return {
    recipe: { type: 'kustomize', directory, ...(edited ? { kustomization: { ...written, ...edits } } : {}) },
    patchesField: fieldAt(context, 'kustomize', 'patches'),
  };
}

function withEnvironment(context: SourceContext, settings: JsonObject): JsonObject {
  const expanded = (map: Json | undefined): Json | undefined =>
    map && mapStrings(map, (text) => expandEnvironment(context, text));
  const { commonLabels, commonAnnotations, commonAnnotationsEnvsubst } = settings;
  return {
    ...settings,
    commonLabels: expanded(commonLabels),
    commonAnnotations: commonAnnotationsEnvsubst === true ? expanded(commonAnnotations) : commonAnnotations,
  };
}

/** Reads `[OLD=]NAME[:TAG][@DIGEST]`. */
function parseImage(text: string): JsonObject {
  const [reference = '', old] = text.split('=').reverse();
  const [tagged = '', digest] = reference.split('@');
  const newTag = /:([^:/]+)$/.exec(tagged)?.[1];
  const name = newTag === undefined ? tagged : tagged.slice(0, -newTag.length - 1);
  return { name: old ?? name, newName: old === undefined ? undefined : name, newTag, digest };
}

/** The override replaces the entry, except for the parts that it gives as `*`. */
function setImage(entry: JsonObject, override: JsonObject): JsonObject {
  const fields = Object.entries(override).map(
    ([key, value]) => [key, value === '*' ? entry[key] : value] as const,
  );
  return withoutEmpty(Object.fromEntries(fields));
}

function labelEdits(written: JsonObject, settings: JsonObject): JsonObject {
  const pairs = objectAt(settings, 'commonLabels');
  if (!pairs || settings.labelWithoutSelector !== true)
    return { commonLabels: mergedMap(written, settings, 'commonLabels') };
  return {
    labels: appended(written, 'labels', [
      { pairs, includeTemplates: settings.labelIncludeTemplates === true },
    ]),
  };
}

function mergedMap(written: JsonObject, settings: JsonObject, field: string): JsonObject | undefined {
  const added = objectAt(settings, field);
  return added && { ...objectAt(written, field), ...added };
}
