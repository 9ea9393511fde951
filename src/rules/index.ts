// The rules: a target before and after a change goes in, and findings with remedies come out.
// Each rule has a folder, `catalog.ts` lists them, and `shared/` holds what several of them use.

export * from './catalog.js';
export * from './context.js';
export * from './globs.js';
export * from './judge-claims.js';
export * from './judge.js';
export * from './message.js';
export * from './rule.js';
export * from './shared/strategy-remedies.js';
export * from './shared/wording.js';
export * from './suppress.js';
