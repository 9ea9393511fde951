import {
  accessModesOf,
  claimOriginEdits,
  claimTemplateEdits,
  classOf,
  immutableEdits,
  isUnknown,
  SIZE_PATH,
  sizeOf,
  volumeModeOf,
  type Declaration,
  type ImmutableEdit,
} from '../../kubernetes/index.js';
import { differingPaths, sameValue, stringAt, valueAt, type Json, type Path } from '../../yaml/index.js';
import type { Remedy } from '../rule.js';
import { describeEdit, keepLabels, MAY_BE_EQUAL, steadyEdits } from '../shared/refused-edits.js';

/** A change to a claim that the API server does not allow in place. */
export interface ClaimEdit {
  /** From the claim's root. */
  readonly path: Path;
  readonly summary: string;
  readonly note?: string;
  /** The name that a renamed claim template had. */
  readonly formerName?: string;
  /** Why it may be no edit at all, as a clause. */
  readonly doubt?: string;
  readonly remedies?: readonly Remedy[];
}

const DEFAULT_CLASS = 'the default';
const MODES: Path = ['spec', 'accessModes'];

interface EditContext {
  /** The class that the live claim got, if it named none and that is known. */
  readonly liveClass: string | undefined;
  /** A StatefulSet's claim template cannot even grow. */
  readonly template: boolean;
}

export function forbiddenEdit(
  old: Json,
  next: Json,
  { liveClass, template }: EditContext,
): ClaimEdit | undefined {
  const volumeName = (body: Json): string | undefined => stringAt(body, 'spec', 'volumeName') || undefined;
  const [oldSize, newSize] = [sizeOf(old), sizeOf(next)];
  const resized =
    oldSize !== undefined && newSize !== undefined && (template ? newSize !== oldSize : newSize < oldSize);
  const size = (body: Json): string => stringAt(body, ...SIZE_PATH) ?? String(sizeOf(body));
  // A claim that is bound by name has its volume's class or none, and may still say which.
  const namesItsClass = !template && classOf(old) === undefined && volumeName(old) !== undefined;
  const [modePath = MODES] = differingPaths(valueAt(old, MODES), valueAt(next, MODES), MODES);
  return (
    edit(modePath, 'access modes', accessModesOf(old)?.join(', '), accessModesOf(next)?.join(', ')) ??
    (namesItsClass
      ? undefined
      : classEdit(classOf(old), classOf(next), template ? DEFAULT_CLASS : liveClass)) ??
    edit(['spec', 'volumeMode'], 'volume mode', volumeModeOf(old), volumeModeOf(next)) ??
    edit(['spec', 'volumeName'], 'volume', volumeName(old), volumeName(next)) ??
    (resized ? edit(SIZE_PATH, 'size', size(old), size(next)) : undefined)
  );
}

/** An edit of any other immutable part: a claim's selector or data source, or anything in a claim template. */
export function otherEdit(old: Declaration, next: Declaration): ClaimEdit | undefined {
  if (next.path.length === 0) return firstOf(steadyEdits(claimOriginEdits(old.body, next.body), next.source));
  if (!sameValue([...old.path], [...next.path])) return { path: [], summary: 'it moves in the list' };
  const all = steadyEdits(claimTemplateEdits(old.source, next.source), next.source);
  const own = all
    .filter(({ field }) => sameValue([...field], [...next.path]))
    .map((edit) => ({ ...edit, path: edit.path.slice(next.path.length) }))
    // A size, class or mode that is a variable is taken to be what it was.
    .filter(({ path, uncertain }) => !uncertain || path[0] === 'metadata')
    // A label that also goes into the selector has one cause, which `update-rejected` reports.
    .filter(({ path }) => path[1] !== 'labels' || !editsSelector(old, next));
  const found = firstOf(own);
  return found && { ...found, remedies: keepLabels(next.source, all) };
}

function editsSelector(old: Declaration, next: Declaration): boolean {
  return immutableEdits(old.source, next.source).some(({ field }) => field.includes('selector'));
}

function firstOf(edits: readonly ImmutableEdit[]): ClaimEdit | undefined {
  const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
  return (
    edit && { path: edit.path, summary: describeEdit(edit), doubt: edit.uncertain ? MAY_BE_EQUAL : undefined }
  );
}

function classEdit(
  old: string | undefined,
  next: string | undefined,
  liveClass: string | undefined,
): ClaimEdit | undefined {
  if (old === next) return undefined;
  const nameOf = (name: string | undefined): string => (name === '' ? 'none' : (name ?? DEFAULT_CLASS));
  const found = edit(['spec', 'storageClassName'], 'class', nameOf(old ?? liveClass), nameOf(next));
  if (!found || old !== undefined || liveClass !== undefined) return found;
  const note =
    'it is assumed that the default class was another one; if not, set `storage.defaultClass` in .rwo-guard.yaml';
  return { ...found, note };
}

function edit(
  path: Path,
  field: string,
  from: string | undefined,
  to: string | undefined,
): ClaimEdit | undefined {
  if (from === undefined || to === undefined || from === to || isUnknown(from) || isUnknown(to))
    return undefined;
  return { path, summary: `${field} ${from} → ${to}` };
}
