import type { Tree } from '../../repo/index.js';
import type { HelmRecipe, ValuesLayer } from '../target.js';
import { chartInputs } from './layout.js';

export async function helmInputs(tree: Tree, recipe: HelmRecipe): Promise<string[]> {
  const { chart } = recipe;
  const layers = layersOf(recipe);
  const chartFiles =
    'directory' in chart ? await chartInputs(tree, chart.directory, await valuesTexts(tree, layers)) : [];
  return [...chartFiles, ...layers.flatMap((layer) => ('file' in layer ? [layer.file] : []))];
}

/** The values that a recipe takes from the tree or holds itself, lowest first. */
export function layersOf({ chart, values }: HelmRecipe): ValuesLayer[] {
  const defaults = 'directory' in chart ? (chart.defaults?.files ?? []) : [];
  return [...defaults.map((file) => ({ file })), ...values];
}

/** Text in which to look for template code. A file that cannot be read is reported by the render. */
export function valuesTexts(tree: Tree, layers: readonly ValuesLayer[]): Promise<string[]> {
  return Promise.all(
    layers.map(async (layer) => {
      if ('file' in layer) return tree.has(layer.file) ? tree.readText(layer.file).catch(() => '') : '';
      if ('set' in layer) return layer.set;
      return JSON.stringify(layer.values, undefined, 1).replaceAll('\\n', '\n').replaceAll('\\"', '"');
    }),
  );
}

/**
 * What a chart's templates and values say about reading its other files. Values count because charts
 * pass them to `tpl`, and use them as file names.
 */
export class FileReaders {
  private readonly calls: string;
  private readonly words: ReadonlySet<string>;

  constructor(
    private readonly templates: readonly string[],
    values: readonly string[],
  ) {
    const settings = values.map((text) => text.replace(/(^|\s)#(?!.*\{\{).*/gm, ''));
    this.calls = [...templates, ...settings].flatMap((text) => text.match(/\.Files\b.*/g) ?? []).join('\n');
    this.words = new Set(settings.flatMap((text) => text.split(/[\s"'`,=[\]{}]+/)));
  }

  get exist(): boolean {
    return this.calls !== '';
  }

  /** Whether anything points at this file in particular. `name` is from the chart's folder. */
  askFor(name: string): boolean {
    const { calls } = this;
    return (
      calls.includes(name.replace(/^(values|[^/]+\/).*/, '$1')) ||
      (name.endsWith('.md') && calls.includes('.md')) ||
      // A glob, or a format for `printf`.
      [...calls.matchAll(/"([\w.-]*)(?:\*|%s)([\w.-]+)"/g)].some(
        ([, start = '', end = '']) => !name.includes('/') && name.startsWith(start) && name.endsWith(end),
      ) ||
      this.words.has(name) ||
      this.templates.some((text) => text.includes(`"${name}"`))
    );
  }
}
