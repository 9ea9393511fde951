// What the rules about immutable fields share: the words for a refusal, and how to get past it.
import {
  CLAIM_KIND,
  claimTemplateMounts,
  kindOf,
  labelsAt,
  refOf,
  type ClaimEdit,
  type ImmutableEdit,
  type Manifest,
  type Refusal,
} from '../../kubernetes/index.js';
import { isHarmlessValue } from '../../secrets/index.js';
import { formatPath, valueAt, type Json, type Path } from '../../yaml/index.js';
import { shellCommand } from '../command.js';
import type { Precedence, Remedy, Trigger } from '../rule.js';

export const MAY_BE_EQUAL = 'the value cannot be known here, so it may come out the same';

/** Where the deployer answers a refusal by reinstalling, `claim-deleted` names the same edit, and what it costs. */
export const YIELDS_TO_REINSTALL: Precedence = {
  variant: 'reinstalled',
  from: ['refused-edit'],
  if: 'as-severe',
};

/** The fields whose values are short, and never secret. */
const SHOWN = new Set(
  'serviceName podManagementPolicy completions completionMode provisioner reclaimPolicy volumeBindingMode volumeMode attachRequired'.split(
    ' ',
  ),
);

/** A few words, such as "label `tier` is added". */
export function describeEdit({ path, before, after }: ImmutableEdit): string {
  const [parent, key] = [path.at(-2), String(path.at(-1))];
  const shown = (value: Json | undefined): string =>
    typeof value === 'string' ? value : value === undefined ? 'unset' : JSON.stringify(value);
  const move = `${shown(before)} → ${shown(after)}`;
  const verb = before === undefined ? 'is added' : after === undefined ? 'is removed' : undefined;
  const isHarmless = [before, after].every((value) => isHarmlessValue(path.map(String), shown(value)));
  if (isLabel(path)) return `label \`${key}\` ${verb ?? (isHarmless ? move : 'changes')}`;
  if (parent === 'annotations') return `annotation \`${key}\` ${verb ?? 'changes'}`;
  if (path.length <= 2 && parent !== 'parameters' && SHOWN.has(key)) return `\`${key}\` ${move}`;
  return `\`${formatPath(path.slice(path[0] === 'spec' ? 1 : 0))}\` ${verb ?? 'changes'}`;
}

function isLabel(path: ImmutableEdit['path']): boolean {
  return path.at(-2) === 'labels' || path.at(-2) === 'matchLabels';
}

/**
 * If the edits only add labels, as kustomize's `commonLabels` does: keep those out of the immutable fields.
 * If they only drop labels that the object goes on having, as a move away from `commonLabels` does: keep those in.
 */
export function keepLabels(manifest: Manifest, edits: readonly ImmutableEdit[]): Remedy[] {
  const own = labelsAt(manifest.body, 'metadata', 'labels');
  const adds = edits.every(({ before }) => before === undefined);
  const drops = edits.every(
    ({ path, before, after }) => after === undefined && own.get(String(path.at(-1))) === before,
  );
  if (!edits.every(({ path }) => isLabel(path)) || !(adds || drops)) return [];
  const selected = edits.filter(({ path }) => path.includes('matchLabels'));
  const place = selected.length > 0 ? 'selector' : 'template';
  // The selector must go on matching the pods.
  const inPods = (adds ? [] : selected)
    .map(({ path, before }) => ({
      path: ['spec', 'template', 'metadata', 'labels', ...path.slice(-1)],
      before,
    }))
    .filter(({ path }) => valueAt(manifest.body, path) === undefined);
  return [
    {
      kind: 'keep-labels',
      title: adds ? `Keep the new label out of the ${place}` : `Keep the label in the ${place}`,
      cost: `The ${manifest.kind} can then be updated in place.`,
      changes: [...edits, ...inPods].map(({ path, before }) => ({
        object: refOf(manifest),
        path,
        value: before,
      })),
    },
  ];
}

function deleteCommand({ kind, namespace, name }: Manifest, ...flags: string[]): string {
  const scope = ['StorageClass', 'CSIDriver'].includes(kind) ? [] : ['-n', namespace];
  // By itself, a name such as `--all` would be read as a flag.
  const object = name.startsWith('-') ? [`${kind.toLowerCase()}/${name}`] : [kind.toLowerCase(), name];
  return `\`${shellCommand('kubectl', 'delete', ...object, ...scope, ...flags)}\``;
}

export function orphanAdvice(statefulSet: Manifest, opening = 'Undo the edit, or'): string {
  return `${opening} run ${deleteCommand(statefulSet, '--cascade=orphan')} just before the deploy. That keeps its pods and claims, and the new StatefulSet adopts them.`;
}

export const FORCED_LOSS =
  'this applier forces the change by deleting the StatefulSet, and `whenDeleted: Delete` deletes its claims with it';

export const RETAIN_FIRST =
  'Deploy `persistentVolumeClaimRetentionPolicy.whenDeleted: Retain` first, and make this edit in a later pull request.';

/** The claims that a StatefulSet's pods have from one template. Undefined for a claim itself. */
export function podClaimsOf(source: Manifest, template: string): string[] | undefined {
  if (source.kind === CLAIM_KIND) return undefined;
  return claimTemplateMounts(source)
    .filter(({ alias }) => alias === template)
    .map(({ name }) => name);
}

/** The field of `object` that the API server refuses, with a few words on its edit. */
export function refusalTrigger(refusal: Refusal, object: Manifest): Trigger {
  const at = (path: Path, summary: string): Trigger => ({
    object: refOf(object),
    path,
    summary: `${object.kind} ${object.name}: ${summary}`,
  });
  switch (refusal.type) {
    case 'field':
      return at(refusal.edit.path, describeEdit(refusal.edit));
    case 'claim':
      return at([...refusal.declaration.path, ...refusal.edit.path], describeClaimEdit(refusal.edit));
    case 'selector':
      return at(['spec', 'selector'], `label \`${refusal.label}\` changes`);
    case 'operator':
      return at(refusal.edit.path, `\`${formatPath(refusal.edit.path.slice(1))}\` ${refusal.edit.kind}`);
    case 'strategy':
      return at(kindOf(object).strategy.path, 'the strategy changes');
  }
}

export function describeClaimEdit(edit: ClaimEdit): string {
  if (edit.kind === 'value') return `${edit.what} ${edit.from} → ${edit.to}`;
  if (edit.kind === 'growth') return `size ${edit.from} → ${edit.to}`;
  if (edit.kind === 'below-live') return `size ${edit.live} → ${edit.to}`;
  if (edit.kind === 'replaced') return 'the claim is replaced whole';
  if (edit.kind === 'field') return describeEdit(edit.field);
  if (edit.kind === 'renamed') return `it replaces \`${edit.formerName}\``;
  return { added: 'it is added', removed: 'it is removed', moved: 'it moves in the list' }[edit.kind];
}
