// Follows one helmfile through those that it includes, in one environment.
import { broken, unsupported } from '../../render/index.js';
import { childOf, parentOf, resolveWithin } from '../../repo/index.js';
import { UserError } from '../../system/index.js';
import { isObject, listAt, objectAt, sameValue, stringsAt, type JsonObject } from '../../yaml/index.js';
import { FileScope, missingFile, pathInRepository, textOf } from '../declared/index.js';
import type { FileDeployment } from '../deployer.js';
import { fixedPart } from '../paths.js';
import { clusterNameOf, DEFAULT_ENVIRONMENT } from './environment.js';
import { mergeSpecs } from './merge.js';
import { allowsMissing } from './missing-files.js';
import { isNamedHelmfile } from './recognition.js';
import { releaseDeployments } from './release.js';
import { StateLoader } from './state.js';
import { READS_FILES } from './template.js';
import type { Helmfile, HelmfileRun } from './types.js';

/** A helmfile, or a helmfile.d with its files. */
export interface HelmfileRoot {
  readonly name: string;
  readonly files: readonly string[];
}

const MAX_DEPTH = 16;
const MAX_LOADS = 5000;

/** How one helmfile includes another. */
interface Inclusion {
  readonly parent: Helmfile;
  readonly entry: JsonObject;
  readonly overrides?: JsonObject;
  readonly ancestors: readonly { readonly file: string; readonly overrides?: JsonObject }[];
}

/** What one root deploys in one environment. */
export class HelmfileWalk {
  deployments: FileDeployment[] = [];
  /** The helmfiles, their bases and their environments' values. */
  readonly stateFiles = new Set<string>();
  private readonly helmfiles = new Set<string>();
  private readonly included = new Set<string>();
  private loads = 0;

  constructor(
    private readonly scope: FileScope,
    readonly root: HelmfileRoot,
    readonly run: HelmfileRun,
  ) {}

  async start(): Promise<this> {
    for (const file of this.root.files) await this.visit(file, this.scope.inner());
    return this;
  }

  /** Its releases give at most a warning. */
  soften(lenient: string): void {
    this.deployments = this.deployments.map((deployment) => ({ lenient, ...deployment }));
  }

  includes({ files }: HelmfileRoot): boolean {
    return files.some((file) => this.included.has(file));
  }

  /** Whether it reads the file as a base, as values or as text. */
  usesAsPart({ files }: HelmfileRoot): boolean {
    return files.every((file) => this.stateFiles.has(file) && !this.helmfiles.has(file));
  }

  /** Lists a whole file, or a part of it, whenever something changes that `scope` may read. */
  fail(scope: FileScope, file: string, error: unknown, part?: string): void {
    const cluster = clusterNameOf(this.run.environment);
    this.deployments.push(
      scope.unresolved(error, { root: this.root.name, cluster, place: { file }, part }, []),
    );
  }

  private async visit(file: string, scope: FileScope, inclusion?: Inclusion): Promise<void> {
    // The load that passed the limit has been listed.
    if (this.loads > MAX_LOADS) return;
    this.helmfiles.add(file);
    const loader = new StateLoader(scope, this.run, file, inclusion?.overrides);
    let helmfile: Helmfile | undefined;
    try {
      helmfile = await this.load(file, scope, loader, inclusion);
    } catch (error) {
      for (const path of [...(await pathsAbove(scope, file)), await pathsAround(scope, file)])
        scope.mayRead(path);
      this.included.add(file);
      this.fail(scope, file, error);
    }
    for (const read of scope.files) this.stateFiles.add(read);
    if (!helmfile) return;
    this.included.add(file);
    const ancestors = [...(inclusion?.ancestors ?? []), { file, overrides: inclusion?.overrides }];
    for (const [index, item] of listAt(helmfile.spec, 'helmfiles').entries()) {
      const entry = isObject(item) ? item : { path: item };
      await this.include(loader, { parent: helmfile, entry, ancestors }, index);
    }
    for (const deployment of await releaseDeployments(helmfile)) this.deployments.push(deployment);
  }

  /** Undefined if helmfile passes over the file, as it does one that lacks the environment. */
  private async load(
    file: string,
    scope: FileScope,
    loader: StateLoader,
    inclusion?: Inclusion,
  ): Promise<Helmfile | undefined> {
    const { parent, entry, overrides, ancestors = [] } = inclusion ?? {};
    if (ancestors.length > MAX_DEPTH || ++this.loads > MAX_LOADS)
      throw unsupported('its helmfiles include one another without end. Break the cycle.');
    const inherits = stringsAt(entry, 'inherits');
    const { spec, environment } = await loader.load(
      inherits.includes('environments') ? parent?.environment : undefined,
    );
    const names = Object.keys(objectAt(spec, 'environments') ?? {});
    const isDefined =
      names.length > 0
        ? names.includes(environment.name)
        : overrides !== undefined || inherits.includes('environments');
    if (!isDefined && environment.name !== DEFAULT_ENVIRONMENT) return undefined;
    // Helm keeps the repositories that any helmfile of a run adds.
    const inherited = Object.entries(parent?.spec ?? {}).filter(
      ([key]) => key === 'repositories' || (key !== 'environments' && inherits.includes(key)),
    );
    return {
      spec: mergeSpecs(Object.fromEntries(inherited), spec, 'append'),
      environment,
      file,
      folder: parentOf(file),
      root: this.root.name,
      scope,
      run: this.run,
      ciphertexts: loader.ciphertexts,
      selectors:
        Array.isArray(entry?.selectors) && entry.selectorsInherited !== true
          ? stringsAt(entry, 'selectors')
          : (parent?.selectors ?? []),
    };
  }

  private async include(loader: StateLoader, inclusion: Inclusion, index: number): Promise<void> {
    const { parent, entry } = inclusion;
    const scope = parent.scope.inner();
    const values = listAt(entry, 'values');
    try {
      const overrides =
        values.length > 0
          ? await loader.within(scope).values(values, { ...loader.initial, values: {} })
          : undefined;
      const path = pathInRepository(parent.folder, textOf(entry.path));
      const files = helmfilesAt(parent.scope.inner(), path);
      if (files.length === 0 && !allowsMissing(parent.spec.missingFileHandler)) throw missingFile(path);
      for (const file of files) {
        // Other values may end the recursion, so only the same values prove a cycle.
        const isCycle = inclusion.ancestors.some(
          (above) => above.file === file && sameValue(above.overrides, overrides),
        );
        if (isCycle) throw broken(`${file} includes itself without end. Take it out of "helmfiles".`);
        await this.visit(file, scope.inner(), { ...inclusion, overrides });
      }
    } catch (error) {
      scope.use(parent.file);
      this.fail(scope, parent.file, error, `helmfile ${index + 1}`);
    }
  }
}

function helmfilesAt(scope: FileScope, path: string): string[] {
  const isHelmfile = (file: string): boolean => /\.ya?ml(?:\.gotmpl)?$/.test(file);
  return scope.tree.hasFolder(path)
    ? scope.matches(childOf(path, '*')).filter(isHelmfile)
    : scope.matches(path);
}

/** What a helmfile may read in its folder. At a repository's root, most files are the application's own. */
async function pathsAround(scope: FileScope, file: string): Promise<string> {
  if (parentOf(file) !== '.') return parentOf(file);
  const templates = scope.tree.list().filter((path) => path.endsWith('.gotmpl') || isNamedHelmfile(path));
  const texts = await Promise.all(
    [file, ...templates].map((path) => scope.tree.readText(path).catch(() => 'file:')),
  );
  const readsAny = texts.some((text) => READS_FILES.test(text) || /\bfile:/.test(text));
  return readsAny ? '.' : '**/{*.yaml,*.yml,*.gotmpl,*.tpl,*.hcl,*.tgz,helmfile*}';
}

/** The paths outside its folder that a helmfile seems to name. */
async function pathsAbove(scope: FileScope, file: string): Promise<string[]> {
  const text = await scope.text(file).catch((error: unknown) => {
    if (error instanceof UserError) return '';
    throw error;
  });
  const references = text.match(/(?<![\w./-])\.\.\/[\w./*{-]*/g) ?? [];
  return references.flatMap((reference) => resolveWithin(parentOf(file), fixedPart(reference)) ?? []);
}
