// The first edit that the API server refuses in each claim and claim template of an object.

import {
  differingPaths,
  sameValue,
  stringAt,
  valueAt,
  withValue,
  type Json,
  type Path,
} from '../../yaml/index.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { withKey } from '../objects/lookup.js';
import { parseQuantity } from '../objects/quantity.js';
import { withFilledFields } from '../objects/saved.js';
import { isUnknown } from '../objects/unknown.js';
import type { ClusterView } from '../scheduling/index.js';
import {
  accessModesOf,
  CLAIM_KIND,
  classOf,
  declarationsOf,
  SIZE_PATH,
  sizeOf,
  volumeModeOf,
  type Declaration,
} from '../storage/claims.js';
import { driverOfClass } from '../storage/drivers.js';
import { claimOriginEdits, claimTemplateEdits } from './claim-edits.js';
import { steadyEdits, surestEdit, type ImmutableEdit } from './edits.js';
import { immutableEdits } from './immutable.js';
import { applyPlanOf } from './index.js';

/** `path` starts at the claim's root. */
export type ClaimEdit = { readonly path: Path } & (
  | ValueEdit
  | SituationalEdit
  /** Any other immutable part, such as a claim's data source or a template's label. */
  | { readonly kind: 'field'; readonly field: ImmutableEdit }
  /** A claim template comes, goes, or changes its place in the list. */
  | { readonly kind: 'added' | 'removed' | 'moved' }
  | { readonly kind: 'renamed'; readonly formerName: string }
);

/** Refused because of the claim's class, its live size or its applier, and not because a field is immutable. */
export type SituationalEdit =
  | {
      readonly kind: 'growth';
      readonly from: string;
      readonly to: string;
      readonly className: string;
      readonly obstacle: GrowthObstacle;
    }
  | { readonly kind: 'below-live'; readonly live: string; readonly to: string }
  | { readonly kind: 'replaced'; readonly mayBeSkipped: boolean };

/** The last two are likely, and not certain. */
type GrowthObstacle = 'class-forbids' | 'no-class' | 'hand-made' | 'usually-forbids';

export function isSituational(edit: ClaimEdit): edit is ClaimEdit & SituationalEdit {
  return edit.kind === 'growth' || edit.kind === 'below-live' || edit.kind === 'replaced';
}

export function isUncertainEdit(edit: ClaimEdit): boolean {
  if (edit.kind === 'growth') return edit.obstacle === 'hand-made' || edit.obstacle === 'usually-forbids';
  return edit.kind === 'replaced' ? edit.mayBeSkipped : edit.kind === 'field' && edit.field.uncertain;
}

interface ValueEdit {
  readonly kind: 'value';
  readonly what: 'access modes' | 'class' | 'volume mode' | 'volume' | 'size';
  readonly from: string;
  readonly to: string;
  /** The claim named no class, and nothing says which one it got. */
  readonly isDefaultUnknown?: boolean;
}

interface ClaimRefusal {
  readonly declaration: Declaration;
  readonly edit: ClaimEdit;
}

const DEFAULT_CLASS = 'the default';
const VOLUME_NAME: Path = ['spec', 'volumeName'];
const MODES: Path = ['spec', 'accessModes'];

/** `live` is the side of `before`, and `cluster` that of `after`. */
export function claimRefusals(
  before: Manifest,
  after: Manifest,
  live: ClusterView,
  cluster: ClusterView,
): ClaimRefusal[] {
  const olds = declarationsOf(before);
  const nexts = declarationsOf(after);
  const removed = olds.find(
    ({ name, ephemeral }) => !ephemeral && !isUnknown(name) && !nexts.some((next) => next.name === name),
  );
  const refusals: ClaimRefusal[] = [];
  for (const declaration of nexts.filter(({ ephemeral }) => !ephemeral)) {
    const old = olds.find(({ name }) => name === declaration.name);
    const edit = old ? editOf(old, declaration, live, cluster) : additionOf(declaration, removed);
    if (edit) refusals.push({ declaration, edit });
  }
  if (refusals.length > 0 || !removed) return refusals;
  return [{ declaration: { ...removed, source: after }, edit: { kind: 'removed', path: [] } }];
}

function additionOf({ name }: Declaration, removed: Declaration | undefined): ClaimEdit | undefined {
  if (isUnknown(name)) return undefined;
  return removed ? { kind: 'renamed', path: [], formerName: removed.name } : { kind: 'added', path: [] };
}

function editOf(
  old: Declaration,
  next: Declaration,
  live: ClusterView,
  cluster: ClusterView,
): ClaimEdit | undefined {
  const { source, name, body } = next;
  if (source.kind !== CLAIM_KIND)
    return valueEdit(old.body, body, DEFAULT_CLASS, true) ?? templateEdit(old, next);

  const liveClass = live.volumes.classFor(source.namespace, name, old.body);
  const [saved] = withKey(live.clusterState, keyOf(source));
  // A live claim may have been grown by hand, so the saved state knows its size better than the base.
  const withLiveSize = (from: Json): Json =>
    saved ? (withValue(from, SIZE_PATH, valueAt(body, SIZE_PATH)) ?? from) : from;
  const sent = withFilledFields(body, old.source);
  const editFrom = (from: Json): ClaimEdit | undefined =>
    valueEdit(withLiveSize(from), sent, liveClass, false) ??
    fieldEdit(steadyEdits(claimOriginEdits(from, body), source));
  // The manifest may only be catching up with a claim that was migrated by hand. Every bound claim has a volume.
  const unbound =
    saved &&
    ((volumeNameOf(old.body) ?? volumeNameOf(body))
      ? saved.body
      : withValue(saved.body, VOLUME_NAME, undefined));
  const edit = unbound && !editFrom(unbound) ? undefined : editFrom(old.body);
  if (edit) return edit;

  const isResized = sizeOf(old.body) !== sizeOf(body);
  const resize = isResized
    ? (belowLiveSize(next, cluster) ?? growthEdit(saved?.body ?? old.body, next, cluster))
    : undefined;
  return resize ?? replacedEdit(next, cluster, !sameValue(old.body, body));
}

/** What is refused even if the claim is sent as it stands. */
export function unchangedClaimRefusal(
  claim: Declaration,
  cluster: ClusterView,
): (ClaimEdit & SituationalEdit) | undefined {
  return belowLiveSize(claim, cluster) ?? replacedEdit(claim, cluster, false);
}

/** A request may be lowered after a failed expansion, as long as it stays above what the volume has. */
function belowLiveSize(
  { source, body }: Declaration,
  { clusterState }: ClusterView,
): (ClaimEdit & SituationalEdit) | undefined {
  const saved = withKey(clusterState, keyOf(source))[0]?.body ?? null;
  const size = sizeOf(body) ?? Infinity;
  const capacity = parseQuantity(valueAt(saved, ['status', 'capacity', 'storage'])) ?? Infinity;
  if (size >= (sizeOf(saved) ?? -Infinity) || size > capacity) return undefined;
  return { kind: 'below-live', path: SIZE_PATH, live: sizeText(saved), to: sizeText(body) };
}

/** The class is read after the change, which may allow expansion along with it. An unknown class proves nothing. */
function growthEdit(old: Json, next: Declaration, { volumes }: ClusterView): ClaimEdit | undefined {
  const { name, body } = next;
  const { className, storage } = volumes.declared(name, next);
  if ((sizeOf(body) ?? 0) <= (sizeOf(old) ?? Infinity) || className === undefined || isUnknown(className))
    return undefined;
  const edit = {
    kind: 'growth',
    path: SIZE_PATH,
    from: sizeText(old),
    to: sizeText(body),
    className,
  } as const;
  if (className === '') return { ...edit, obstacle: 'no-class' };

  const storageClass = volumes.object('StorageClass', className);
  const expands = storageClass?.body.allowVolumeExpansion;
  if (storageClass)
    return expands === true || isUnknown(expands) ? undefined : { ...edit, obstacle: 'class-forbids' };
  const volumeName = volumeNameOf(body);
  // Provisioners name their volumes after the claim's UID.
  const isHandMade =
    volumeName !== undefined &&
    !volumeName.startsWith('pvc-') &&
    volumes.object('PersistentVolume', volumeName);
  if (isHandMade && !driverOfClass(className)) return { ...edit, obstacle: 'hand-made' };
  return storage.driver?.isUsuallyFixedSize ? { ...edit, obstacle: 'usually-forbids' } : undefined;
}

function replacedEdit(
  { source, body }: Declaration,
  { settings: { applier } }: ClusterView,
  isEdited: boolean,
): (ClaimEdit & SituationalEdit) | undefined {
  const { replaced, phase } = applyPlanOf(source, applier);
  if (!replaced || phase !== 'main' || volumeNameOf(body)) return undefined;
  return { kind: 'replaced', path: ['spec'], mayBeSkipped: applier.tool === 'argocd' && !isEdited };
}

function volumeNameOf(body: Json): string | undefined {
  return stringAt(body, ...VOLUME_NAME) || undefined;
}

function sizeText(body: Json): string {
  return stringAt(body, ...SIZE_PATH) ?? String(sizeOf(body));
}

/** `liveClass` is the class that a claim got if it named none. A claim can grow, but a template cannot. */
function valueEdit(
  old: Json,
  next: Json,
  liveClass: string | undefined,
  isTemplate: boolean,
): ClaimEdit | undefined {
  const modes = (body: Json): string | undefined => accessModesOf(body)?.join(', ');
  const growth = (sizeOf(next) ?? NaN) - (sizeOf(old) ?? NaN);
  const isResized = growth < 0 || (isTemplate && growth > 0);
  // A claim that is bound by name has its volume's class or none, and may still say which.
  const namesItsClass = !isTemplate && classOf(old) === undefined && volumeNameOf(old) !== undefined;
  const [modePath = MODES] = differingPaths(valueAt(old, MODES), valueAt(next, MODES), MODES);
  return (
    changed(modePath, 'access modes', modes(old), modes(next)) ??
    (namesItsClass ? undefined : classEdit(classOf(old), classOf(next), liveClass)) ??
    changed(['spec', 'volumeMode'], 'volume mode', volumeModeOf(old), volumeModeOf(next)) ??
    changed(VOLUME_NAME, 'volume', volumeNameOf(old), volumeNameOf(next) ?? 'unset') ??
    (isResized ? changed(SIZE_PATH, 'size', sizeText(old), sizeText(next)) : undefined)
  );
}

function classEdit(
  old: string | undefined,
  next: string | undefined,
  liveClass: string | undefined,
): ClaimEdit | undefined {
  if (old === next) return undefined;
  const nameOf = (name: string | undefined): string => (name === '' ? 'none' : (name ?? DEFAULT_CLASS));
  const edit = changed(['spec', 'storageClassName'], 'class', nameOf(old ?? liveClass), nameOf(next));
  return edit && { ...edit, isDefaultUnknown: (old ?? liveClass) === undefined };
}

function changed(
  path: Path,
  what: ValueEdit['what'],
  from: string | undefined,
  to: string | undefined,
): (ClaimEdit & ValueEdit) | undefined {
  if (from === undefined || to === undefined || from === to || isUnknown(from) || isUnknown(to))
    return undefined;
  return { kind: 'value', path, what, from, to };
}

function templateEdit(old: Declaration, next: Declaration): ClaimEdit | undefined {
  if (!sameValue([...old.path], [...next.path])) return { kind: 'moved', path: [] };
  const editsSelector = immutableEdits(old.source, next.source).some(({ field }) =>
    field.includes('selector'),
  );
  const edits = steadyEdits(claimTemplateEdits(old.source, next.source), next.source)
    .filter(({ field }) => sameValue([...field], [...next.path]))
    .map((edit) => ({ ...edit, path: edit.path.slice(next.path.length) }))
    // A size, class or mode that is a variable is taken to be what it was.
    .filter(({ path, uncertain }) => !uncertain || path[0] === 'metadata')
    // A label that also goes into the selector is one edit, and the selector's refusal stands for it.
    .filter(({ path }) => path[1] !== 'labels' || !editsSelector);
  return fieldEdit(edits);
}

function fieldEdit(edits: readonly ImmutableEdit[]): ClaimEdit | undefined {
  const field = surestEdit(edits);
  return field && { kind: 'field', path: field.path, field };
}
