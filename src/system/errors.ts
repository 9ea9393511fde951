export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** A fault in the user's input or set-up. Its message names the cause and the way out. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof UserError && error.place) return `${formatPlace(error.place)}: ${error.message}`;
  // Under Jest, errors from Node's own modules are not instances of the global Error.
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

/** Whether this is an error of the operating system with one of these codes, such as `ENOENT`. */
export function hasErrorCode(error: unknown, ...codes: readonly string[]): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(String(error.code));
}

/** The result of `work`, or undefined if it throws. */
export function unlessItThrows<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function formatPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
