// Splits Terraform's files into named definitions.
import { byContent, nameOf, parentOf, type Tree } from '../../repo/index.js';
import { documentsIfValid, objectAt, type Json } from '../../yaml/index.js';
import { statementsIn } from './statements.js';

/** A resource's own arguments that say when it is applied, and not what. */
const ONLY_TIMING = /^(?:timeout|wait\w*|max_history|depends_on) = /;
/** How many labels each kind of block has. A local value's name counts as one. */
const LABEL_COUNTS = { resource: 2, data: 2, module: 1, output: 1, variable: 1, locals: 1 };
const PREFIXES: Partial<Record<string, string[]>> = { resource: [], variable: ['var'], locals: ['local'] };
export const SETTINGS = /\.tfvars(\.json)?$/;
export const TERRAGRUNT = 'terragrunt.hcl';

/** A block, a local value or an entry of a .tfvars file. */
export interface Definition {
  /** As an expression names it, such as `var.tag` or `helm_release.shop`. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** A statement a line, without comments, so that it changes only with its meaning. */
  text: string;
  /** Its HCL as it is written. Absent if it is written in JSON. */
  source?: string;
}

type Unplaced = Omit<Definition, 'file'>;

const blocksIn = byContent(readBlocks, []);
const jsonBlocksIn = byContent(readJsonBlocks, []);
const jsonSettingsIn = byContent((text) => jsonDefinitions(['variable'], documentsIfValid(text)?.[0], 1), []);
/** A unit of Terragrunt is a call of one module. */
const unitIn = byContent((source): Unplaced[] => {
  const lines = statementsIn(source).statements.map(({ text }) => text);
  return [{ name: 'module.terragrunt', line: 1, text: lines.join('\n') }];
}, []);

const isMalformedHcl = byContent((source) => statementsIn(source).isMalformed, true);

/** A typo that hides a block does not remove it, so it stands as the base had it, with a source that cannot be parsed. */
export async function definitionsWithHidden(
  tree: Tree,
  file: string,
  base: Tree | undefined,
): Promise<Definition[]> {
  const definitions = await definitionsIn(tree, file);
  const isEdited = base?.has(file) === true && base.hash(file) !== tree.hash(file);
  if (!isEdited || !/\.(tf|tofu)$/.test(file) || !(await isMalformedHcl(tree, file))) return definitions;
  const names = new Set((await moduleIn(tree, parentOf(file))).map(({ name }) => name));
  const hidden = (await definitionsIn(base, file)).filter(({ name }) => !names.has(name));
  return [...definitions, ...hidden.map((each) => ({ ...each, line: 1, source: '' }))];
}

async function definitionsIn(tree: Tree, file: string): Promise<Definition[]> {
  if (file.endsWith('.hcl') && nameOf(file) !== TERRAGRUNT) return [];
  const fromJson = SETTINGS.test(file) ? jsonSettingsIn : jsonBlocksIn;
  const read = file.endsWith('.hcl') ? unitIn : file.endsWith('.json') ? fromJson : blocksIn;
  return (await read(tree, file)).map((each) => ({ ...each, file }));
}

/** The files of the module in a folder. */
export function terraformFilesIn(tree: Tree, folder: string): string[] {
  return tree.list(folder).filter((file) => parentOf(file) === folder && /\.(tf|tofu)(\.json)?$/.test(file));
}

export async function moduleIn(tree: Tree, folder: string): Promise<Definition[]> {
  const files = terraformFilesIn(tree, folder);
  return (await Promise.all(files.map((file) => definitionsIn(tree, file)))).flat();
}

function addressOf([type = '', ...labels]: readonly string[]): string {
  return [...(PREFIXES[type] ?? [type]), ...labels].join('.');
}

function readBlocks(source: string): Unplaced[] {
  const definitions: Unplaced[] = [];
  let blockType = '';
  let definitionStart = 0;
  for (const { isTopLevel, line, start, end, text } of statementsIn(source).statements) {
    const key = /^([\w-]+) = /.exec(text)?.[1];
    let address: string[] | undefined;
    if (isTopLevel && key === undefined && text.endsWith('{')) {
      address = text.match(/[\w-]+/g) ?? [];
      blockType = address[0] ?? '';
    } else if (key !== undefined && isTopLevel && blockType === '') address = ['variable', key];
    else if (key !== undefined && blockType === 'locals') address = ['locals', key];
    if (address) {
      definitions.push({ name: addressOf(address), line, text: '' });
      definitionStart = start;
    }
    const current = definitions.at(-1);
    // The brace that ends `locals` belongs to no value.
    if (!current || (blockType === 'locals' && text === '}')) continue;
    if (blockType !== 'resource' || !ONLY_TIMING.test(text)) current.text += `${text}\n`;
    current.source = `${source.slice(definitionStart, end)}\n`;
  }
  return definitions;
}

/** A file that is no JSON gives none: Terraform refuses it too, so it deploys nothing. */
function readJsonBlocks(text: string): Unplaced[] {
  const blocks = objectAt(documentsIfValid(text)?.[0]);
  return Object.entries(LABEL_COUNTS).flatMap(([type, count]) =>
    jsonDefinitions([type], blocks?.[type], count),
  );
}

/** In JSON, each label of a block is one more level of objects, or of lists of them. */
function jsonDefinitions(address: string[], value: Json | undefined, labelsLeft: number): Unplaced[] {
  const entries = [value ?? null].flat().flatMap((each) => Object.entries(objectAt(each) ?? {}));
  if (labelsLeft > 0)
    return entries.flatMap(([label, inner]) => jsonDefinitions([...address, label], inner, labelsLeft - 1));
  const isBlock = address[0] === 'module' || address[0] === 'resource';
  const lines = entries.map(([key, inner]) => `${key} = ${JSON.stringify(inner)}\n`);
  return [{ name: addressOf(address), line: 1, text: isBlock ? lines.join('') : JSON.stringify(value) }];
}
