// Reads YAML as Kubernetes does, finds the line of a field, and edits a file while keeping its other bytes.

export * from './edit/index.js';
export * from './edit/operation.js';
export * from './edit/style.js';
export * from './outline.js';
export * from './parse.js';
export * from './positions.js';
export * from './read.js';
export * from './text-file.js';
export * from './text.js';
export * from './unambiguous.js';
export * from './value.js';
