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
  // Errors from Node's own modules are not always instances of this realm's Error.
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

export function formatPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
