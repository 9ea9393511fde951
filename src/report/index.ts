// Writes a report as text, JSON, SARIF or Markdown.

export * from './findings.js';
export * from './format.js';
export * from './markdown-finding.js';
export * from './markdown.js';
export * from './markup.js';
export * from './plain-text.js';
export * from './wording.js';
