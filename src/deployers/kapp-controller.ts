// Carvel's kapp-controller. Its objects fetch and template in the cluster, so they are only listed.
import { unexpanded, type Deployer } from './deployer.js';

export const kappController: Deployer = {
  name: 'kapp-controller',
  mayOwn: (text) => /apiVersion["']? ?: {0,8}["']?(?:kappctrl\.k14s\.io|packaging\.carvel\.dev)\//.test(text),
  kinds: {
    'kappctrl.k14s.io/App': unexpanded('what a kapp-controller App fetches is not rendered'),
    'packaging.carvel.dev/PackageInstall': unexpanded('Carvel packages are not rendered'),
  },
};
