// What Kubernetes does with objects: workloads, storage, scheduling and apply. It does no input or output.

export * from './apply/claim-edits.js';
export * from './apply/immutable.js';
export * from './apply/index.js';
export * from './objects/index.js';
export * from './objects/lookup.js';
export * from './objects/quantity.js';
export * from './objects/selector.js';
export * from './objects/unknown.js';
export * from './operators/operands.js';
export type { OperatorKind } from './operators/operator.js';
export * from './operators/table.js';
export * from './operators/unmodelled.js';
export * from './scheduling/conflicts.js';
export * from './scheduling/index.js';
export * from './scheduling/placement.js';
export * from './storage/behaviour.js';
export * from './storage/claims.js';
export * from './storage/drivers.js';
export * from './storage/index.js';
export * from './workloads/index.js';
export * from './workloads/kinds/index.js';
export * from './workloads/mounts.js';
export * from './workloads/pod-defaults.js';
export * from './workloads/pod.js';
export * from './workloads/reloader.js';
export * from './workloads/scaling.js';
export * from './workloads/strategy.js';
