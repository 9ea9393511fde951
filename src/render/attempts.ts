import { asFailure, RenderError, type Rendering } from './rendering.js';

/** Stands for all the failures of one render. To a caller that wants only one, it is the first. */
class Failures extends RenderError {
  constructor(
    first: RenderError,
    readonly all: readonly RenderError[],
  ) {
    super(first.kind, first.message, first.place, first.transient);
  }
}

export function failuresOf(error: unknown): readonly RenderError[] {
  return error instanceof Failures ? error.all : [asFailure(error)];
}

export function throwIfAny(failures: readonly RenderError[]): void {
  if (failures[0]) throw new Failures(failures[0], failures);
}

/**
 * Runs steps in turn, and carries on after a failed download. Otherwise one that also fails in the base
 * would hide one that the change asks for.
 */
export async function attemptAll(steps: readonly (() => Promise<void>)[]): Promise<void> {
  const failures: RenderError[] = [];
  for (const step of steps) {
    await step().catch((error: unknown) => failures.push(...failuresOf(error)));
    if (failures.some(({ kind }) => kind !== 'download')) break;
  }
  throwIfAny(failures);
}

export function failedRendering(error: unknown): Rendering {
  return { objects: [], failures: failuresOf(error) };
}
