// Reads the source of Go templates, as Helm and Argo CD use them: their actions, syntax tree and YAML lines.

export * from './document.js';
export * from './parse.js';
export * from './scan.js';
