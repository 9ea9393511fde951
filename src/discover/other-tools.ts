// Finds what is deployed by programs that we never run. Each becomes a target that is listed as unchecked.
import { filterAsync, groupPairs } from '../collections/index.js';
import type { Target } from '../render/index.js';
import {
  ancestorsOf,
  byContent,
  childOf,
  isWithin,
  nameOf,
  parentOf,
  resolveWithin,
  type Tree,
} from '../repo/index.js';

interface Tool {
  readonly name: string;
  /** Prints or writes its manifests. */
  readonly command: string;
  readonly sources: RegExp;
  /** The file that marks the folder of a project. */
  readonly marker: RegExp;
  /** Its sources are in a general language, so they count only beside the marker. */
  readonly needsMarker?: boolean;
  /** Some source of a project has this text if the project makes Kubernetes objects. */
  readonly evidence: (tree: Tree, file: string) => Promise<boolean>;
}

const having = (pattern: RegExp): Tool['evidence'] => byContent((text) => pattern.test(text), false);
const KUBERNETES = having(/apiVersion|k8s\b|kubernetes|timoni/i);
const PROGRAM = /\.(ts|js|py|go|java|cs)$/;
/** What the test runners of these languages pick up. */
const UNIT_TEST = /_test\.(go|k)$|\.(test|spec)\.[jt]s$/;

const TOOLS: readonly Tool[] = [
  {
    name: 'CUE',
    command: 'cue export',
    sources: /\.cue$/,
    marker: /(^|\/)cue\.mod\/module\.cue$/,
    evidence: KUBERNETES,
  },
  { name: 'KCL', command: 'kcl run', sources: /\.k$/, marker: /(^|\/)kcl\.mod$/, evidence: KUBERNETES },
  { name: 'Pkl', command: 'pkl eval', sources: /\.pkl$/, marker: /(^|\/)PklProject$/, evidence: KUBERNETES },
  {
    name: 'cdk8s',
    command: 'cdk8s synth',
    sources: PROGRAM,
    marker: /(^|\/)cdk8s\.yaml$/,
    needsMarker: true,
    evidence: having(/cdk8s|imports[/.]k8s/),
  },
  {
    name: 'Pulumi',
    command: 'renderYamlToDirectory',
    sources: PROGRAM,
    marker: /(^|\/)Pulumi\.yaml$/,
    needsMarker: true,
    evidence: having(/pulumi[-_/.]kubernetes/i),
  },
];

const JSONNET = /\.(jsonnet|libsonnet)$/;
const MAKES_WORKLOADS = having(
  /\b(?:k|kube|k8s)\.libsonnet|ksonnet|k8s-libsonnet|apps[./]v1|PersistentVolumeClaim/,
);
const importsIn = byContent(
  (text) => [...text.matchAll(/\bimport(?:str|bin)?\s{0,8}["']([^"'\n]+)["']/g)].map(([, path = '']) => path),
  [],
);

/** Whether a file may belong to one of these tools, told by its path. It misses ytt, whose files are YAML. */
export function isOtherToolFile(path: string): boolean {
  return (
    JSONNET.test(path) ||
    TOOLS.some(
      ({ sources, marker, needsMarker }) => marker.test(path) || (!needsMarker && sources.test(path)),
    )
  );
}

/** `files` are all that may be deployed, and `yttFiles` the YAML among them that has ytt's annotations. */
export async function otherToolTargets(
  tree: Tree,
  files: readonly string[],
  yttFiles: readonly string[],
): Promise<Target[]> {
  const own = files.filter((file) => isOtherToolFile(file) && !isDownloaded(tree, file));
  const found = await Promise.all([
    jsonnetTargets(tree, own),
    ...TOOLS.map((tool) => projectTargets(tree, tool, own)),
    yttTargets(tree, yttFiles),
  ]);
  return found.flat();
}

/** Whether a file is another project's, that jsonnet-bundler or Go has put here. */
function isDownloaded(tree: Tree, file: string): boolean {
  const isVendorFolder = (folder: string): boolean =>
    nameOf(folder) === 'vendor' &&
    ['jsonnetfile.json', 'go.mod'].some((name) => tree.has(childOf(parentOf(folder), name)));
  return ancestorsOf(file).some(isVendorFolder);
}

function unrun(
  id: string,
  { name, command }: Pick<Tool, 'name' | 'command'>,
  file: string,
  reads: readonly string[],
): Target {
  const reason = `${name} is never run. Render both sides with "${command}" and pass them to "rwo-guard diff".`;
  return {
    id,
    source: { type: 'script', place: { file } },
    path: file,
    reason: `a ${name} project`,
    recipe: { type: 'opaque', reason, reads, place: { file } },
  };
}

async function projectTargets(tree: Tree, tool: Tool, files: readonly string[]): Promise<Target[]> {
  const roots = files
    .filter((file) => tool.marker.test(file))
    .map((file) => file.replace(tool.marker, '') || '.');
  const sources = (tool.needsMarker ? [...new Set(roots.flatMap((root) => tree.list(root)))] : files).filter(
    (file) => tool.sources.test(file) && !UNIT_TEST.test(file) && !file.includes('node_modules/'),
  );
  const projects = groupPairs(
    sources.map((file) => [
      ancestorsOf(file).find((folder) => roots.includes(folder)) ?? parentOf(file),
      file,
    ]),
  );
  const found = [...projects].map(async ([root, inside]) => {
    const telling = await filterAsync(inside, (file) => tool.evidence(tree, file));
    const [first] = telling;
    if (first === undefined) return [];
    // At the root of a repository, most programs are the application itself.
    const folders = new Set(telling.map(parentOf));
    const reads =
      tool.needsMarker && root === '.' ? inside.filter((file) => folders.has(parentOf(file))) : inside;
    return [unrun(`${root}:${tool.name}`, tool, first, reads)];
  });
  return (await Promise.all(found)).flat();
}

async function jsonnetTargets(tree: Tree, sources: readonly string[]): Promise<Target[]> {
  const entries = sources.filter((file) => file.endsWith('.jsonnet'));
  const libraries = sources.filter((file) => file.endsWith('.libsonnet'));
  const programs = await Promise.all(
    entries.map(async (entry) => ({ entry, files: await importedBy(tree, entry, libraries) })),
  );
  const imported = new Set(programs.flatMap(({ entry, files }) => files.filter((file) => file !== entry)));
  const found = programs.map(async ({ entry, files }) => {
    const spec = childOf(parentOf(entry), 'spec.json');
    const isTanka = nameOf(entry) === 'main.jsonnet' && tree.has(spec);
    const deploys = isTanka || (await filterAsync(files, (file) => MAKES_WORKLOADS(tree, file))).length > 0;
    if (!deploys || (imported.has(entry) && !isTanka)) return [];
    const locks = ancestorsOf(entry).map((folder) => childOf(folder, 'jsonnetfile.lock.json'));
    // A tool may hand the program a file that lies beside it, as with `--ext-code-file`.
    const handedIn = libraries.filter((file) => !imported.has(file) && parentOf(file) === parentOf(entry));
    const reads = [...files, ...handedIn, ...[spec, ...locks].filter((file) => tree.has(file))];
    const tool = isTanka ? { name: 'Tanka', command: 'tk export' } : { name: 'Jsonnet', command: 'jsonnet' };
    // No project file says that this one is run.
    return [{ ...unrun(entry, tool, entry, reads), source: { type: 'guess' as const } }];
  });
  return (await Promise.all(found)).flat();
}

/** A program and all that it imports, from beside each file, from the usual folders, or else from `libraries`. */
async function importedBy(tree: Tree, entry: string, libraries: readonly string[]): Promise<string[]> {
  const folders = ancestorsOf(entry).flatMap((folder) => [
    folder,
    childOf(folder, 'lib'),
    childOf(folder, 'vendor'),
  ]);
  const files = new Set([entry]);
  for (const file of files) {
    for (const path of JSONNET.test(file) ? await importsIn(tree, file) : []) {
      const candidates = [parentOf(file), ...folders].map((folder) => resolveWithin(folder, path));
      const found = candidates.find((candidate) => candidate !== undefined && tree.has(candidate));
      // `jsonnet -J` can name any folder.
      const meant = found === undefined ? libraries.filter((each) => each.endsWith(`/${path}`)) : [found];
      for (const each of meant) files.add(each);
    }
  }
  return [...files];
}

/** ytt is given folders, and values may lie anywhere, so all annotated files outside those folders count for each. */
async function yttTargets(tree: Tree, files: readonly string[]): Promise<Target[]> {
  const templates = await filterAsync(files, (file) => KUBERNETES(tree, file));
  const folders = groupPairs(templates.map((file) => [parentOf(file), file]));
  const shared = files.filter((file) => ![...folders.keys()].some((folder) => isWithin(file, folder)));
  return [...folders].map(([folder, [first = folder]]) => {
    const inside = tree.list(folder).filter((file) => files.includes(file) || file.endsWith('.star'));
    return unrun(`${folder}:ytt`, { name: 'ytt', command: 'ytt -f' }, first, [...inside, ...shared]);
  });
}
