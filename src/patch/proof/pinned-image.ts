// One values key or `images` entry sets an image for several containers, and charts copy its tag into labels.
import { findObject, parseImage } from '../../kubernetes/index.js';
import type { Remedy } from '../../rules/index.js';
import { stringAt, type Path } from '../../yaml/index.js';
import type { Impact, TargetChange } from './impact.js';

/** Whether a field changes only because it follows the image that a remedy pins. */
export function followsPinnedImage(
  { kind, changes: [pin] }: Remedy,
  { target, object }: TargetChange,
  path: Path,
  impact: Impact,
): boolean {
  if (kind !== 'pin-image' || typeof pin?.value !== 'string') return false;
  const edited = findObject(impact.targets.get(target)?.objects ?? [], object);
  const text = stringAt(edited?.body, ...path);
  if (text === undefined || stringAt(object.body, ...path) === undefined) return false;
  if (text.includes(pin.value)) return true;
  const { tag = '' } = parseImage(pin.value);
  const version = /\d+(\.\d+)*/.exec(text)?.[0];
  return path.includes('metadata') && version !== undefined && tag.includes(version);
}
