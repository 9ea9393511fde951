// Turns the remedies of findings into file edits, and proves them by rendering.

export * from './evaluation.js';
export * from './fix.js';
