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
