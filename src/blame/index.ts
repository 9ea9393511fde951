// Finds the changed line that sets a finding off.

export * from './blame.js';
