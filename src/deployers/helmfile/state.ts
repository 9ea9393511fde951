// Loads one helmfile for one environment: its parts, its bases and the environment's values.
import { broken, mergeValues, unsupported } from '../../render/index.js';
import { parentOf } from '../../repo/index.js';
import {
  isObject,
  lineOf,
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import {
  documentsIn,
  pathInRepository,
  textOf,
  type FileScope,
  type ToolDocument,
} from '../declared/index.js';
import { ciphertextsIn, withoutCiphertext, type Ciphertexts } from '../secrets.js';
import { templateData, type HelmfileEnvironment } from './environment.js';
import { mergeSpecs, overlay, withBase } from './merge.js';
import { filesOfEntry } from './missing-files.js';
import { isTemplateFile, ownEnvironmentsOf } from './older-templates.js';
import { schemaRefusal } from './schema.js';
import { renderHelmfileText, type TemplateContext } from './template.js';
import type { HelmfileRun, HelmfileState } from './types.js';

type StateFileRole = 'helmfile' | 'base';

export class StateLoader {
  readonly ciphertexts: Ciphertexts = {};
  private readonly folder: string;

  constructor(
    private readonly scope: FileScope,
    private readonly run: HelmfileRun,
    private readonly file: string,
    /** What the helmfile that includes this one passes to it. */
    private readonly overrides: JsonObject = {},
  ) {
    this.folder = parentOf(file);
  }

  get initial(): HelmfileEnvironment {
    return { name: this.run.environment, values: this.overrides, defaults: {} };
  }

  within(scope: FileScope): StateLoader {
    return new StateLoader(scope, this.run, this.file, this.overrides);
  }

  load(environment = this.initial): Promise<HelmfileState> {
    return this.loadFile(this.file, environment, 'helmfile');
  }

  /** Merges state values from files, templates and mappings, as under `environments`. */
  async values(
    entries: readonly Json[],
    environment: HelmfileEnvironment,
    settings: JsonObject = {},
  ): Promise<JsonObject> {
    const isFallback = settings.mergeStrategy === 'fallback';
    let merged: JsonObject = {};
    const add = (values: JsonObject): void => {
      merged = isFallback ? overlay(values, merged) : mergeValues(merged, values);
    };
    for (const entry of entries) {
      if (isObject(entry)) add(entry);
      else {
        for (const file of filesOfEntry(
          this.scope,
          this.run,
          pathInRepository(this.folder, textOf(entry)),
          settings.missingFileHandler,
        )) {
          const seen = isFallback
            ? { ...environment, defaults: overlay(merged, environment.defaults) }
            : environment;
          add(await this.valuesFile(file, seen));
        }
      }
    }
    return merged;
  }

  private async valuesFile(file: string, environment: HelmfileEnvironment): Promise<JsonObject> {
    const written = await this.scope.text(file);
    if (file.endsWith('.hcl'))
      throw unsupported(
        'values in HCL are not read. Render it yourself and pass the output to "rwo-guard diff".',
        { file },
      );
    const text = file.endsWith('.gotmpl')
      ? await renderHelmfileText(this.context(environment, parentOf(file)), written, { file })
      : written;
    const values = documentsIn(text, file, text !== written)[0]?.typed ?? {};
    Object.assign(this.ciphertexts, ciphertextsIn(values));
    return withoutCiphertext(values);
  }

  private async loadFile(
    file: string,
    inherited: HelmfileEnvironment,
    role: StateFileRole,
  ): Promise<HelmfileState> {
    const text = (await this.scope.text(file)).replaceAll('\r\n', '\n');
    const isTemplate = isTemplateFile(file, text);
    let state: HelmfileState = { spec: {}, environment: inherited };
    let linesAbove = '';
    for (const part of text.split('\n---\n')) {
      // Blank lines keep the line of a fault true.
      const placed = linesAbove + part;
      const rendered = isTemplate ? await this.renderPart(file, placed, state.environment, role) : placed;
      const own = this.specIn(file, rendered, rendered !== placed);
      const { spec, environment } = await this.loadPart(file, own, state.environment, role);
      state = { spec: mergeSpecs(state.spec, spec, 'replace'), environment };
      linesAbove += '\n'.repeat(part.split('\n').length + 1);
    }
    return state;
  }

  private async renderPart(
    file: string,
    part: string,
    environment: HelmfileEnvironment,
    role: StateFileRole,
  ): Promise<string> {
    const header = ownEnvironmentsOf(file, part);
    if (header === '') return renderHelmfileText(this.context(environment), part, { file });
    const rendered = await renderHelmfileText(this.context(environment), header, { file });
    const early = await this.loadPart(file, this.specIn(file, rendered, true), environment, role);
    return renderHelmfileText(this.context(early.environment), part, { file });
  }

  private specIn(file: string, text: string, isRendered: boolean): JsonObject {
    let spec: JsonObject = {};
    for (const [index, document] of documentsIn(text, file, isRendered).entries()) {
      this.noteEnvironments(document.typed);
      const refusal = schemaRefusal(document.typed, (path) => ({
        file,
        line: isRendered ? undefined : lineOf(text, index, path),
      }));
      if (refusal) {
        this.run.lacksInput = true;
        throw refusal;
      }
      spec = mergeSpecs(spec, documentSpec(document, file), 'append');
    }
    return spec;
  }

  private async loadPart(
    file: string,
    own: JsonObject,
    inherited: HelmfileEnvironment,
    role: StateFileRole,
  ): Promise<HelmfileState> {
    const bases = stringsAt(own, 'bases');
    if (bases.length > 0 && role === 'base')
      throw broken(
        'a base cannot have bases of its own. List them only in the helmfile, and not the helmfile itself.',
        { file },
      );
    let spec: JsonObject = {};
    for (const base of bases) {
      const loaded = await this.loadFile(pathInRepository(this.folder, base), inherited, 'base');
      spec = withBase(spec, loaded.spec);
    }
    spec = withBase(spec, own);

    const settings = objectAt(spec, 'environments', this.run.environment) ?? {};
    const values = await this.values(listAt(settings, 'values'), inherited, settings);
    const secrets = await this.values(listAt(settings, 'secrets'), inherited, {
      missingFileHandler: settings.missingFileHandler ?? spec.missingFileHandler,
    });
    const environment: HelmfileEnvironment = {
      name: inherited.name,
      kubeContext: inherited.kubeContext ?? stringAt(settings, 'kubeContext'),
      values: overlay(overlay(inherited.values, mergeValues(values, secrets)), this.overrides),
      defaults: mergeValues(inherited.defaults, await this.values(listAt(spec, 'values'), inherited)),
    };
    return { spec, environment };
  }

  private noteEnvironments(spec: JsonObject): void {
    for (const name of Object.keys(objectAt(spec, 'environments') ?? {})) this.run.defined.add(name);
  }

  private context(environment: HelmfileEnvironment, folder = this.folder): TemplateContext {
    return {
      scope: this.scope,
      folder,
      data: templateData(environment),
      onFailure: () => (this.run.lacksInput = true),
    };
  }
}

function documentSpec({ typed, asWritten }: ToolDocument, file: string): JsonObject {
  const withTexts = (release: Json | undefined, written: Json | undefined): JsonObject => ({
    ...objectAt(release),
    ...Object.fromEntries(
      ['name', 'namespace', 'version', 'kubeVersion', 'labels', 'set', 'setString', 'setTemplate'].map(
        (key) => [key, valueAt(written, [key])],
      ),
    ),
  });
  const templates = Object.entries(objectAt(typed, 'templates') ?? {});
  const writtenReleases = objectsAt(asWritten, 'releases');
  return {
    ...typed,
    kubeVersion: asWritten.kubeVersion,
    commonLabels: asWritten.commonLabels,
    releases: objectsAt(typed, 'releases').map((release, at) => ({
      ...withTexts(release, writtenReleases[at]),
      file,
    })),
    templates: Object.fromEntries(
      templates.map(([name, template]) => [
        name,
        withTexts(template, valueAt(asWritten, ['templates', name])),
      ]),
    ),
  };
}
