// The rules: a target before and after a change goes in, and findings with remedies come out.

export * from './catalog.js';
export * from './context.js';
export * from './judge.js';
export * from './rule.js';
export * from './shared/strategy-remedies.js';
export * from './shared/wording.js';
export * from './suppress.js';
