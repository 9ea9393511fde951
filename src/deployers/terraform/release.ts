// One `helm_release`, as the Helm provider installs it.
import { holdsUnknown, isUnknown } from '../../kubernetes/index.js';
import {
  chartInRegistry,
  parseValues,
  unsupported,
  type ChartSource,
  type ValuesLayer,
} from '../../render/index.js';
import { parentOf, type Tree } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import { documentsIfValid, isObject, type Json } from '../../yaml/index.js';
import { FileScope, markIncomplete, pathInRepository } from '../declared/index.js';
import type { FileDeployment } from '../deployer.js';
import type { Definition } from './definitions.js';
import { HclEvaluator, hclText } from './expressions.js';
import { Syntax } from './syntax.js';

interface TerraformRelease extends Pick<
  FileDeployment,
  'recipe' | 'namespace' | 'applier' | 'lenient' | 'files' | 'valuesPlaces' | 'isUninstalled'
> {
  readonly releaseName: string;
  /** The expressions that stand as unknown values. */
  readonly unknowns: readonly string[];
}

/** What a name stands for in the resource's module. */
type ModuleLookup = (name: string) => readonly Definition[];

/** With any of these, the render would be a guess. */
const NOT_FOLLOWED = [
  'for_each',
  'dynamic',
  'postrender',
  'set_wo',
  'repository_password',
  'repository_key_file',
];

/** Throws if the release cannot be worked out. */
export async function readRelease(
  tree: Tree,
  resource: Definition,
  lookup: ModuleLookup,
): Promise<TerraformRelease> {
  if (lookup(resource.name).length > 1) throw unsupported('another file overrides it');
  return readerOf(tree, resource, lookup).read();
}

/** Undefined if not even that can be worked out. */
export async function readReleaseName(
  tree: Tree,
  resource: Definition,
  lookup: ModuleLookup,
): Promise<string | undefined> {
  try {
    return await readerOf(tree, resource, lookup).releaseName();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function readerOf(tree: Tree, { file, source }: Definition, lookup: ModuleLookup): ResourceReader {
  if (source === undefined) throw unsupported('it is written in JSON, which is not evaluated');
  return new ResourceReader(new FileScope(tree), file, Syntax.first(source), lookup);
}

class ResourceReader {
  /** The files that were read, by their text. */
  private readonly filesByText = new Map<string, string>();
  private readonly attributes: ReadonlyMap<string, Syntax>;
  private readonly evaluator: HclEvaluator;

  constructor(
    private readonly scope: FileScope,
    private readonly file: string,
    private readonly block: Syntax,
    lookup: ModuleLookup,
  ) {
    this.attributes = block.attributes();
    this.evaluator = new HclEvaluator({ lookup, read: (path) => this.readFile(this.path(path)) });
  }

  async read(): Promise<TerraformRelease> {
    const { block, attributes, evaluator, scope } = this;
    const unfollowed = NOT_FOLLOWED.find((name) => attributes.has(name) || block.blocks(name).length > 0);
    if (unfollowed) throw unsupported(`its \`${unfollowed}\` is not evaluated`);
    if (await this.value('reuse_values')) throw unsupported('it reuses the values of the live release');

    const releaseName = await this.releaseName();
    const count = (await this.value('count')) ?? 1;
    const values = [
      ...(await this.valuesLayers()),
      ...(await this.setLayers('set')),
      ...(await this.setLayers('set_list')),
      ...(await this.setLayers('set_sensitive')),
    ];
    const hooks = (await this.value('disable_webhooks')) === true ? 'disabled' : undefined;
    const valuesFiles = values.filter((layer) => 'file' in layer);
    return {
      releaseName,
      recipe:
        count === 0
          ? { type: 'plain', files: [] }
          : markIncomplete({ type: 'helm', chart: await this.chart(), releaseName, values, hooks }),
      isUninstalled: count === 0,
      namespace: hclText((await this.value('namespace')) ?? 'default'),
      // The provider is built on Helm 3.
      applier: { mode: 'client-side', chart: true, replace: (await this.value('force_update')) === true },
      lenient: count === 0 ? undefined : this.whyNotUpgraded(count),
      valuesPlaces: valuesFiles.map(({ file }) => ({ file, document: 0, path: [] })).toReversed(),
      files: [...new Set([this.file, ...scope.files, ...evaluator.files])],
      unknowns: [...evaluator.unknowns],
    };
  }

  async releaseName(): Promise<string> {
    const name = await this.literal('name');
    if (!name) throw unsupported('it has no `name`');
    return name;
  }

  private async value(name: string): Promise<Json> {
    const expression = this.attributes.get(name);
    return expression ? this.evaluator.evaluate(expression) : null;
  }

  private async literal(name: string): Promise<string> {
    const text = hclText((await this.value(name)) ?? '');
    if (isUnknown(text)) throw unsupported(`its \`${name}\` is known only when Terraform runs`);
    return text;
  }

  /** A path without `path.module` starts where Terraform is run, which is taken to be the module's folder. */
  private path(written: string): string {
    return pathInRepository(parentOf(this.file), written);
  }

  private async readFile(file: string): Promise<string> {
    const text = await this.scope.text(file);
    this.filesByText.set(text, file);
    return text;
  }

  private async chart(): Promise<ChartSource> {
    const name = await this.literal('chart');
    const repository = await this.literal('repository');
    const version = (await this.literal('version')) || '*';
    if (!name) throw unsupported('it has no `chart`');
    if (name.startsWith('oci://')) return chartInRegistry(name, version);
    if (repository.includes('://')) return { repository, name, version };
    return this.scope.localChart(this.path(repository ? `${repository}/${name}` : name));
  }

  private async valuesLayers(): Promise<ValuesLayer[]> {
    const texts = (await this.value('values')) ?? [];
    if (!Array.isArray(texts)) throw unsupported('its `values` are known only when Terraform runs');
    return texts.map(hclText).map((text) => {
      // As a file, it can take a patch.
      const file = this.filesByText.get(text);
      if (file !== undefined) return { file };
      if (isUnknown(text) && !isObject(documentsIfValid(text)?.[0]))
        throw unsupported('one of its `values` is known only when Terraform runs');
      return { values: parseValues(text, 'one of its `values`') };
    });
  }

  /** These are blocks before version 3 of the provider, and lists since. */
  private async setLayers(key: string): Promise<ValuesLayer[]> {
    const listed = (await this.value(key)) ?? [];
    const entries = Array.isArray(listed) ? [...listed] : [listed];
    for (const block of this.block.blocks(key)) {
      const entry: Record<string, Json> = {};
      for (const [name, expression] of block.attributes())
        entry[name] = await this.evaluator.evaluate(expression);
      entries.push(entry);
    }
    return entries.map((entry): ValuesLayer => {
      if (!isObject(entry) || holdsUnknown(entry.name))
        throw unsupported(`the keys of its \`${key}\` are known only when Terraform runs`);
      const { name = '', value, type } = entry;
      const text = Array.isArray(value) ? `{${value.map(hclText).join()}}` : hclText(value ?? 'null');
      return {
        set: `${hclText(name)}=${text}`,
        as: type === 'string' || type === 'literal' ? type : undefined,
      };
    });
  }

  private whyNotUpgraded(count: Json): string | undefined {
    if (count !== 1) return 'its `count` may switch it off';
    const ignored = this.block.blocks('lifecycle')[0]?.attributes().get('ignore_changes')?.text ?? '';
    const isIgnored = /\b(all|values|set\w*|chart|version)\b/.test(ignored);
    return isIgnored ? 'its `ignore_changes` may keep Terraform from upgrading it' : undefined;
  }
}
