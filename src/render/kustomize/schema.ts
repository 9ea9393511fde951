// The first strategic merge makes kustomize load Kubernetes' schema, which takes longer than most builds. Many clusters
// patch only Flux's own kinds, which that schema does not describe. Their builds get an empty one.
import { childOf, parentOf } from '../../repo/index.js';
import type { Files } from '../../system/index.js';
import { listAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import { takesShortcuts } from '../shortcuts.js';
import { foldKey } from './kustomization.js';
import type { Stage } from './stage.js';

const FILE = 'rwo-guard-schema.json';
const FLUX_KINDS = ['Kustomization', 'HelmRelease'];
const JSON_PATCH = /^\s*(?:\[|-\s)/;

/** These files, of which `top` is the kustomization that is built, with an empty schema if that alters nothing. */
export function withEmptySchema(files: Files, top: string, stages: readonly Stage[]): Files {
  const contents = stages.flatMap(({ kustomizations }) => [...kustomizations.values()]);
  const merges = contents
    .flatMap((content) => listAt(content, 'patches'))
    .filter((entry) => !JSON_PATCH.test(stringAt(entry, 'patch') ?? ''));
  if (!takesShortcuts() || merges.length === 0 || !merges.every(isForFlux) || contents.some(mayUseSchema))
    return files;
  const content = { ...(JSON.parse(String(files.get(top))) as JsonObject), openapi: { path: FILE } };
  const schema = childOf(parentOf(top), FILE);
  return new Map([...files, [top, JSON.stringify(content)], [schema, '{"definitions":{}}']]);
}

function isForFlux(patch: Json): boolean {
  return FLUX_KINDS.includes(stringAt(patch, 'target', 'kind') ?? '');
}

/** Whether it has a schema of its own, or merges that are not listed under `patches`. */
function mayUseSchema(content: JsonObject): boolean {
  const keys = Object.keys(content).filter((key) => key !== 'patches');
  return (
    keys.some((key) => ['openapi', 'patches', 'patchesstrategicmerge'].includes(foldKey(key))) ||
    /Patch\w*Transformer/.test(JSON.stringify(content))
  );
}
