// skaffold's Helm releases. Its kustomizations and plain manifests are found like any others.
import type { Deployer } from '../deployer.js';

export const skaffold: Deployer = {
  name: 'skaffold',
  mayOwn: () => false,
  kinds: {},
  files: {
    mayDeclare: (path) => /\.ya?ml$/.test(path) && path.includes('skaffold', path.lastIndexOf('/')),
    resolve: async (tree, files) => (await import('./config.js')).resolveConfigs(tree, files),
  },
};
