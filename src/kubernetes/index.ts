// What Kubernetes does with objects: workloads, storage, scheduling and apply. It does no input or output.

export * from './applier.js';
export * from './claim.js';
export * from './lookup.js';
export * from './manifest.js';
export * from './meeting.js';
export * from './mounts.js';
export * from './nodes.js';
export * from './placement.js';
export * from './pod-defaults.js';
export * from './pod-template.js';
export * from './pod.js';
export * from './references.js';
export * from './reloader.js';
export * from './scaling.js';
export * from './scene.js';
export * from './selector.js';
export * from './settings.js';
export * from './sources.js';
export * from './strategy-validation.js';
export * from './strategy.js';
export * from './unknown.js';
export * from './volumes.js';
export * from './workload.js';
