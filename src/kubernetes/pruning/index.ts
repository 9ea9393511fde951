// When a change deletes a claim or takes it from its app: owners, the deletion tree, apps and reclaim policies.

export {
  DEFINITION_KIND,
  definedBy,
  holds,
  mayBeOneDestination,
  type Applied,
  type ApplySet,
  type Transition,
} from './apply-sets.js';
export { imagesOf } from './apps.js';
export * from './deletion.js';
export * from './claim-changes.js';
export type * from './data-pairs.js';
export { isRelease, type Deploying, type Owner, type Suspension } from './owners.js';
export * from './protection.js';
export * from './reclaim.js';
