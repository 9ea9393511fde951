// The rules: a target before and after a change goes in, and findings with remedies come out.

export * from './catalog.js';
export * from './change.js';
export * from './finding.js';
export * from './judge.js';
export * from './strategy-remedies.js';
export * from './suppress.js';
export * from './suppression.js';
export * from './wording.js';
