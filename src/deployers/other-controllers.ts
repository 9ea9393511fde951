// Controllers whose objects fetch and template in the cluster, so that they are only listed.
import { CHART_FILE, mapStrings, unsupported } from '../render/index.js';
import { childOf, resolveWithin } from '../repo/index.js';
import { opaque, type DeployingKind, type ObjectDeployer, type Scope } from './deployer.js';

const REASONS = {
  'kappctrl.k14s.io/App': 'what a kapp-controller App fetches is not rendered',
  'packaging.carvel.dev/PackageInstall': 'Carvel packages are not rendered',
  'fleet.cattle.io/HelmOp': 'the chart of a HelmOp is not rendered',
  'helm.crossplane.io/Release': 'the chart of a Crossplane Release is not rendered',
  'helm.m.crossplane.io/Release': 'the chart of a Crossplane Release is not rendered',
  'addons.cluster.x-k8s.io/HelmChartProxy': 'the chart of a HelmChartProxy is not rendered',
  'helm.fluxcd.io/HelmRelease': 'Flux 1 releases are not rendered',
  'helm.k0sproject.io/Chart': 'the chart that k0s installs is not rendered',
};

const KINDS = Object.keys(REASONS).map((key) => key.split('/'));
const API_VERSION = new RegExp(
  `apiVersion["']? ?: {0,8}["']?(?:${KINDS.map(([group = '']) => group.replaceAll('.', '\\.')).join('|')})/`,
);

export const otherControllers: ObjectDeployer = {
  name: 'other controllers',
  mayOwn: (text) =>
    API_VERSION.test(text) &&
    KINDS.some(([group = '', kind = '']) => text.includes(group) && text.includes(kind)),
  kinds: Object.fromEntries(
    Object.entries(REASONS).map(([key, reason]) => [key, unexpanded(reason, chartsNamed)]),
  ),
};

type Paths = readonly (string | undefined)[];

/** A kind that deploys something that we cannot work out. A change to one of its paths lists the object. */
export function unexpanded(reason: string, pathsOf: (scope: Scope) => Paths | Promise<Paths>): DeployingKind {
  const error = unsupported(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
  return {
    async resolve(scope) {
      const { reading } = await import('./reads.js');
      return [
        { recipe: await reading(opaque(error, [scope.object.body.spec]), scope.tree, await pathsOf(scope)) },
      ];
    },
  };
}

/** The charts of this repository that a field such as `path` or `subPath` names. */
function chartsNamed({ object, tree }: Scope): string[] {
  const charts: string[] = [];
  mapStrings(object.body.spec ?? null, (text, path) => {
    const folder = /path$/i.test(String(path.at(-1))) ? resolveWithin('.', `./${text}`) : undefined;
    if (folder !== undefined && tree.has(childOf(folder, CHART_FILE))) charts.push(folder);
    return text;
  });
  return charts;
}
