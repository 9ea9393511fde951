// Terraform, OpenTofu and Terragrunt. A `helm_release` is rendered where its text tells enough, and the rest is listed.
import type { Deploying } from '../../kubernetes/index.js';
import type { DeployedBy } from '../../render/index.js';
import { stringAt } from '../../yaml/index.js';
import { installedByHelm, type FileDeployer } from '../deployer.js';

export const terraform: FileDeployer = {
  name: 'Terraform',
  // Terraform keeps other projects' modules in `.terraform`.
  mayDeclare: (path) =>
    /\.(tf|tofu|tfvars)(\.json)?$|(^|\/)[^./]+\.hcl$/.test(path) && !/(^|\/)\.terraform\//.test(path),
  resolve: async (tree, files, other) =>
    (await import('./resources.js')).resolveResources(tree, files, other),
  describe: describeResource,
};

/** Terraform destroys a resource whose address goes, and replaces a release whose name changes. */
function describeResource({ object: { body, name } }: DeployedBy): Deploying {
  return installedByHelm({
    type: 'helm',
    id: `${stringAt(body, 'address') ?? ''} ${name}`,
    uninstalledWhenRemoved: body.isKept !== true,
  });
}
