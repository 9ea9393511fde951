import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

export const toolsFolder = fileURLToPath(new URL('../.tools', import.meta.url));

/** Appends the programs that provide-tools.mjs installed, so that the machine's own come first. */
export default function addToolsToPath() {
  process.env.PATH = [process.env.PATH, `${toolsFolder}/current/bin`].join(delimiter);
}
