// Finds the targets of a tree.

export * from './gitops/own-repository.js';
export * from './inventory.js';
export * from './references.js';
export * from './snapshot.js';
