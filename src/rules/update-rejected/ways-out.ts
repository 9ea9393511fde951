// How to make an immutable edit all the same, without losing data.
import {
  recreatingAnnotation,
  type Applier,
  type ImmutableEdit,
  type Manifest,
} from '../../kubernetes/index.js';
import { isObject } from '../../yaml/index.js';
import { orphanAdvice } from '../shared/refused-edits.js';

export function wayOut(manifest: Manifest, { field, path, after }: ImmutableEdit, applier?: Applier): string {
  switch (manifest.kind) {
    case 'StatefulSet':
      return field.includes('selector')
        ? 'Undo the edit, or replace the StatefulSet with `--cascade=orphan` and relabel its pods, which keeps them and its claims.'
        : orphanAdvice(manifest);
    case 'Job':
    case 'Pod':
      return `Give the ${manifest.kind} a new name with each change, or ${runAnew(applier)}.`;
    case 'PersistentVolume':
      return 'Leave this volume as it is, and add a volume and a claim with other names. Set the old volume to `persistentVolumeReclaimPolicy: Retain` before its claim is removed.';
    case 'StorageClass':
      if (path.length === 1 && isObject(after)) return 'Remove the empty `parameters`.';
      return 'Add a class with another name, or replace this one. Existing volumes stay, with their old settings.';
    case 'Service':
    case 'Secret':
    case 'ConfigMap':
      return `Undo the edit, give the ${manifest.kind} a new name, or delete the old one just before the deploy.`;
    case 'CSIDriver':
      return 'Undo the edit, or replace the CSIDriver. Its volumes stay.';
    default:
      return `Undo the edit, or replace the ${manifest.kind}, which costs an outage and keeps its claims.`;
  }
}

function runAnew(applier: Applier | undefined): string {
  const annotation = applier && recreatingAnnotation(applier);
  return annotation ? `annotate it with \`${annotation}\`` : 'delete the old one before each deploy';
}
