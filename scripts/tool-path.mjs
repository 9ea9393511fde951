import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const toolsFolder = fileURLToPath(new URL('../.tools', import.meta.url));

/** Appends the programs that provide-tools.mjs installed, so that the machine's own come first. */
export function addToolsToPath() {
  process.env.PATH = [process.env.PATH, join(toolsFolder, 'current/bin')].join(delimiter);
}
