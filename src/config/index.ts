// The config file, flags and inputs, and the settings of one run.

export * from './acceptances.js';
export * from './load.js';
export * from './options.js';
export * from './schema.js';
export * from './setup.js';
export * from './ignore-entries.js';
