// Finds what Terraform deploys to Kubernetes, and which text decides it.
import { createHash } from 'node:crypto';
import { cached, groupPairs } from '../../collections/index.js';
import type { OpaqueRecipe } from '../../render/index.js';
import { ancestorsOf, childOf, nameOf, parentOf, resolveWithin, type Tree } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import type { FileDeployment, OtherSide } from '../deployer.js';
import {
  definitionsWithHidden,
  moduleIn,
  SETTINGS,
  terraformFilesIn,
  TERRAGRUNT,
  type Definition,
} from './definitions.js';

const DEPLOYING =
  /^(helm_release|kubectl_manifest|kustomization_resource|argocd_application(_set)?|kubernetes_(manifest|deployment|stateful_set|daemon_?set|job|cron_job|pod|persistent_volume(_claim)?|storage_class)(_v\d\w*)?)\./;
const REFERENCE = /\b(?:data\.[\w-]+|var|local)\.[\w-]+/g;
const OUTPUT = /\b(module\.[\w-]+)\.([\w-]+)/g;
const KIND = /(?:^ *|[{,] ?)"?kind"? ?[=:] ?"?([^\s",]+)/gm;
/** Kinds that are often kept in Terraform, and that neither run pods nor store data. */
const HARMLESS =
  /^((Cluster)?(Issuer|Role(Binding)?|SecretStore)|Certificate|Namespace|Service(Account|Monitor)?|Ingress(Class|Route)?|Gateway(Class)?|HTTPRoute|NetworkPolicy|NodePool|EC2NodeClass|PrometheusRule|Group|User)$/;

/** What a name stands for in a module's folder. A variable has its block and each of its settings. */
type DefinitionLookup = (folder: string, name: string) => readonly Definition[];

/** A deployment for each resource that deploys, and for each call of a module that does. */
export async function resolveResources(
  tree: Tree,
  files: readonly string[],
  other?: OtherSide,
): Promise<FileDeployment[]> {
  const base = other?.is === 'base' ? other.tree : undefined;
  const all = (await Promise.all(files.map((file) => definitionsWithHidden(tree, file, base)))).flat();
  const modules = groupPairs(
    all.filter(({ file }) => !SETTINGS.test(file)).map((each) => [parentOf(each.file), each]),
  );
  const lookup = lookupIn(all, modules);
  const deploying = new Map<string, boolean>();
  const deploys = (definition: Definition): boolean => {
    const { name, text } = definition;
    if (!name.startsWith('module.')) return DEPLOYING.test(name) && !isHarmless(definition);
    const folder = calledFolder(definition);
    if (folder === undefined) return /^(source =.*helm|(helm_\w+|\w*chart(_\w+)?) =)/im.test(text);
    return cached(deploying, folder, () => {
      // Modules that call each other must not loop.
      deploying.set(folder, false);
      return (modules.get(folder) ?? []).some(deploys);
    });
  };

  const deployments: FileDeployment[] = [];
  for (const resource of [...modules.values()].flat().filter(deploys))
    deployments.push(...(await resourceDeployments(tree, resource, lookup, other)));
  return deployments;
}

function lookupIn(
  all: readonly Definition[],
  modules: ReadonlyMap<string, readonly Definition[]>,
): DefinitionLookup {
  const called = new Set(all.map(calledFolder));
  const settings = all.filter(({ file }) => SETTINGS.test(file));
  const below = groupPairs(
    settings.flatMap((each) =>
      ancestorsOf(each.file).map((folder) => [`${folder}\n${each.name}`, each] as const),
    ),
  );
  // Such as `vars/prod.tfvars` beside the module's folder, which is passed with `-var-file`.
  const apart = groupPairs(
    settings
      .filter(({ file }) => !ancestorsOf(file).some((folder) => modules.has(folder)))
      .map((each) => [each.name, each]),
  );
  const own = new Map<string, Map<string, Definition[]>>();
  return (folder, name) => [
    ...(cached(own, folder, () =>
      groupPairs((modules.get(folder) ?? []).map((each) => [each.name, each])),
    ).get(name) ?? []),
    ...(below.get(`${folder}\n${name}`) ?? []),
    ...(called.has(folder) ? [] : (apart.get(name) ?? [])),
  ];
}

async function resourceDeployments(
  tree: Tree,
  resource: Definition,
  lookup: DefinitionLookup,
  other: OtherSide | undefined,
): Promise<FileDeployment[]> {
  const { file, line, name } = resource;
  const folder = parentOf(file);
  const { isForgotten, ...body } = await stateOf(resource, other?.is === 'head' ? other.tree : undefined);
  const common = { root: folder, name, place: { file, line } };
  const listed = (reason: string, behind: Definition): FileDeployment => ({
    ...common,
    entry: { kind: 'Resource', name, body },
    files: [],
    recipe: listing(tree, reason, resource, usedBy(behind, lookup)),
  });
  if (!name.startsWith('helm_release.')) return [listed('Terraform is not run', resource)];

  const { readRelease, readReleaseName } = await import('./release.js');
  const inModule = (each: string): readonly Definition[] => lookup(folder, each);
  try {
    const { releaseName, unknowns, ...release } = await readRelease(tree, resource, inModule);
    const lenient = isForgotten
      ? 'its whole module goes, so Terraform may never destroy it'
      : release.lenient;
    const rendered = { ...common, ...release, lenient, entry: { kind: 'Release', name: releaseName, body } };
    if (unknowns.length === 0) return [rendered];
    const behind = { ...resource, text: unknowns.join('\n') };
    return [
      rendered,
      { ...listed('some of its values are known only when Terraform runs', behind), part: 'unknown' },
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A release under another name is installed anew, so one whose name cannot be read is taken to keep it.
    const releaseName =
      (await readReleaseName(tree, resource, inModule)) ??
      (other && (await releaseNameIn(other.tree, resource)));
    return [
      { ...listed(error.message, resource), entry: { kind: 'Resource', name: releaseName ?? name, body } },
    ];
  }
}

/** The name of the release that a resource makes on the other side of the change. */
async function releaseNameIn(tree: Tree, { name, file }: Definition): Promise<string | undefined> {
  const blocks = await moduleIn(tree, parentOf(file));
  const lookup = (wanted: string): Definition[] => blocks.filter((each) => each.name === wanted);
  const [resource] = lookup(name);
  return resource && (await import('./release.js')).readReleaseName(tree, resource, lookup);
}

/** What the head's `moved` and `removed` blocks say of a resource of the base. */
async function stateOf(
  { name, file }: Definition,
  head: Tree | undefined,
): Promise<{ address: string; isKept: boolean; isForgotten: boolean }> {
  const blocks = head ? await moduleIn(head, parentOf(file)) : [];
  const about = (type: string): string | undefined =>
    blocks.find((each) => each.name === type && /^from = ([\w.-]+)/m.exec(each.text)?.[1] === name)?.text;
  const destination = /^to = (.*)/m.exec(about('moved') ?? '')?.[1] ?? '';
  // A module from elsewhere, or one instance of a `for_each`, is not rendered, but the release lives on in it.
  const isOutOfSight = /^module\.|\["/.test(destination);
  return {
    address: /^(?:module\.[^.]+\.)*([\w-]+\.[\w-]+)/.exec(destination)?.[1] ?? name,
    isKept: isOutOfSight || (about('removed')?.includes('destroy = false') ?? false),
    isForgotten: head !== undefined && terraformFilesIn(head, parentOf(file)).length === 0,
  };
}

/** The folder of a module in this repository. */
function calledFolder({ name, text, file }: Definition): string | undefined {
  const source = name.startsWith('module.') ? (/^source = "([^"]*)"/m.exec(text)?.[1] ?? '') : '';
  const fromRoot = /^\$\{get_(?:path_to_)?repo_root\(\)\}\/+(.*)/.exec(source)?.[1];
  if (fromRoot !== undefined) return resolveWithin('.', fromRoot);
  return source.startsWith('.') ? resolveWithin(parentOf(file), source) : undefined;
}

function isHarmless({ name, text }: Definition): boolean {
  const kinds = name.includes('_manifest.') ? [...text.matchAll(KIND)] : [];
  return kinds.length > 0 && kinds.every(([, kind = '']) => HARMLESS.test(kind));
}

/** A resource with the variables, local values, data sources and outputs of local modules behind it. */
function usedBy(resource: Definition, lookup: DefinitionLookup): Set<Definition> {
  const used = new Set([resource]);
  for (const { text, file } of used) {
    const outputs = [...text.matchAll(OUTPUT)].flatMap(([, call = '', output = '']) =>
      lookup(parentOf(file), call).flatMap((module) => {
        const folder = calledFolder(module);
        return folder === undefined ? [] : lookup(folder, `output.${output}`);
      }),
    );
    const values = [...text.matchAll(REFERENCE)].flatMap(([name]) => lookup(parentOf(file), name));
    for (const other of [...values, ...outputs]) used.add(other);
  }
  return used;
}

function listing(
  tree: Tree,
  reason: string,
  resource: Definition,
  used: ReadonlySet<Definition>,
): OpaqueRecipe {
  const text = [...used].map((each) => each.text).join('\n');
  const { file, line, name } = resource;
  const way = /helm|chart/i.test(name + resource.text)
    ? 'List the chart and its values under "targets" in the config'
    : 'Keep these objects as manifests to have them checked, or review its plan yourself';
  return {
    type: 'opaque',
    reason: `${reason.replace(/\.$/, '')}. ${way}, then accept this entry with "rule: unchecked".`,
    fingerprint: createHash('sha1').update(text).digest('hex'),
    reads: [
      ...pathsIn(text, parentOf(file)),
      ...(nameOf(file) === TERRAGRUNT ? includedBy(tree, file, text) : []),
    ],
    overrides: /strategy|access_?modes?/i.test(text),
    place: { file, line },
  };
}

/** What functions such as `file` read, and the folder of a local chart. */
function pathsIn(text: string, folder: string): string[] {
  const named = text.matchAll(
    /(?:\b(?:templatefile|file\w{0,10})\( ?|\b(?:chart|path|pattern) {0,20}= ?)"([^"\n]+)"/g,
  );
  return [...named].flatMap(([, written = '']) => {
    const path = written.replace(/^\$\{path\.\w+\}/, '.').replace(/\$\{[^}]{0,200}\}/g, '*');
    return /[a-z]/i.test(path) ? (resolveWithin(folder, path) ?? []) : [];
  });
}

/** The files that a unit of Terragrunt finds in the folders above it. */
function includedBy(tree: Tree, file: string, text: string): string[] {
  const names = [...text.matchAll(/find_in_parent_folders\( ?(?:"([^"]+)")?/g)];
  return names.flatMap(
    ([, name = TERRAGRUNT]) =>
      ancestorsOf(parentOf(file))
        .map((folder) => childOf(folder, name))
        .find((path) => tree.has(path)) ?? [],
  );
}
