import { cached } from '../../kubernetes/lookup.js';
import { groupOf, manifestsIn, type Manifest, type ObjectRef } from '../../kubernetes/manifest.js';
import type { Tree } from '../../repo/tree.js';
import { UserError } from '../../system/errors.js';
import { sameValue, stringAt, valueAt } from '../../yaml/value.js';
import { documentsOf } from '../documents.js';
import type { Renderers } from '../rendering.js';
import type { Target } from '../target.js';
import { refsProvidedBy, type Sighting } from './catalog.js';

/** What is known of a tree before anything is rendered. */
export class Survey {
  private readonly sources = new Map<string, Manifest[]>();
  private readonly inputsByRecipe = new Map<string, Promise<readonly string[]>>();

  private constructor(
    readonly tree: Tree,
    readonly renderers: Renderers,
    readonly discovered: readonly Target[],
    private readonly holders: ReadonlySet<string>,
    /** The objects of the holders as they are written, before any patch or variable. */
    readonly written: readonly Manifest[],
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
    holders: ReadonlySet<string>,
    renderers: Renderers,
  ): Promise<Survey> {
    const written = await Promise.all([...holders].sort().map((file) => objectsWrittenIn(tree, file)));
    return new Survey(tree, renderers, discovered, holders, written.flat());
  }

  inputs(target: Target): Promise<readonly string[]> {
    const { recipe } = target;
    if (recipe.type === 'plain') return Promise.resolve(recipe.files);
    if (recipe.type === 'opaque') return Promise.resolve([]);
    return cached(this.inputsByRecipe, JSON.stringify(recipe), () =>
      this.renderers.inputs(this.tree, target),
    );
  }

  /** The inputs of a target that may hold Flux or Argo CD objects. A downloaded chart is always a leaf. */
  async holdersOf(target: Target): Promise<string[]> {
    if (target.recipe.type === 'helm' && 'repository' in target.recipe.chart) return [];
    return (await this.inputs(target)).filter((file) => this.holders.has(file));
  }

  /** A Flux source that no target of a root renders, if the files that define it agree. */
  writtenSource({ kind, namespace, name }: ObjectRef): Sighting | undefined {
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
    const holder: Target = { id: path, path, reason: 'a Flux source', recipe: { type: 'plain', files } };
    return { object: { ...object, namespace }, holder, files };
  }
}

async function objectsWrittenIn(tree: Tree, file: string): Promise<Manifest[]> {
  try {
    return (await documentsOf(tree, file)).flatMap((document) => manifestsIn(document, 'default', { file }));
  } catch (error) {
    // A chart's template, or a fault that the render of its target reports.
    if (error instanceof UserError) return [];
    throw error;
  }
}
