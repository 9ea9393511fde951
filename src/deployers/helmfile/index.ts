// helmfile. It can be made to run any program, so its files are resolved here and it is never started.
import type { Deployer } from '../deployer.js';

const HELMFILE = /(?:^|\/)(?:helmfile(?:s|s?\.d)\/[^/]+|[^/]*)\.ya?ml(?:\.gotmpl)?$/;

export const helmfile: Deployer = {
  name: 'helmfile',
  mayOwn: () => false,
  kinds: {},
  files: {
    mayDeclare: (path) => path.includes('helmfile') && HELMFILE.exec(path)?.[0].includes('helmfile') === true,
    resolve: async (tree, files) => (await import('./roots.js')).resolveHelmfiles(tree, files),
  },
};
