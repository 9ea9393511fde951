import { filterAsync } from '../collections/index.js';
import { declaresByText, mayDeclare, mayDeploy } from '../deployers/index.js';
import { CHART_FILE, isKustomizationName, mappingOf, whyFiltered } from '../render/index.js';
import { isDataFile, nameOf, parentOf, type Tree } from '../repo/index.js';
import { stringAt, type JsonObject } from '../yaml/index.js';

/** What a chart keeps below its own folder, and its values files. */
const CHART_PART = /(?<=^|\/)(?:(?:templates|charts|crds|files|ci|tests|values)\/|values[^/]*$)/g;
const CHART_VALUES = /(^|\/)values([^/]*|\/.*)\.ya?ml$/;
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;

/** A tree's files, sorted by what they seem to be. */
interface Inventory {
  /** Folders, without subcharts. */
  readonly charts: readonly string[];
  /** Each folder with a kustomization, and its kind. */
  readonly kustomizations: ReadonlyMap<string, string | undefined>;
  /** Without those beside a kustomization: it lists the ones that are deployed. */
  readonly manifests: readonly string[];
  readonly deployerFiles: ReadonlySet<string>;
  readonly declaringFiles: readonly string[];
  readonly storageFiles: readonly string[];
  /** What `kubectl get` printed of a cluster's storage. */
  readonly stateFiles: ReadonlySet<string>;
  /** YAML with ytt's annotations. */
  readonly yttFiles: readonly string[];
  belongsToChart(path: string): boolean;
}

export async function takeInventory(tree: Tree, isExcluded: (path: string) => boolean): Promise<Inventory> {
  const isVisible = (path: string): boolean =>
    (isDataFile(path) || isKustomizationName(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path);
  const visible = tree.list().filter(isVisible);
  const isChartPart = (path: string): boolean =>
    [...path.matchAll(CHART_PART)].some(({ index }) => tree.has(path.slice(0, index) + CHART_FILE));
  // The files behind a link to a folder are found where they really are.
  const own = new Set(visible.filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)));
  // An app of apps may be a chart.
  const sniffed = visible.filter((path) => own.has(path) || /(^|\/)templates\//.test(path));
  const sniffs = await Promise.all(sniffed.map((file) => sniff(tree, file)));
  // A dependency such as argocd-apps makes Applications of the chart's values.
  const chartValues = visible.filter((path) => !own.has(path) && CHART_VALUES.test(path));
  const deployingValues = await filterAsync(
    chartValues,
    async (file) => (await sniff(tree, file)).deployments,
  );
  const kustomizations = await findKustomizations(tree, [...own]);

  const manifests = sniffed.filter(
    (file, at) => sniffs[at]?.manifests && own.has(file) && !kustomizations.has(parentOf(file)),
  );
  const manifestFolders = new Set(manifests.map(parentOf));
  const filtered = sniffed.filter((_, at) => sniffs[at]?.filtered);
  const unreadable = [...tree.unreadPaths.keys(), ...filtered].filter(
    (path) => isVisible(path) && manifestFolders.has(parentOf(path)),
  );
  const templates = tree.list().filter((path) => /\.ya?ml\.gotmpl$/.test(path));
  const declaring = new Set(
    [
      ...sniffed.filter((_, at) => sniffs[at]?.declares),
      ...(await filterAsync(templates, async (file) => (await sniff(tree, file)).declares === true)),
    ].filter((file) => !nameOf(file).includes('values')),
  );
  return {
    charts: [...own].filter((file) => nameOf(file) === CHART_FILE).map(parentOf),
    kustomizations,
    manifests: [...manifests, ...unreadable],
    deployerFiles: new Set([...sniffed.filter((_, at) => sniffs[at]?.deployments), ...deployingValues]),
    declaringFiles: tree
      .list()
      .filter(
        (path) =>
          (declaring.has(path) || mayDeclare(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path),
      )
      .filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)),
    yttFiles: sniffed.filter((file, at) => sniffs[at]?.ytt && own.has(file)),
    storageFiles: sniffed.filter((file, at) => sniffs[at]?.storage && !sniffs[at].state && own.has(file)),
    stateFiles: new Set(sniffed.filter((_, at) => sniffs[at]?.state)),
    belongsToChart: (path) => isChartPart(path) || nameOf(path) === CHART_FILE,
  };
}

async function findKustomizations(
  tree: Tree,
  files: readonly string[],
): Promise<Map<string, string | undefined>> {
  const found = new Map<string, string | undefined>();
  for (const file of files.filter(isKustomizationName)) {
    const content = await mappingOf(tree, file).catch((): JsonObject => ({}));
    // Flux's own Kustomization objects are often saved under this name.
    if (!stringAt(content, 'apiVersion')?.includes('fluxcd.io'))
      found.set(parentOf(file), stringAt(content, 'kind'));
  }
  return found;
}

/** What a file seems to hold, told without parsing it. */
interface Sniff {
  readonly manifests: boolean;
  readonly deployments: boolean;
  readonly storage: boolean;
  readonly pods: boolean;
  /** A filter such as git-crypt or Git LFS keeps its content. */
  readonly filtered?: boolean;
  readonly ytt?: boolean;
  /** It is a list of live objects without pods, as `kubectl get pvc,pv -o yaml` prints. */
  readonly state?: boolean;
  /** It is a helmfile, whatever its name. */
  readonly declares?: boolean;
}

const API_VERSION = /(?:^|[{,])[ \t]*["']?apiVersion["']?[ \t]*:/m;
const KIND = /(?:^|[{,])[ \t]*["']?kind["']?[ \t]*:/m;
const ROOT_KEY = /^(?:--- +)?(?:["']?(?:apiVersion|kind)["']?[ \t]*:|\{)/m;
const FIRST_KEY = /^[ \t]*(?!#|---|%)["']?([^\s"':]+)/m;
const STORAGE = /\bkind["']?\s*:\s*["']?(?:StorageClass|PersistentVolume|CSIDriver)\b/;
const LIST = /^ {0,4}"?kind"?: "?List\b/m;
const UID = /[\s{"]uid"?: /;
const YTT = /^[ \t]*#@(?: load\(|data\/values|overlay\/)|: #@ \w/m;
const sniffed = new Map<string, Sniff>();

export async function sniff(tree: Tree, file: string): Promise<Sniff> {
  const hash = tree.hash(file) ?? '';
  let result = sniffed.get(hash);
  if (!result) {
    try {
      const text = await tree.readText(file);
      // Without its zero bytes, a manifest in UTF-32 is noticed, and then refused.
      result = { ...sniffText(text.replaceAll('\0', '')), filtered: whyFiltered(text) !== undefined };
    } catch {
      // YAML that cannot be read is rendered, so that it is reported and not passed over.
      return { manifests: !file.endsWith('.json'), deployments: false, storage: false, pods: false };
    }
    sniffed.set(hash, result);
  }
  return result;
}

function sniffText(text: string): Sniff {
  // Values files and playbooks hold these keys too, but not at a document's root.
  const atRoot = (): boolean =>
    ROOT_KEY.test(text) || /^(apiVersion$|kind$|\{)/.test(FIRST_KEY.exec(text)?.[1] ?? '');
  const manifests =
    text.includes('apiVersion') &&
    API_VERSION.test(text) &&
    KIND.test(text) &&
    atRoot() &&
    !isOtherJson(text);
  const storage = manifests && STORAGE.test(text);
  const pods = manifests && text.includes('containers');
  return {
    manifests,
    deployments: mayDeploy(text),
    storage,
    pods,
    state: storage && !pods && LIST.test(text) && UID.test(text),
    declares: !manifests && declaresByText(text),
    ytt: text.includes('#@') && YTT.test(text),
  };
}

/** Azure templates and the like have these keys too, but their versions are dates. */
function isOtherJson(text: string): boolean {
  return /^\s*\{\s*["/]/.test(text) && !/"apiVersion"\s*:\s*"([\w.-]+\\?\/)?v\d/.test(text);
}
