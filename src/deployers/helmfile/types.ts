// What the steps of resolving a helmfile hand to one another.
import type { JsonObject } from '../../yaml/index.js';
import type { FileScope } from '../declared/index.js';
import type { Ciphertexts } from '../secrets.js';
import type { ReleaseEntry } from './entry.js';
import type { HelmfileEnvironment } from './environment.js';
import type { ReleaseFinder } from './reused-values.js';
import type { TemplateContext } from './template.js';

export interface HelmfileState {
  /** Each release has the key `file` added: the helmfile or base that lists it. */
  readonly spec: JsonObject;
  readonly environment: HelmfileEnvironment;
}

/** One run of helmfile, with one `--environment`. */
export interface HelmfileRun {
  readonly environment: string;
  /** Gains the name of each environment that a file defines. */
  readonly defined: Set<string>;
  /** Set once something is found missing without which helmfile stops. */
  lacksInput: boolean;
  /** Finds a release in the base, if this is the head of a change. */
  readonly inBase?: ReleaseFinder;
}

/** A loaded helmfile. */
export interface Helmfile extends HelmfileState {
  readonly file: string;
  readonly folder: string;
  readonly root: string;
  readonly scope: FileScope;
  readonly run: HelmfileRun;
  /** Of the environment's secrets. */
  readonly ciphertexts: Ciphertexts;
  /** The label selectors with which another helmfile includes it. A release must match one. */
  readonly selectors: readonly string[];
}

/** A release whose templates are evaluated. */
export interface HelmfileRelease {
  readonly spec: JsonObject;
  readonly helmfile: Helmfile;
  readonly entry: ReleaseEntry;
  readonly context: TemplateContext;
}
