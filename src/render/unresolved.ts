import { isUnknown, spellUnknowns } from '../kubernetes/unknown.js';
import { unsupported } from './rendering.js';
import { displayUrl } from './repository-url.js';

/** Refuses text in which a variable is left, be it one of Flux's or of some other tool. */
export function requireResolved(what: string, text: string): void {
  if (!isUnknown(text) && !/\$\{|\{\{/.test(text)) return;
  throw unsupported(
    `${what} ${spellUnknowns(displayUrl(text))} has a variable whose value cannot be read here. Define it in this repository.`,
  );
}
