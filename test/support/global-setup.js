import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { addToolsToPath } from '../../scripts/tool-path.mjs';
import { saveGitHubOperations } from './github-operations.js';

export default async function globalSetup({ testPathPatterns }) {
  addToolsToPath();
  // A run of only some files may need no bundle, so there the first test that needs one builds it.
  const entries = testPathPatterns.isSet() ? [] : ['cli', 'action'];
  await Promise.all([...entries.map(bundleInChild), saveGitHubOperations()]);
}

/** `bundled` blocks its process, so each entry gets one of its own. */
function bundleInChild(entry) {
  const script = `import('./bundle.js').then(({ bundled }) => bundled('${entry}'))`;
  return promisify(execFile)(process.execPath, ['--eval', script], { cwd: import.meta.dirname });
}
