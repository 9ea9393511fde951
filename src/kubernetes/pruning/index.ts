// When a change deletes a claim or takes it from its app: owners, the deletion tree, apps and reclaim policies.

export { liveKey, onOneCluster, type Applied, type ApplySet } from './apply-sets.js';
export { imagesOf } from './apps.js';
export * from './deletion.js';
export * from './fates.js';
export { identityChange, isRelease, type Certainty, type Owner } from './owners.js';
export * from './reclaim.js';
