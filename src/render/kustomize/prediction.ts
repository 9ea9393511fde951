// Tells what a simple kustomization builds, without running kustomize. Discovery asks this of the apps that a change
// leaves alone, since a cluster has hundreds and each must be read to find its HelmRelease.
//
// Simple means that it gathers files and gives them a namespace, labels and defaults. Anything else gives no
// prediction, and so does anything that kustomize may refuse. Import this lazily, since it loads zod.
import { isUtf8 } from 'node:buffer';
import * as z from 'zod/mini';
import { memoized, sortedBy } from '../../collections/index.js';
import { isWithin, nameOf, resolveWithin, type Tree } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import {
  isObject,
  objectAt,
  stringAt,
  unambiguousDocuments,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { unambiguousDocumentsOf } from '../documents.js';
import { filteredFailure } from '../filtered.js';
import { mergeValues } from '../values.js';
import type { Built } from './command.js';
import type { KustomizeGraph } from './graph.js';
import type { Kustomization } from './kustomization.js';

const Name = z.string().check(z.regex(/^[a-z$][\w.${}:=-]*$/i));
/** kustomize acts on some keys of its own, and drops an empty map. */
const Pairs = z
  .record(z.string().check(z.regex(/^(?!.*config\.k(?:ubernetes|8s)\.io)\w[\w./-]*$/)), z.string())
  .check(z.refine((pairs) => Object.keys(pairs).length > 0));
const maps = { labels: z.optional(Pairs), annotations: z.optional(Pairs) };
const listOf = <T>(entry: z.ZodMiniType<T>): z.ZodMiniType<T[]> => z.prefault(z.array(entry), []);

const GeneratorOptions = z.optional(
  z.strictObject({ ...maps, disableNameSuffixHash: z.optional(z.boolean()) }),
);
const Generator = z.strictObject({
  name: Name,
  files: z.array(z.string().check(z.regex(/^(?:[\w.-]+=)?[\w./-]+$/))),
  options: GeneratorOptions,
});
const ReleaseTarget = z.strictObject({
  kind: z.literal('HelmRelease'),
  group: z.optional(z.literal('helm.toolkit.fluxcd.io')),
});
const SimpleKustomization = z.strictObject({
  apiVersion: z.optional(z.string()),
  kind: z.prefault(z.string(), 'Kustomization'),
  resources: listOf(z.string()),
  components: listOf(z.string()),
  configMapGenerator: listOf(Generator),
  generatorOptions: GeneratorOptions,
  patches: listOf(z.strictObject({ patch: z.string(), target: ReleaseTarget })),
  namespace: z.optional(Name),
  labels: listOf(z.strictObject({ pairs: Pairs, includeSelectors: z.optional(z.boolean()) })),
  commonLabels: z.optional(Pairs),
  transformers: listOf(z.string()),
});
type Simple = z.output<typeof SimpleKustomization>;

const API_VERSIONS = {
  Kustomization: 'kustomize.config.k8s.io/v1beta1',
  Component: 'kustomize.config.k8s.io/v1alpha1',
};

/** The transformer that Flux writes for `commonMetadata`. */
const metadataTransformer = (kind: string, map: keyof typeof maps): z.ZodMiniType =>
  z.strictObject({
    apiVersion: z.literal('builtin'),
    kind: z.literal(kind),
    metadata: z.strictObject({ name: Name }),
    [map]: Pairs,
    fieldSpecs: z.tuple([z.strictObject({ path: z.literal(`metadata/${map}`), create: z.literal(true) })]),
  });
const MetadataTransformer = z.union([
  metadataTransformer('LabelTransformer', 'labels'),
  metadataTransformer('AnnotationsTransformer', 'annotations'),
]);

const Resource = z.object({
  apiVersion: z.string().check(z.regex(/^(?:[a-z][\w.-]*\/)?v\w+$/)),
  kind: z.string().check(z.regex(/^[A-Z]\w+$/)),
  metadata: z.strictObject({ name: Name, namespace: z.optional(Name), ...maps }),
});
const ReleasePatch = z.extend(Resource, { metadata: z.strictObject({ name: z.string() }) });

/** In any API group, kustomize edits more than the metadata of these, or prints them out of turn. */
const KNOWN_TO_KUSTOMIZE = [
  /^(?:Deployment|ReplicationController|(?:Cron)?Job|Pod|Namespace|Node|CustomResourceDefinition)$/,
  /(?:Set|Service|Binding|List|WebhookConfiguration)$/,
  /^(?:ResourceQuota|(?:Storage|Priority)Class|ClusterRole|Endpoints|LimitRange|PersistentVolume)$/,
  /^Pod(?:SecurityPolicy|DisruptionBudget)$/,
];
const BUILT_IN_GROUP = /^[^.]*$|(?<!gateway\.networking)\.k8s\.io\//;
/** kustomize prints these before the other kinds that are predicted. */
const FIRST_KINDS = ['ServiceAccount', 'Role', 'ConfigMap', 'Secret', 'PersistentVolumeClaim'];
const PLAIN_BUILT_INS = [...FIRST_KINDS, 'Ingress', 'HorizontalPodAutoscaler'];

class Unpredictable extends Error {}

function assume(condition: unknown): asserts condition {
  if (!condition) throw new Unpredictable();
}

/** The objects that kustomize would print, if the files alone tell them. */
export async function predict(tree: Tree, graph: KustomizeGraph): Promise<Built[] | undefined> {
  const { kustomizations, failures, omissions, remotes } = graph;
  const [top] = kustomizations;
  if (!top || failures.length + omissions.length + remotes.length > 0) return undefined;
  try {
    const unvisited = new Map(kustomizations.map((each) => [each.directory, each]));
    const objects = await objectsOf(tree, unvisited, top.directory, 'Kustomization');
    return sortedBy(objects, ({ body }) => sortKey(body));
  } catch (error) {
    // The build reports a file that cannot be read.
    if (error instanceof Unpredictable || error instanceof UserError) return undefined;
    throw error;
  }
}

interface Predicted extends Built {
  readonly body: JsonObject;
}

const simpleForm = memoized((content: JsonObject) => SimpleKustomization.safeParse(content).data);

async function objectsOf(
  tree: Tree,
  unvisited: Map<string, Kustomization>,
  directory: string,
  kind: keyof typeof API_VERSIONS,
  users: readonly string[] = [],
): Promise<Predicted[]> {
  // kustomize takes it for a cycle if a base's folder holds a kustomization that uses it.
  assume(!users.some((user) => isWithin(user, directory)));
  const kustomization = unvisited.get(directory);
  unvisited.delete(directory);
  const simple = kustomization && simpleForm(kustomization.content);
  assume(kustomization && simple?.kind === kind);
  assume([undefined, API_VERSIONS[kind]].includes(simple.apiVersion));
  const edits = editsOf(simple);
  // A component's edits would reach the objects of the kustomization that uses it.
  assume(kind === 'Kustomization' || edits.length === 0);

  const include = (path: string, expected: typeof kind): Promise<Predicted[]> =>
    objectsOf(tree, unvisited, path, expected, [...users, directory]);
  const objects: Predicted[] = [];
  for (const path of simple.resources.map((name) => pathFrom(directory, name)))
    objects.push(...(await (tree.has(path) ? resourcesIn(tree, path) : include(path, 'Kustomization'))));
  for (const generator of simple.configMapGenerator)
    objects.push(await generated(tree, kustomization, simple, generator));
  for (const name of simple.components)
    objects.push(...(await include(pathFrom(directory, name), 'Component')));
  assume(objects.length > 0 && new Set(objects.map(({ body }) => kindAndName(body))).size === objects.length);
  return objects.map(({ body, path }) => ({
    body: edits.reduce((edited, edit) => edit(edited), body),
    path,
  }));
}

function pathFrom(directory: string, name: string): string {
  const path = resolveWithin(directory, name);
  assume(path !== undefined);
  return path;
}

/** Without the namespace, since setting one can make two objects collide. */
function kindAndName(body: Json): string {
  return `${stringAt(body, 'kind') ?? ''} ${stringAt(body, 'metadata', 'name') ?? ''}`;
}

/** kustomize's order. It matters where two objects give one Secret, since the later one counts. */
function sortKey(body: JsonObject): string {
  const kind = stringAt(body, 'kind') ?? '';
  const rank = FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;
  const [version = '', group = '~'] = (stringAt(body, 'apiVersion') ?? '').split('/').reverse();
  const namespace = stringAt(body, 'metadata', 'namespace') ?? '~';
  return `${rank}${group}_${version}_${kind} ${namespace}|${stringAt(body, 'metadata', 'name') ?? ''}`;
}

const plainResources = memoized((documents: Json[]) => {
  const written = documents.filter((document) => document !== null);
  return written.every(isPlainResource) ? written : [];
});

/** Whether a namespace and labels alter nothing but its metadata. */
function isPlainResource(document: Json): document is JsonObject {
  const { data } = Resource.safeParse(document);
  if (!data || !isObject(document) || 'items' in document) return false;
  if (KNOWN_TO_KUSTOMIZE.some((kinds) => kinds.test(data.kind))) return false;
  return !BUILT_IN_GROUP.test(data.apiVersion) || PLAIN_BUILT_INS.includes(data.kind);
}

async function resourcesIn(tree: Tree, path: string): Promise<Predicted[]> {
  const bodies = plainResources((await unambiguousDocumentsOf(tree, path)) ?? []);
  assume(bodies.length > 0);
  return bodies.map((body) => ({ body, path }));
}

async function generated(
  tree: Tree,
  { directory, file }: Kustomization,
  { generatorOptions }: Simple,
  { name, files, options }: z.output<typeof Generator>,
): Promise<Predicted> {
  assume(generatorOptions?.disableNameSuffixHash === true || options?.disableNameSuffixHash === true);
  const data = new Map<string, string>();
  for (const entry of files) {
    const [source = '', key = nameOf(source)] = entry.split('=').reverse();
    const path = pathFrom(directory, source);
    assume(tree.has(path) && !data.has(key) && !(await filteredFailure(tree, path)));
    const content = await tree.read(path);
    // Go's YAML libraries do not pass every character through, and cannot read back a text that starts with a tab.
    assume(isUtf8(content) && !/[^\P{C}\t\r\n]|[\u2028\u2029]|^\s*\t/u.test(content.toString()));
    data.set(key, content.toString());
  }
  assume(data.size > 0);
  const body = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: Object.fromEntries(data) };
  return { body: withMetadata(withMetadata(body, generatorOptions), options), path: file };
}

type Transform = (body: JsonObject) => JsonObject;

/** In the order in which kustomize makes them. */
function editsOf({ patches, namespace, labels, commonLabels, transformers }: Simple): Transform[] {
  const edits = patches.map(({ patch, target }): Transform => releaseEdit(patch, target.group));
  if (namespace !== undefined) edits.push((body) => mergeValues(body, { metadata: { namespace } }));
  for (const pairs of [...labels.map((entry) => entry.pairs), commonLabels])
    if (pairs) edits.push((body) => withMetadata(body, { labels: pairs }));
  for (const text of transformers) {
    const transformer = onlyDocument(text);
    assume(text.startsWith('{') && MetadataTransformer.safeParse(transformer).success);
    const added = {
      labels: objectAt(transformer, 'labels'),
      annotations: objectAt(transformer, 'annotations'),
    };
    edits.push((body) => withMetadata(body, added));
  }
  return edits;
}

function onlyDocument(text: string): JsonObject {
  const [document, ...others] = unambiguousDocuments(text) ?? [];
  assume(isObject(document) && others.length === 0);
  return document;
}

function withMetadata(
  body: JsonObject,
  added?: { labels?: JsonObject; annotations?: JsonObject },
): JsonObject {
  const { labels, annotations } = added ?? {};
  return mergeValues(body, { metadata: { ...(labels && { labels }), ...(annotations && { annotations }) } });
}

/** Many clusters give all their releases the same defaults with one patch. */
function releaseEdit(text: string, group: string | undefined): Transform {
  const patch = onlyDocument(text);
  const { spec } = patch;
  assume(ReleasePatch.safeParse(patch).success && Object.keys(patch).length === 4 && isObject(spec));
  assume(!/"\$\w+(?:\/[^"]*)?":/.test(JSON.stringify(spec)) && !hasEmptyPart(spec));
  return (body) => {
    if (body.kind !== 'HelmRelease') return body;
    assume(group === undefined || stringAt(body, 'apiVersion')?.startsWith(`${group}/`));
    assume(onlyAdds(spec, body.spec) && !hasNull(body));
    return mergeValues(body, { spec });
  };
}

/** A merge that overwrites a value keeps its quotes, and so can change the type of the new one. */
function onlyAdds(patch: Json | undefined, value: Json | undefined): boolean {
  if (value === undefined || value === patch) return true;
  return (
    isObject(patch) && isObject(value) && Object.keys(patch).every((key) => onlyAdds(patch[key], value[key]))
  );
}

/** Versions of kustomize differ in which of these a merge keeps. */
function hasNull(value: Json | undefined): boolean {
  return typeof value === 'object' && (value === null || Object.values(value).some(hasNull));
}

function hasEmptyPart(value: Json | undefined): boolean {
  if (typeof value !== 'object') return false;
  return value === null || Object.keys(value).length === 0 || Object.values(value).some(hasEmptyPart);
}
