import { objectAt, objectsAt, stringAt, valueAt, type Json } from '../yaml/index.js';
import { driverOfClass, driverOfProvisioner, IN_TREE_PROVISIONERS, type Driver } from './drivers.js';
import { lookupBy } from './lookup.js';
import { annotationOf, type Manifest } from './manifest.js';
import { ANY_NODE, nodesInTerms, onlyNode, type NodeSet } from './nodes.js';
import type { ClusterSettings, StorageBehaviour } from './settings.js';
import { consult, storageNamed, type Sources } from './sources.js';

/** How the storage behind a volume treats a second pod. */
export interface Storage {
  readonly behaviour: StorageBehaviour;
  /** Nothing says how it behaves, so it is taken to attach to one node. */
  readonly assumed?: boolean;
  readonly driver?: Driver;
  /** It refuses a second pod even on the same node. */
  readonly mountsOnce?: boolean;
  /** The nodes that can reach it. */
  readonly nodes: NodeSet;
}

export const ASSUMED_STORAGE: Storage = { behaviour: 'attached', assumed: true, nodes: ANY_NODE };

/** Volume types that are mounted without being attached. */
const UNATTACHED_TYPES = ['nfs', 'cephfs', 'glusterfs', 'hostPath'];
const DEFAULT_CLASS = ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'];

const defaultClasses = lookupBy((manifest) =>
  manifest.kind === 'StorageClass' &&
  DEFAULT_CLASS.some((prefix) => annotationOf(manifest, `${prefix}/is-default-class`) === 'true')
    ? ['']
    : [],
);

export function defaultClass(sources: Sources, settings: ClusterSettings): string | undefined {
  return consult(sources, [defaultClasses, ''], ({ name }) => name) ?? settings.defaultClass;
}

export function storageGist({ behaviour, mountsOnce, nodes }: Storage): unknown {
  return [behaviour, mountsOnce ?? false, onlyNode(nodes)];
}

/** From the StorageClass object, then the config, then the name. */
export function storageOfClass(name: string, sources: Sources, settings: ClusterSettings): Storage {
  const read = ({ body }: Manifest): Storage | undefined =>
    storageOfProvisioner(stringAt(body, 'provisioner') ?? '', body.parameters, sources);
  const described = consult(sources, [storageNamed, `StorageClass/${name}`], read, storageGist);
  if (described) return described;
  const driver = driverOfClass(name);
  const configured =
    settings.classes && Object.hasOwn(settings.classes, name) ? settings.classes[name] : undefined;
  if (configured) {
    return {
      behaviour: configured,
      driver: driver?.behaviour === configured ? driver : undefined,
      nodes: ANY_NODE,
    };
  }
  return driver ? storageOfDriver(driver) : ASSUMED_STORAGE;
}

export function storageOfVolume({ body: { spec } }: Manifest, sources: Sources, ofClass: Storage): Storage {
  const nodes = nodesInTerms(objectsAt(spec, 'nodeAffinity', 'required', 'nodeSelectorTerms'));
  const has = (type: string): boolean => objectAt(spec, type) !== undefined;
  const inTree = Object.keys(IN_TREE_PROVISIONERS).find(has);
  const provisioner = stringAt(spec, 'csi', 'driver') ?? IN_TREE_PROVISIONERS[inTree ?? ''] ?? '';
  const unattached: Storage | undefined = UNATTACHED_TYPES.some(has)
    ? { behaviour: 'shared', nodes }
    : undefined;
  // A volume with no node affinity is not local, whatever its class suggests.
  const fallback = ofClass.behaviour === 'node-local' && nodes === ANY_NODE ? ASSUMED_STORAGE : ofClass;
  const storage = storageOfProvisioner(provisioner, undefined, sources) ?? unattached ?? fallback;
  const local = has('local') || onlyNode(nodes) !== undefined || (has('hostPath') && nodes !== ANY_NODE);
  // Whether the volume may be mounted twice is a parameter of its class.
  const mountsOnce = storage.mountsOnce && ofClass.mountsOnce;
  return local
    ? { behaviour: 'node-local', driver: storage.driver, mountsOnce, nodes }
    : { ...storage, mountsOnce, nodes };
}

export function storageOfDisk(type: string): Storage {
  const driver = driverOfProvisioner(IN_TREE_PROVISIONERS[type] ?? '');
  return driver ? storageOfDriver(driver) : ASSUMED_STORAGE;
}

function storageOfDriver(driver: Driver): Storage {
  return { behaviour: driver.behaviour, driver, mountsOnce: driver.mountsOnce, nodes: ANY_NODE };
}

function storageOfProvisioner(
  name: string,
  parameters: Json | undefined,
  sources: Sources,
): Storage | undefined {
  const driver = driverOfProvisioner(name);
  if (driver?.behaviour === 'node-local' || driver?.fences) {
    return {
      ...storageOfDriver(driver),
      mountsOnce: driver.mountsOnce && stringAt(parameters, 'shared') !== 'yes',
    };
  }
  const attaches = consult(
    sources,
    [storageNamed, `CSIDriver/${name}`],
    ({ body }) => valueAt(body, ['spec', 'attachRequired']) !== false,
  );
  if (attaches === undefined) return driver && storageOfDriver(driver);
  return { behaviour: attaches ? 'attached' : 'shared', driver, nodes: ANY_NODE };
}
