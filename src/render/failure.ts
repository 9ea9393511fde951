import { isUnknown, spellUnknowns } from '../kubernetes/index.js';
import type { Tree } from '../repo/index.js';
import { displayUrl, withDisplayUrls } from '../secrets/index.js';
import { MachineError, machineFault, UserError, type Place } from '../system/index.js';

/** Why something was not rendered. `compare/failures.ts` decides from it whether the run fails. */
type Fault =
  /** The input is wrong. */
  | { readonly kind: 'broken' }
  /** A chart asks for values that it was not given. */
  | { readonly kind: 'incomplete' }
  /** Downloads are off, or it needs a feature that we lack. */
  | { readonly kind: 'unsupported' }
  /** `what` names the chart or base. `transient` means that a later run may succeed, and
   * `unpublished` that the server has no such thing, as when an old version was withdrawn. */
  | {
      readonly kind: 'download';
      readonly what: string;
      readonly transient: boolean;
      readonly unpublished?: boolean;
    }
  /** A renderer is missing, was killed or ran out of time, or a file could not be read or written. */
  | { readonly kind: 'machine'; readonly error: MachineError };

/** The machine or the network failed, so the failure says nothing about the input. */
export function isMachineFault({ fault }: RenderError): boolean {
  return fault.kind === 'machine' || (fault.kind === 'download' && !fault.unpublished);
}

export class RenderError extends UserError {
  constructor(
    readonly fault: Fault,
    message: string,
    place?: Place,
  ) {
    super(withDisplayUrls(message), place);
  }

  at(place: Place | undefined, message = this.message): RenderError {
    return new RenderError(this.fault, message, place);
  }
}

export function unsupported(reason: string, place?: Place): RenderError {
  return new RenderError({ kind: 'unsupported' }, reason, place);
}

export function broken(reason: string, place?: Place): RenderError {
  return new RenderError({ kind: 'broken' }, reason, place);
}

export function incomplete(reason: string, place?: Place): RenderError {
  return new RenderError({ kind: 'incomplete' }, reason, place);
}

/** A renderer is missing or did not run to its end. */
export function programFailure(reason: string): RenderError {
  return asFailure(machineFault(reason));
}

/** Why a path cannot be read, if it cannot. Submodules are never read; anything else is a fault of the input. */
export function unreadFailure(tree: Tree, path: string): RenderError | undefined {
  const reason = tree.whyUnread(path);
  if (reason === undefined) return undefined;
  const message = `${reason}. Keep these files in the repository to have them checked.`;
  return tree.isSubmodule(path) ? unsupported(message) : broken(message);
}

/** Turns a fault of the input or the machine into a failure of its target. Any other error is ours, and is thrown on. */
export function asFailure(error: unknown): RenderError {
  if (error instanceof RenderError) return error;
  if (error instanceof MachineError)
    return new RenderError({ kind: 'machine', error }, error.message, error.place);
  if (error instanceof UserError) return broken(error.message, error.place);
  throw error;
}

/** Stands for all the failures of one render. To a caller that wants only one, it is the first. */
class Failures extends RenderError {
  constructor(
    first: RenderError,
    readonly all: readonly RenderError[],
  ) {
    super(first.fault, first.message, first.place);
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
    if (failures.some(({ fault }) => fault.kind !== 'download')) break;
  }
  throwIfAny(failures);
}

/** Refuses text in which a variable is left, be it one of Flux's or of some other tool. */
export function requireResolved(what: string, text: string): void {
  if (!isUnknown(text) && !/\$\{|\{\{/.test(text)) return;
  throw unsupported(
    `${what} ${spellUnknowns(displayUrl(text))} has a variable whose value cannot be read here. Define it in this repository.`,
  );
}
