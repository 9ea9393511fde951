import { groupOf, manifestsIn, type Manifest, type ObjectRef } from '../../kubernetes/index.js';
import { documentsOf, unambiguousDocumentsOf, type RenderCache, type Target } from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import { sameValue, stringAt, valueAt } from '../../yaml/index.js';
import { plainTarget } from '../declared-targets.js';
import { deployedInputs } from '../deployed-files.js';
import { refsProvidedBy, type CatalogEntry } from './catalog.js';

/** What is known of a tree before anything is rendered. */
export class GitOpsIndex {
  private readonly sources = new Map<string, Manifest[]>();

  private constructor(
    readonly tree: Tree,
    readonly renderCache: RenderCache,
    readonly discovered: readonly Target[],
    private readonly deployerFiles: ReadonlySet<string>,
    /** The objects of those files as they are written, before any patch or variable. */
    readonly written: readonly Manifest[],
    private readonly otherTree: Tree | undefined,
  ) {
    for (const object of written.filter((candidate) => groupOf(candidate).startsWith('source.'))) {
      for (const { kind, name } of refsProvidedBy(object)) {
        this.sources.set(`${kind}/${name}`, [...(this.sources.get(`${kind}/${name}`) ?? []), object]);
      }
    }
  }

  static async of(
    tree: Tree,
    discovered: readonly Target[],
    deployerFiles: ReadonlySet<string>,
    renderCache: RenderCache,
    otherTree: Tree | undefined,
  ): Promise<GitOpsIndex> {
    const written = await Promise.all([...deployerFiles].sort().map((file) => objectsWrittenIn(tree, file)));
    return new GitOpsIndex(tree, renderCache, discovered, deployerFiles, written.flat(), otherTree);
  }

  inputs(target: Target): Promise<readonly string[]> {
    return deployedInputs(this.tree, target, this.renderCache);
  }

  /** A target whose files the change edits is always built, and so is every target of an audit. */
  async objectsOf(target: Target): Promise<readonly Manifest[]> {
    const { tree, otherTree, renderCache } = this;
    const inputs = await this.inputs(target);
    const isUnedited = otherTree && inputs.every((file) => otherTree.hash(file) === tree.hash(file));
    return (await (isUnedited ? renderCache.predict(tree, target) : renderCache.render(tree, target)))
      .objects;
  }

  /** The inputs of a target that may hold Flux or Argo CD objects. */
  async deployerFilesOf(target: Target): Promise<string[]> {
    return (await this.inputs(target)).filter((file) => this.deployerFiles.has(file));
  }

  /** A Flux source that no target of a root renders, if the files that define it agree. */
  writtenSource({ kind, namespace, name }: ObjectRef): CatalogEntry | undefined {
    const matches = (this.sources.get(`${kind}/${name}`) ?? []).filter(
      ({ body }) => (stringAt(body, 'metadata', 'namespace') ?? namespace) === namespace,
    );
    const [object] = matches;
    const agree = ['url', 'ref', 'chart', 'version', 'artifacts'].every((field) =>
      matches.every(({ body }) =>
        sameValue(valueAt(body, ['spec', field]), valueAt(object?.body, ['spec', field])),
      ),
    );
    if (!object?.origin || !agree) return undefined;
    const files = [object.origin.file];
    const path = object.origin.file;
    const renderedBy = plainTarget(path, files, 'a Flux source');
    return { object: { ...object, namespace }, renderedBy, files };
  }
}

async function objectsWrittenIn(tree: Tree, file: string): Promise<Manifest[]> {
  try {
    // A prediction reads the same files, and so need not parse them again.
    const documents = (await unambiguousDocumentsOf(tree, file)) ?? (await documentsOf(tree, file));
    return documents.flatMap((document) => manifestsIn(document, 'default', { file }));
  } catch (error) {
    // A chart's template, or a fault that the render of its target reports.
    if (error instanceof UserError) return [];
    throw error;
  }
}
