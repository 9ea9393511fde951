// Chooses the edit of the base that stops a deletion.
import type { Path } from '../../yaml/index.js';
import { RETENTION_POLICY } from '../storage/claims.js';
import type { Applied } from './apply-sets.js';
import type { Deletion } from './deletion.js';
import { isRelease, protectingAnnotation } from './owners.js';

/** A field to set in the base, so that the cluster has it before the change is applied. */
export interface Protection extends Applied {
  readonly path: Path;
  readonly value: string;
}

/** The protection that the deleting owner honours. Undefined if the owner is unknown, or if the base cannot help. */
export function protectionFor(deletion: Deletion): Protection | undefined {
  if (['replace', 'force'].includes(deletion[0].action)) return undefined;
  // An object that only changes hands is protected itself, so that nothing below it is uninstalled.
  const handedOver = deletion.find(
    ({ set, otherOwner, action }) => otherOwner && !isRelease(set.owner) && action !== 'not-generated',
  );
  // No annotation keeps a claim from its operator, nor a resource from the loss of its definition.
  const last = deletion.findLast(
    ({ action }) => action !== 'owner-deleted' && action !== 'definition-deleted',
  );
  const { set, object, action } = handedOver ?? last ?? deletion[0];
  if (action === 'when-deleted')
    return { set, object, path: [...RETENTION_POLICY, 'whenDeleted'], value: 'Retain' };
  const annotation =
    action === 'prune' || action === 'cascade' ? protectingAnnotation(set.owner, object) : undefined;
  return (
    annotation && { set, object, path: ['metadata', 'annotations', annotation[0]], value: annotation[1] }
  );
}
