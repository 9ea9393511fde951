// Finds what Terraform deploys to Kubernetes, and which text decides it. Nothing is evaluated.
import { createHash } from 'node:crypto';
import { cached } from '../kubernetes/index.js';
import type { Target } from '../render/index.js';
import { isWithin, parentOf, resolveWithin, type Tree } from '../repo/index.js';
import { groupPairs } from '../system/index.js';
import { byContent } from './shortcuts.js';

const DEPLOYING =
  /^(helm_release|kubectl_manifest|kustomization_resource|argocd_application(_set)?|kubernetes_(manifest|deployment|stateful_set|daemon_?set|job|cron_job|pod|persistent_volume(_claim)?|storage_class)(_v\d\w*)?)\./;
const BLOCK =
  /^(resource|data|variable|locals|module|output|provider|terraform|moved|import|removed|check)\b([ \t"\w-]*)\{/;
const REFERENCE = /\b(?:data\.[\w-]+|var|local)\.[\w-]+/g;

/** A block, a local value or an entry of a .tfvars file. */
interface Definition {
  /** As an expression names it, such as `var.tag` or `helm_release.shop`. */
  readonly name: string;
  readonly line: number;
  text: string;
}

type Placed = Readonly<Definition> & { readonly file: string };

const definitionsIn = byContent(readDefinitions, []);

export function isTerraformFile(path: string): boolean {
  return /\.(tf|tofu|tfvars)$/.test(path);
}

/** One target for each resource that deploys, and for each call of a module that does. */
export async function terraformTargets(tree: Tree, files: readonly string[]): Promise<Target[]> {
  const all = (
    await Promise.all(
      files.map(async (file) => (await definitionsIn(tree, file)).map((each) => ({ ...each, file }))),
    )
  ).flat();
  const settings = all.filter(({ file }) => file.endsWith('.tfvars'));
  const modules = groupPairs(
    all.filter(({ file }) => !file.endsWith('.tfvars')).map((each) => [parentOf(each.file), each]),
  );
  const deploying = new Map<string, boolean>();
  const deploys = ({ name, text, file }: Placed): boolean => {
    if (!name.startsWith('module.')) return DEPLOYING.test(name);
    const source = /^[ \t]*source *= *"([^"]*)"/m.exec(text)?.[1] ?? '';
    const folder = source.startsWith('.') ? resolveWithin(parentOf(file), source) : undefined;
    if (folder === undefined) return /helm/i.test(source);
    return cached(deploying, folder, () => {
      // Modules that call each other must not loop.
      deploying.set(folder, false);
      return (modules.get(folder) ?? []).some(deploys);
    });
  };
  return [...modules].flatMap(([folder, definitions]) => {
    const resources = definitions.filter(deploys);
    const own = resources.length > 0 ? settings.filter(({ file }) => isWithin(file, folder)) : [];
    const byName = groupPairs([...definitions, ...own].map((each) => [each.name, each]));
    return resources.map((resource) => targetOf(folder, resource, byName));
  });
}

function targetOf(folder: string, resource: Placed, byName: ReadonlyMap<string, readonly Placed[]>): Target {
  const used = new Set([resource]);
  for (const { text } of used) {
    for (const [name] of text.matchAll(REFERENCE))
      for (const other of byName.get(name) ?? []) used.add(other);
  }
  const text = [...used].map((each) => each.text).join('\n');
  const { file, line, name } = resource;
  const way = /helm|chart/i.test(name + resource.text)
    ? 'List the chart and its values under "targets" in the config'
    : 'Keep these objects as manifests to have them checked, or review its plan yourself';
  return {
    id: `${folder}:${name}`,
    path: file,
    reason: 'deployed by Terraform',
    recipe: {
      type: 'opaque',
      reason: `Terraform is not evaluated. ${way}, then accept this entry with "rule: unchecked".`,
      fingerprint: createHash('sha1').update(text).digest('hex'),
      reads: pathsIn(text, folder),
      place: { file, line },
    },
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

/** Goes by lines, since top-level blocks start theirs. Comments and spacing are left out. */
function readDefinitions(text: string): Definition[] {
  const definitions: Definition[] = [];
  let [block, indent] = ['', 0];
  for (const [at, line] of text.split(/\r?\n/).entries()) {
    const content = line.trim().replace(/[ \t]+/g, ' ');
    if (content === '' || /^(#|\/\/)/.test(content)) continue;
    const [, type, labels = ''] = BLOCK.exec(line) ?? [];
    const [, space = '', key] = /^([ \t]*)([\w-]+) *=/.exec(line) ?? [];
    let name: string | undefined;
    if (type) {
      [block, indent] = [type, 0];
      const prefix = type === 'resource' ? [] : [type === 'variable' ? 'var' : type];
      name = [...prefix, ...(labels.match(/[\w-]+/g) ?? [])].join('.');
    } else if (key && block === '' && space === '') name = `var.${key}`;
    else if (key && block === 'locals' && space.length === (indent ||= space.length)) name = `local.${key}`;
    if (name !== undefined) definitions.push({ name, line: at + 1, text: '' });
    const current = definitions.at(-1);
    // The brace that ends `locals` belongs to no value.
    if (current && !(block === 'locals' && line.startsWith('}'))) current.text += `${content}\n`;
  }
  return definitions;
}
