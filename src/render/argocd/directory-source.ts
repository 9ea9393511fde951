import { relativeTo } from '../../repo/paths.js';
import { objectAt, stringAt } from '../../yaml/value.js';
import { contentsOf, opaque, type Deployment } from '../gitops/deployment.js';
import { unsupported } from '../rendering.js';
import type { SourceContext } from './context.js';
import { globTest } from './glob.js';

const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map<string, boolean>();

/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
export async function directoryDeployments(context: SourceContext, folder: string): Promise<Deployment[]> {
  const { tree } = context.scope;
  const settings = objectAt(context.source, 'directory');
  const [include, exclude] = [stringAt(settings, 'include'), stringAt(settings, 'exclude') ?? ''];
  const included = include ? globTest(include, { greedy: true }) : () => true;
  const excluded = globTest(exclude, { greedy: true });
  const chosen = tree.list(folder).filter((file) => {
    const relative = relativeTo(folder, file);
    return (
      (settings?.recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative)
    );
  });
  const files: string[] = [];
  for (const file of chosen.filter((path) => /\.(ya?ml|json)$/.test(path))) {
    const hash = tree.hash(file) ?? '';
    if (!skippedByHash.has(hash)) skippedByHash.set(hash, (await tree.read(file)).includes(SKIP_MARK));
    if (!skippedByHash.get(hash)) files.push(file);
  }
  const plain: Deployment = { recipe: { type: 'plain', files } };
  const jsonnet = chosen.find((file) => file.endsWith('.jsonnet'));
  if (jsonnet === undefined) return [plain];
  const reason = `${jsonnet} is Jsonnet, which is never run. Render it yourself and pass the output to "rwo-guard diff".`;
  const recipe = opaque(unsupported(reason), [context.source, contentsOf(tree, folder)]);
  return files.length === 0 ? [{ recipe }] : [plain, { recipe, part: 'jsonnet' }];
}
