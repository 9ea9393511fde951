import { childOf, isWithin, resolveWithin, type Tree } from '../../repo/index.js';
import { listAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { asFailure, broken, unreadFailure, unsupported, type RenderError } from '../failure.js';
import { helmInputs } from '../helm/inputs.js';
import type { KustomizeRecipe } from '../target.js';
import { readChartEntry, type ChartEntry } from './chart-entry.js';
import {
  failureAt,
  foldKey,
  isInline,
  isRemote,
  kustomizationFile,
  loadKustomization,
  referencesOfKustomization,
  referencesOfPlugin,
  type Kustomization,
  type Reference,
  type Role,
} from './kustomization.js';
import { isSafePlugin, readPlugins } from './plugins.js';

/** A reference with the kustomization that holds it. */
export interface Link extends Reference {
  readonly from: Kustomization;
}

/** All that kustomize would load for one target, found without running it. */
export interface KustomizeGraph {
  /** The target's own first, then its bases and components, depth first. */
  readonly kustomizations: Kustomization[];
  /** Every path that it names, whether or not it exists. */
  readonly files: Map<string, Role | 'kustomization'>;
  readonly remotes: Link[];
  /** Entries of `helmCharts`. We render them, since kustomize would pass their fields to Helm unchecked. */
  readonly charts: ChartEntry[];
  /** Entries of `generators` and the like, with their configurations. One that would run a program has none. */
  readonly plugins: (Link & { readonly configurations: readonly JsonObject[] })[];
  /** What stops the build. */
  readonly failures: RenderError[];
  /** What is left out of the build. */
  readonly omissions: RenderError[];
  /** A kustomization reads a file outside its own folder, which kustomize allows only with a flag. */
  leavesFolder: boolean;
}

export async function kustomizeGraph(tree: Tree, recipe: KustomizeRecipe): Promise<KustomizeGraph> {
  const walk = new Walk(tree);
  const { directory, kustomization: content } = recipe;
  const file = kustomizationFile(tree, directory);
  if (content)
    await walk.enter({ directory, content, file: file ?? childOf(directory, 'kustomization.yaml') });
  else if (file !== undefined) await walk.enterFolder(directory, file);
  else {
    walk.graph.files.set(tree.unreadPathOver(directory) ?? directory, 'resource');
    walk.graph.failures.push(
      unreadFailure(tree, directory) ?? broken(`${directory} holds no kustomization.yaml. Check the path.`),
    );
  }
  return walk.graph;
}

class Walk {
  readonly graph: KustomizeGraph = {
    kustomizations: [],
    files: new Map(),
    remotes: [],
    charts: [],
    plugins: [],
    failures: [],
    omissions: [],
    leavesFolder: false,
  };

  constructor(private readonly tree: Tree) {}

  async enterFolder(directory: string, file: string): Promise<void> {
    if (this.graph.files.get(file) === 'kustomization') return;
    this.graph.files.set(file, 'kustomization');
    try {
      const kustomization = await loadKustomization(this.tree, directory);
      if (kustomization) await this.enter(kustomization);
    } catch (error) {
      this.graph.failures.push(asFailure(error));
    }
  }

  async enter(from: Kustomization): Promise<void> {
    this.graph.kustomizations.push(from);
    this.graph.files.set(from.file, 'kustomization');
    for (const key of Object.keys(from.content).filter((name) => foldKey(name).startsWith('helmchart'))) {
      const message = `"${key}" is not rendered. Write it as "helmCharts".`;
      if (key === 'helmCharts') await this.followCharts(from);
      else this.graph.failures.push(await failureAt(this.tree, from, [key], unsupported(message)));
    }
    for (const reference of referencesOfKustomization(from.content)) {
      const link = { ...reference, from };
      await (link.role === 'plugin' ? this.followPlugin(link) : this.follow(link));
    }
  }

  private async followCharts(from: Kustomization): Promise<void> {
    for (const index of listAt(from.content, 'helmCharts').keys()) {
      try {
        const entry = readChartEntry(this.tree, from, index);
        this.graph.charts.push(entry);
        for (const file of await helmInputs(this.tree, entry.recipe)) {
          if (!this.graph.files.has(file)) this.graph.files.set(file, 'data');
        }
      } catch (error) {
        this.graph.failures.push(await failureAt(this.tree, from, ['helmCharts', index], asFailure(error)));
      }
    }
  }

  private async follow(link: Link): Promise<void> {
    const { tree, graph } = this;
    const { value, role, from } = link;
    if (isRemote(value)) return void graph.remotes.push(link);
    const path = resolveWithin(from.directory, value);
    if (path === undefined)
      return this.fail(
        link,
        broken(`"${value}" is outside the repository, so it is not read. Move it inside.`),
      );
    if (tree.has(path)) {
      if (graph.files.get(path) !== 'kustomization') graph.files.set(path, role);
      graph.leavesFolder ||= !isWithin(path, from.directory);
      return;
    }
    if (role === 'patch' && isInline(value)) return;
    const file = role === 'resource' ? kustomizationFile(tree, path) : undefined;
    if (file !== undefined) return this.enterFolder(path, file);
    graph.files.set(tree.unreadPathOver(path) ?? path, role);
    const unread = unreadFailure(tree, path);
    if (unread) return this.fail(link, unread);
    const cause = tree.hasFolder(path) ? 'is a folder with no kustomization.yaml' : 'does not exist';
    // What does not read as a path may be a literal under the wrong key.
    const isPath = /^[\w ./@+-]+$/.test(value) && (role !== 'data' || /[./]/.test(value));
    const name = isPath ? `"${value}"` : 'this entry';
    return this.fail(link, broken(`${name} ${cause}. Correct the path, or commit the file.`));
  }

  private async followPlugin(link: Link): Promise<void> {
    const { files, named, configurations, failure } = await readPlugins(
      this.tree,
      link.from.directory,
      link.value,
    );
    for (const file of named) if (!this.graph.files.has(file)) this.graph.files.set(file, 'data');
    for (const file of files) if (!this.graph.files.has(file)) this.graph.files.set(file, 'plugin');
    if (failure) return void this.graph.failures.push(failure);
    const unsafe = configurations?.find((configuration) => !isSafePlugin(configuration));
    if (configurations && !unsafe) {
      this.graph.plugins.push({ ...link, configurations });
      for (const { role, value } of configurations.flatMap(referencesOfPlugin)) {
        if (!isRemote(value)) await this.follow({ ...link, role, value });
        else
          await this.fail(
            link,
            unsupported(
              'a plugin configuration names a URL, which is not fetched. Keep the file in the repository.',
            ),
          );
      }
      return;
    }
    const what = unsafe
      ? `the ${stringAt(unsafe, 'kind') ?? 'unnamed'} plugin is never run`
      : 'this plugin entry is not a plain list of configurations in the repository';
    const way = 'To check it, render it yourself and pass the output to "rwo-guard diff".';
    // A generator only adds objects, so the rest can be checked without it.
    if (link.path[0] !== 'generators') return this.fail(link, unsupported(`${what}. ${way}`));
    this.graph.plugins.push({ ...link, configurations: [] });
    this.graph.omissions.push(
      await failureAt(
        this.tree,
        link.from,
        link.path,
        unsupported(`${what}, so what it generates is left out. ${way}`),
      ),
    );
  }

  private async fail({ from, path }: Link, failure: RenderError): Promise<void> {
    this.graph.failures.push(await failureAt(this.tree, from, path, failure));
  }
}
