// The options of a bundle, as Fleet merges them for one cluster.
import { versionText } from '../../render/index.js';
import { valueAt, type JsonObject, type Path } from '../../yaml/index.js';
import type { FileScope } from '../declared/index.js';
import * as is from '../schema.js';

const structures = {
  helm: is.object({
    values: is.mapping,
    valuesFiles: is.list(is.version),
    valuesFrom: is.list(is.mapping),
    templateValues: is.mapping,
  }),
  kustomize: is.mapping,
  yaml: is.object({ overlays: is.list(is.version) }),
};

/** The lists and mappings that are read. Fleet refuses a file that has something else in the place of one. */
export const FleetFile = is.schema({ ...structures, targetCustomizations: is.listOf(structures) });

/** The top of a fleet.yaml, or one of its target customizations. */
export interface BundleOptions {
  readonly fields: JsonObject;
  readonly path: Path;
}

/** A bundle as some of its clusters get it. */
export interface Bundle {
  readonly scope: FileScope;
  readonly file: string;
  readonly folder: string;
  /** Absent if Fleet makes it of the GitRepo's name and the folder. */
  readonly name?: string;
  /** Weakest first. */
  readonly options: readonly BundleOptions[];
}

/** The strongest text that is not empty. */
export function settingOf({ options }: Bundle, ...path: Path): string | undefined {
  return options.map(({ fields }) => versionText(valueAt(fields, path))).findLast(Boolean);
}

export function isSet({ options }: Bundle, ...path: Path): boolean {
  return options.some(({ fields }) => valueAt(fields, path) === true);
}
