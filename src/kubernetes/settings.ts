export const ACCESS_MODES = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany', 'ReadWriteMany'] as const;
export type AccessMode = (typeof ACCESS_MODES)[number];

export const STORAGE_BEHAVIOURS = ['attached', 'node-local', 'shared'] as const;
export type StorageBehaviour = (typeof STORAGE_BEHAVIOURS)[number];

/** What sends the objects to the API server. Annotations on an object can override it. */
export interface Applier {
  /** `helm-release` is a Flux HelmRelease: server-side or not, depending on how it was installed. */
  readonly mode: 'client-side' | 'server-side' | 'helm-release' | 'unknown';
  /** Whose per-object annotations count. */
  readonly tool?: 'flux' | 'argocd';
  /** Deletes and creates an object that the API server refuses to update. */
  readonly force?: boolean;
  /** Replaces objects instead of patching them. */
  readonly replace?: boolean;
}

/** What the user says about the cluster that manifests cannot. */
export interface ClusterSettings {
  readonly applier: Applier;
  readonly singleNode?: boolean;
  readonly defaultClass?: string;
  readonly classes?: Readonly<Record<string, StorageBehaviour>>;
  /** By `namespace/name`. */
  readonly claims?: Readonly<Record<string, AccessMode>>;
}
