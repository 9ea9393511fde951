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
