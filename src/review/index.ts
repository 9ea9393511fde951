// Plans a pull request's comments and suggestions from a report and the lines of its diff. It knows no forge.

export * from './comments.js';
export * from './lines.js';
export * from './summary.js';
export * from './threads.js';
