// The pipeline, and the report that it makes.

export * from './check.js';
export * from './report.js';
