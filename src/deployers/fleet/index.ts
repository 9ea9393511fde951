// Rancher Fleet: each folder with a fleet.yaml is a bundle, which Fleet installs as a Helm release.
import type { Deployer } from '../deployer.js';

export const fleet: Deployer = {
  name: 'Fleet',
  mayOwn: () => false,
  kinds: {},
  files: {
    mayDeclare: (path) => /(?:^|\/)fleet\.ya?ml$/.test(path),
    resolve: async (tree, files) => (await import('./bundle.js')).resolveBundles(tree, files),
  },
};
