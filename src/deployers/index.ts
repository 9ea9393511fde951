// The tools that deploy charts and folders, such as Flux and Argo CD: their objects go in, and recipes come out.

export { asApplied } from './as-applied.js';
export * from './deployer.js';
export * from './deployers.js';
export { rulesIn as ignorePatternsIn } from './flux/source-ignore.js';
export { inheritedCiphertexts } from './secrets.js';
export type { Ownership } from './paths.js';
