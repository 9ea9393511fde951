// Builds many small kustomizations in one process, since starting kustomize costs more than building one.
//
// kustomize builds each resource of a kustomization by itself. Only at the very end does it work across
// them: it adds hashes to names, repairs references to renamed objects, and resolves `vars`. So the
// kustomizations in which those steps have nothing to do give the same objects together as apart.
import { childOf, relativeTo } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import {
  isObject,
  listAt,
  objectsAt,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { batched } from '../batching.js';
import { takesShortcuts } from '../shortcuts.js';
import { readBuilt, runKustomize, withOrigins, type Built } from './command.js';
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
  ...['transformers', 'generatorOptions', ...GENERATORS],
]);
const LOCAL_TRANSFORMERS = ['LabelTransformer', 'AnnotationsTransformer'];
/** A patch that may replace an object's name or kind, or all of its metadata. */
const RENAMES = /\/(?:metadata(?:\/name)?|kind)(?![\w/])|path[\\"']*:\s*[\\"']{2}|allow(?:Name|Kind)Change/i;
/** Kinds whose references hold a namespace or go by API version, and those that the tag does not reach. */
const BUILT_ALONE =
  /kind["']?\s*:\s*["']?(?:\w*RoleBinding|\w+WebhookConfiguration|APIService|CustomResourceDefinition|Pod|Node)\b|serving\.knative|internal\.config\./;
/** An escape can spell any of those. */
const ESCAPE = /\\(?:x|u00|U000000)(?:2f|[46][1-9a-f]|[57][\da])|\\\//i;

const inBatch = batched(MAX_MEMBERS, (stages: readonly Stage[]) => buildTogether(stages, MAX_TRIES));

/** A stage's objects, if it could be built together with others that wait. It never reports a fault. */
export function buildInBatch(stage: Stage): Promise<Built[] | undefined> {
  return takesShortcuts() && canShareBuild(stage) ? inBatch(stage) : Promise.resolve(undefined);
}

function canShareBuild({ graph, files, kustomizations, standIns }: Stage): boolean {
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
    [...kustomizations.values()].every(keepsNames) &&
    graph.plugins.every(({ configurations }) =>
      configurations.every((each) => LOCAL_TRANSFORMERS.includes(stringAt(each, 'kind') ?? '')),
    ) &&
    !patches.some((text) => RENAMES.test(text) || ESCAPE.test(text)) &&
    !texts.some(({ role, text }) => role !== 'data' && (BUILT_ALONE.test(text) || ESCAPE.test(text)))
  );
}

function keepsNames(content: JsonObject): boolean {
  const isUnhashed = (options: Json | undefined): boolean =>
    valueAt(options, ['disableNameSuffixHash']) === true;
  const generators = GENERATORS.flatMap((field) => objectsAt(content, field));
  return (
    Object.keys(content).every((field) => LOCAL_FIELDS.has(field)) &&
    (isUnhashed(content.generatorOptions) || generators.every(({ options }) => isUnhashed(options)))
  );
}

/** A stage that is left out, or that fails, is built alone afterwards, which also words its fault. */
async function buildTogether(stages: readonly Stage[], tries: number): Promise<(Built[] | undefined)[]> {
  if (stages.length < MIN_MEMBERS || tries === 0) return [];
  const homes = stages.map(homeOf);
  const placed = (path: string, member: number): string =>
    `member-${member}/${relativeTo(homes[member] ?? '.', path)}`;
  const files = new Map(
    stages.flatMap((stage, member) =>
      [...filesOf(stage, (top) => tagged(top, member))].map(
        ([path, content]) => [placed(path, member), content] as const,
      ),
    ),
  );
  const resources = stages.map((stage, member) => placed(directoryOf(stage), member));
  files.set('kustomization.yaml', JSON.stringify(withOrigins({ resources })));
  let complaint: string;
  try {
    const result = await runKustomize(
      files,
      '.',
      stages.some(({ leavesFolder }) => leavesFolder),
    );
    if (result.ok) return byMember(readBuilt(result.stdout, '.'), homes);
    complaint = result.stderr;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
  const culprit = Number(/member-(\d+)/.exec(complaint)?.[1]);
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
 */
function tagged(top: JsonObject, member: number): JsonObject {
  const tag = {
    apiVersion: 'builtin',
    kind: 'SuffixTransformer',
    metadata: { name: 'member' },
    suffix: `_member${member}`,
    fieldSpecs: [{ path: 'apiVersion' }],
  };
  return { ...top, transformers: [...listAt(top, 'transformers'), JSON.stringify(tag)] };
}

/** Gives nothing if an object belongs to no member. */
function byMember(all: readonly Built[], homes: readonly string[]): Built[][] {
  const members = homes.map((): Built[] => []);
  for (const { body, path } of all) {
    const tag = /_member(\d+)$/.exec(stringAt(body, 'apiVersion') ?? '');
    const folder = /^member-(\d+)\//.exec(path ?? '');
    // The transformer passes Namespaces over.
    const member = Number((tag ?? folder)?.[1]);
    const [own, home = '.'] = [members[member], homes[member]];
    if (!own || !isObject(body)) return [];
    if (tag) body.apiVersion = tag.input.slice(0, tag.index);
    own.push({ body, path: folder ? childOf(home, folder.input.slice(folder[0].length)) : undefined });
  }
  return members;
}
