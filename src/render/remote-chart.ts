import type { Json } from '../yaml/value.js';
import type { RemoteChart } from './target.js';

/** The chart at `oci://HOST/PATH/NAME`. */
export function chartInRegistry(url: string, version: string): RemoteChart {
  const steps = url.replace(/\/$/, '').split('/');
  return { repository: steps.slice(0, -1).join('/'), name: steps.at(-1) ?? '', version };
}

/** A version field as text. Unquoted, `1.2` reads as a number. */
export function versionText(value: Json | undefined): string | undefined {
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? String(value) : undefined;
}
