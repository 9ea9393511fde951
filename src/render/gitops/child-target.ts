import { keyOf } from '../../kubernetes/manifest.js';
import { spellUnknowns } from '../../kubernetes/unknown.js';
import { clusterOf, type Target } from '../target.js';
import type { Sighting } from './catalog.js';
import type { Deployment } from './deployment.js';

/** The target for one deployment of an object. `read` are the other files that shaped it. */
export function childTarget(
  root: string,
  { object, holder, files }: Sighting,
  deployment: Deployment,
  read: ReadonlySet<string>,
): Target {
  const {
    as = object,
    part,
    path,
    cluster,
    suspended,
    valuesSlots,
    patchesSlot,
    lenient,
    ...rest
  } = deployment;
  const home = clusterOf(holder);
  const named = `${object.kind} ${object.namespace}/${object.name}`;
  // A Kustomization below a suspended one goes on applying its own folder. Only its object is held back.
  const isHeld = holder.deployer?.suspended === true;
  const carriesOn = isHeld && object.kind === 'Kustomization';
  return {
    ...rest,
    id: spellUnknowns(`${root}${home && `@${home}`}:${keyOf(as)}${part === undefined ? '' : `[${part}]`}`),
    path: path ?? object.origin?.file ?? holder.path,
    reason: spellUnknowns(`deployed by ${named}`),
    settings: holder.settings,
    lenient: lenient ?? (suspended ? `${named} is suspended` : carriesOn ? undefined : holder.lenient),
    deployer: {
      parent: holder.id,
      object,
      root,
      cluster: cluster ?? home,
      files: read.size === 0 ? files : [...new Set([...files, ...read])],
      suspended: suspended === true || (isHeld && !carriesOn),
      heldBack: carriesOn ? { files, reason: holder.lenient ?? '' } : holder.deployer?.heldBack,
      valuesSlots,
      patchesSlot,
    },
  };
}
