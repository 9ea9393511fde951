// Builds many small kustomizations in one process, since starting kustomize costs more than building one.
//
// kustomize builds each resource of a kustomization by itself. Only at the very end does it work across
// them: it adds hashes to names, repairs references to renamed objects, and resolves `vars`. So members
// give the same objects together as apart if those steps have nothing to do, or stay within one member.
import { cached } from '../../collections/index.js';
import { childOf, parentOf, relativeTo, resolveWithin } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import {
  documentsIfValid,
  isObject,
  listAt,
  objectsAt,
  objectAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { batched } from '../batching.js';
import { takesShortcuts } from '../shortcuts.js';
import { readBuilt, runKustomize, withOrigins, type Built } from './command.js';
import { withEmptySchema } from './schema.js';
import { directoryOf, filesOf, type Stage } from './stage.js';

/** kustomize compares each object with all others, so a larger batch is slower. */
const MAX_MEMBERS = 32;
const MIN_MEMBERS = 4;
const MAX_MEMBER_BYTES = 64 * 1024;
const MAX_TRIES = 3;

const GENERATORS = ['configMapGenerator', 'secretGenerator'];
const LOCAL_FIELDS = new Set([
  ...[
    'apiVersion',
    'kind',
    'metadata',
    'resources',
    'bases',
    'components',
    'namespace',
    'images',
    'replicas',
  ],
  ...['labels', 'commonLabels', 'commonAnnotations', 'patches', 'patchesStrategicMerge', 'patchesJson6902'],
  ...['transformers', 'configurations', 'generatorOptions', ...GENERATORS],
]);
const LOCAL_TRANSFORMERS = ['LabelTransformer', 'AnnotationsTransformer'];
/** A patch that may replace an object's name or kind, or all of its metadata. */
const RENAMES =
  /\/(?:metadata(?:\/name)?|kind)(?![\w/])|path[\\"']*:\s*(?:\\*["']){2}|allow(?:Name|Kind)Change/i;
/** Kinds whose references hold a namespace or go by API version, and those that the tag does not reach. */
const BUILT_ALONE =
  /kind["']?\s*:\s*["']?(?:\w+WebhookConfiguration|APIService|CustomResourceDefinition|Pod|Node)\b|serving\.knative|internal\.config\./;
/** An escape can spell any of those. */
const ESCAPE = /\\(?:x|u00|U000000)(?:2f|[46][1-9a-f]|[57][\da])|\\\//i;

/** A namespace that YAML may read as something other than a name, which the tag would hide. */
const ODD_NAMESPACE =
  /\bnamespace["']?[ \t]*:(?![ \t]*["']?(?!(?:null|true|false|yes|no|on|off|y|n)(?![\w-]))[a-z$])/;
const TAG = /_member(\d+)$/;

/** kustomize applies the `configurations` of one member to all, so there is a batch for each set of them. */
const batches = new Map<string, (stage: Stage) => Promise<Built[] | undefined>>();

/** A stage's objects, if it could be built together with others that wait. It never reports a fault. */
export async function buildInBatch(stage: Stage): Promise<Built[] | undefined> {
  if (!takesShortcuts() || !canShareBuild(stage)) return undefined;
  const configurations = configurationsOf(stage);
  if (!configurations.every(onlyFollowsHashes)) return undefined;
  const inBatch = cached(batches, JSON.stringify(configurations), () =>
    batched(MAX_MEMBERS, (stages: readonly Stage[]) => buildTogether(stages, MAX_TRIES)),
  );
  const built = await inBatch(stage);
  if (!built || !bindingsAreSettled(built)) return undefined;
  return addsHashes(stage) && !isInOneNamespace(built) ? undefined : built;
}

function canShareBuild(stage: Stage): boolean {
  const { graph, files, kustomizations, standIns } = stage;
  const size = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  if (standIns.length > 0 || size > MAX_MEMBER_BYTES) return false;
  const texts = [...files].map(([path, content]) => ({
    role: graph.files.get(path),
    text: content.toString(),
  }));
  const patches = [
    ...texts.flatMap(({ role, text }) => (role === 'patch' ? [text] : [])),
    ...[...kustomizations.values()].map((content) => JSON.stringify(content)),
  ];
  return (
    graph.kustomizations[0]?.content.kind !== 'Component' &&
    [...kustomizations.values()].every((content) =>
      Object.keys(content).every((field) => LOCAL_FIELDS.has(field)),
    ) &&
    !(addsHashes(stage) && texts.some(({ role, text }) => role !== 'data' && ODD_NAMESPACE.test(text))) &&
    graph.plugins.every(({ configurations }) =>
      configurations.every((each) => LOCAL_TRANSFORMERS.includes(stringAt(each, 'kind') ?? '')),
    ) &&
    !patches.some((text) => RENAMES.test(text) || ESCAPE.test(text)) &&
    !texts.some(({ role, text }) => role !== 'data' && (BUILT_ALONE.test(text) || ESCAPE.test(text)))
  );
}

function addsHashes({ kustomizations }: Stage): boolean {
  const isUnhashed = (options: Json | undefined): boolean =>
    valueAt(options, ['disableNameSuffixHash']) === true;
  return [...kustomizations.values()].some((content) => {
    const generators = GENERATORS.flatMap((field) => objectsAt(content, field));
    return !isUnhashed(content.generatorOptions) && generators.some(({ options }) => !isUnhashed(options));
  });
}

/** What the files under `configurations` hold. One that is not a single valid document gives null. */
function configurationsOf({ files, kustomizations }: Stage): Json[] {
  const configurations: Json[] = [];
  for (const [file, content] of kustomizations) {
    for (const name of stringsAt(content, 'configurations')) {
      const text = files.get(resolveWithin(parentOf(file), name) ?? '')?.toString() ?? '';
      const documents = documentsIfValid(text) ?? [];
      configurations.push(documents.length === 1 ? (documents[0] ?? null) : null);
    }
  }
  return configurations;
}

/** Whether a configuration only names more fields that hold the name of a ConfigMap or Secret. */
function onlyFollowsHashes(configuration: Json): boolean {
  if (!isObject(configuration) || Object.keys(configuration).join() !== 'nameReference') return false;
  // The tag changes the API version of the object that refers.
  const isNameInAnyVersion = (field: JsonObject): boolean =>
    /name$/i.test(stringAt(field, 'path') ?? '') &&
    Object.keys(field).every((key) => ['group', 'kind', 'path'].includes(key));
  return objectsAt(configuration, 'nameReference').every(
    (reference) =>
      ['ConfigMap', 'Secret'].includes(stringAt(reference, 'kind') ?? '') &&
      objectsAt(reference, 'fieldSpecs').every(isNameInAnyVersion),
  );
}

/** Alone, kustomize gives a binding's subject the namespace of the ServiceAccount of that name. The tag stops that. */
function bindingsAreSettled(built: readonly Built[]): boolean {
  const bodies = built.map(({ body }) => body);
  const accounts = bodies.filter((body) => stringAt(body, 'kind') === 'ServiceAccount');
  const subjects = bodies.flatMap((body) => objectsAt(body, 'subjects'));
  return accounts.every((account) => {
    const { name, namespace } = objectAt(account, 'metadata') ?? {};
    const own = subjects.filter((subject) => subject.name === name);
    return namespace === undefined || own.every((subject) => subject.namespace === namespace);
  });
}

/** Alone, a cluster-wide object may refer to a hashed name in any namespace, and no namespace means "default". */
function isInOneNamespace(built: readonly Built[]): boolean {
  const namespaced = built.filter(({ body }) => stringAt(body, 'kind') !== 'Namespace');
  return new Set(namespaced.map(({ body }) => stringAt(body, 'metadata', 'namespace'))).size <= 1;
}

/** A stage that is left out, or that fails, is built alone afterwards, which also words its fault. */
async function buildTogether(stages: readonly Stage[], tries: number): Promise<(Built[] | undefined)[]> {
  if (stages.length < MIN_MEMBERS || tries === 0) return [];
  const homes = stages.map(homeOf);
  const placed = (path: string, member: number): string =>
    `member-${member}/${relativeTo(homes[member] ?? '.', path)}`;
  const files = new Map(
    stages.flatMap((stage, member) =>
      [...filesOf(stage, (top) => tagged(top, member, addsHashes(stage)))].map(
        ([path, content]) => [placed(path, member), content] as const,
      ),
    ),
  );
  const resources = stages.map((stage, member) => placed(directoryOf(stage), member));
  files.set('kustomization.yaml', JSON.stringify(withOrigins({ resources })));
  let complaint: string;
  try {
    const result = await runKustomize(
      withEmptySchema(files, 'kustomization.yaml', stages),
      '.',
      stages.some(({ leavesFolder }) => leavesFolder),
    );
    if (result.ok) return byMember(readBuilt(result.stdout, '.'), homes);
    complaint = result.stderr;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
  const culprit = Number(/member-?(\d+)/.exec(complaint)?.[1]);
  if (!(culprit < stages.length)) return [];
  return (await buildTogether(stages.toSpliced(culprit, 1), tries - 1)).toSpliced(culprit, 0, undefined);
}

/** Making and removing folders is much of the cost, so a stage that never looks up needs none above its own. */
function homeOf(stage: Stage): string {
  const looksUp = [...stage.kustomizations.values()].some((content) =>
    JSON.stringify(content).includes('..'),
  );
  return looksUp ? '.' : directoryOf(stage);
}

/**
 * Members may hold objects of one name, which kustomize refuses, so each marks the API versions of its own.
 * An underscore leaves them in the order that kustomize would print.
 *
 * References to hashed names are repaired within a namespace, and only for the API version `v1`. So a member
 * with hashes marks its namespace too, and gives its ConfigMaps and Secrets their version back.
 */
function tagged(top: JsonObject, member: number, hasHashes: boolean): JsonObject {
  const suffix = `_member${member}`;
  const builtin = { apiVersion: 'builtin', metadata: { name: 'member' } };
  const fieldSpecs: JsonObject[] = [{ path: 'apiVersion' }];
  const added: JsonObject[] = [{ ...builtin, kind: 'SuffixTransformer', suffix, fieldSpecs }];
  if (hasHashes) {
    fieldSpecs.push({ path: 'metadata/namespace', create: true });
    const patch = JSON.stringify([
      { op: 'test', path: '/apiVersion', value: `v1${suffix}` },
      { op: 'replace', path: '/apiVersion', value: 'v1' },
    ]);
    added.push({ ...builtin, kind: 'PatchTransformer', target: { kind: 'ConfigMap|Secret' }, patch });
  }
  return {
    ...top,
    transformers: [...listAt(top, 'transformers'), ...added.map((each) => JSON.stringify(each))],
  };
}

/** Gives nothing if an object belongs to no member. */
function byMember(all: readonly Built[], homes: readonly string[]): Built[][] {
  const members = homes.map((): Built[] => []);
  for (const { body, path } of all) {
    if (!isObject(body)) return [];
    const inVersion = takeTag(body, 'apiVersion');
    const inNamespace = takeTag(objectAt(body, 'metadata') ?? {}, 'namespace');
    const folder = /^member-(\d+)\//.exec(path ?? '');
    // The transformer passes Namespaces over.
    const member = inVersion ?? inNamespace ?? Number(folder?.[1]);
    const [own, home = '.'] = [members[member], homes[member]];
    if (!own) return [];
    own.push({ body, path: folder ? childOf(home, folder.input.slice(folder[0].length)) : undefined });
  }
  return members;
}

/** Removes the tag from a field, and gives the member that it names. */
function takeTag(holder: JsonObject, field: 'apiVersion' | 'namespace'): number | undefined {
  const tag = TAG.exec(stringAt(holder, field) ?? '');
  if (!tag) return undefined;
  if (tag.index === 0) Reflect.deleteProperty(holder, field);
  else holder[field] = tag.input.slice(0, tag.index);
  return Number(tag[1]);
}
