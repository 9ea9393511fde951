// helmfile. It can be made to run any program, so its files are resolved here and it is never started.
import type { Deployer } from '../deployer.js';
import { isHelmfileText, isNamedHelmfile } from './recognition.js';

export const helmfile: Deployer = {
  name: 'helmfile',
  mayOwn: () => false,
  kinds: {},
  files: {
    mayDeclare: isNamedHelmfile,
    isOwnText: isHelmfileText,
    resolve: async (tree, files) => (await import('./roots.js')).resolveHelmfiles(tree, files),
  },
};
