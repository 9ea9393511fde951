import type { Json, JsonObject, Path } from '../../../yaml/index.js';
import type { Manifest } from '../../objects/index.js';
import { parseCount } from '../../objects/quantity.js';
import type { StrategyAdapter } from '../strategy.js';

/** What one kind of object does with its pods. Other code asks this, and never tests a kind's name. */
export interface WorkloadKind {
  readonly name: string;
  /** The API groups that serve it. The core group is the empty string. */
  readonly groups: readonly string[];
  /** We do not model its controller, so a hang that rests on it is at most a warning. */
  readonly unknown?: boolean;
  readonly templatePath: (manifest: Manifest) => Path | undefined;
  /** The key of another object, if that holds its pod template. */
  readonly templateRef?: (manifest: Manifest) => string | undefined;
  /** The field that decides how many pods it runs. */
  readonly replicasPath: Path;
  /** How many pods that field's value stands for. Undefined if that cannot be known. */
  readonly replicas: (value: Json | undefined) => number | undefined;
  /** It runs one pod on each node that it may use, and replaces each pod on its own node. */
  readonly perNode?: boolean;
  /** The numbers of its pods, if it numbers them. Each then gets claims of its own from the claim templates. */
  readonly ordinals?: (manifest: Manifest) => number[];
  readonly claimTemplatesPath?: Path;
  /** A service keeps its pods running. The others' pods finish, and release their volumes. */
  readonly runs: (template: JsonObject) => 'service' | 'once' | 'on-schedule';
  readonly strategy: StrategyAdapter;
  /** Whether a changed template starts no rollout by itself. */
  readonly defersRollout?: (manifest: Manifest) => boolean;
  /** A changed field outside the template that points it at another image. */
  readonly changedImageTrigger?: (before: Manifest, after: Manifest) => Path | undefined;
  readonly hooks?: (manifest: Manifest) => LifecycleHook[];
}

/** A pod that a workload runs on each rollout. */
export interface LifecycleHook {
  readonly name: string;
  readonly path: Path;
  /** It runs beside the old pods, or beside the new. */
  readonly phase: 'before' | 'after';
  /** The names of the template's volumes that it mounts. */
  readonly volumes: readonly string[];
}

/** What most kinds have in common. An adapter spreads this, and states where it differs. */
export const KIND_DEFAULTS: Omit<WorkloadKind, 'name' | 'groups'> = {
  templatePath: () => ['spec', 'template'],
  replicasPath: ['spec', 'replicas'],
  replicas: (value) => parseCount(value ?? 1),
  runs: () => 'service',
  strategy: {
    path: ['spec', 'strategy'],
    limitsPath: ['spec', 'strategy', 'rollingUpdate'],
    types: [],
    read: () => ({ order: 'manual' }),
    fixes: () => [],
  },
};
