// Finds the targets of a tree.

export * from './inventory.js';
export * from './overrides.js';
export * from './references.js';
export * from './shortcuts.js';
export * from './snapshot.js';
