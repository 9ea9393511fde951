// Decides which targets a change needs rendered, and what each of them is compared with.
//
//   early-exit, reach, scope        which targets a change reaches, and which of them the user asked about
//   rolls-when, ci-rollouts         which workloads CI gives a new image
//   pairing, baseline               what each of them was before the change
//   related-targets, dependants     which other targets a verdict needs, and whose verdict the change alters
//   find-targets                    the search behind those two: "who mounts the claim shop/data?"

export { baselines, NO_BASELINE, type Baseline } from './baseline.js';
export { dependantsOf, mayAffectOthers } from './dependants.js';
export { hasTemplateExtension, mayBeTemplate, mayMatter } from './early-exit.js';
export { findTargets } from './find-targets.js';
export { Pairing, type TargetPair } from './pairing.js';
export { changedTargets, reachOf } from './reach.js';
export { areOnTwoClusters, withRelatedTargets } from './related-targets.js';
export { rollsOf, unmatchedWorkloads } from './rolls-when.js';
export { scopeOf } from './scope.js';
