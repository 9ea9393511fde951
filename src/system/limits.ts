import { UserError } from './errors.js';

const MEBIBYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 32 * MEBIBYTE,
  renderedBytes: 64 * MEBIBYTE,
  /** The workflow may change it; no file of the repository can. */
  renderSeconds: Number(process.env.RWO_GUARD_RENDER_TIMEOUT) || 120,
};

export function formatBytes(bytes: number): string {
  return `${Math.round(bytes / MEBIBYTE)} MiB`;
}

export function tooLarge(path: string): UserError {
  const limit = formatBytes(LIMITS.fileBytes);
  return new UserError(`the file is larger than ${limit}. Split it, or list it under "exclude".`, {
    file: path,
  });
}
