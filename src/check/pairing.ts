import { keyOf, type Manifest } from '../kubernetes/manifest.js';
import { holdsPods } from '../kubernetes/references.js';
import type { RenderError } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import { likeness } from '../repo/paths.js';
import type { Snapshot } from './snapshot.js';

/** What a target was before the change. */
export interface Counterpart {
  /** The target of the same id, then those that its objects came from. None for a new target. */
  readonly targets: readonly Target[];
  readonly objects: readonly Manifest[];
  readonly failures: readonly RenderError[];
}

/** A target of the base, with the objects that it no longer holds. */
interface Donor extends Counterpart {
  readonly target: Target;
  readonly keys: ReadonlySet<string>;
}

/** Pairs objects within a target first, then across targets, so that a move makes no new workload. */
export class Pairing {
  private donors?: Promise<Donor[]>;

  constructor(
    private readonly base: Snapshot,
    private readonly head: Snapshot,
    /** The head's targets that the change reaches. */
    private readonly changed: readonly Target[],
  ) {}

  async counterpart(target: Target): Promise<Counterpart> {
    const same = this.base.targets.get(target.id);
    const [own, current] = await Promise.all([same && this.base.render(same), this.head.render(target)]);
    const result = {
      targets: same ? [same] : [],
      objects: [...(own?.objects ?? [])],
      failures: [...(own?.failures ?? [])],
    };
    const known = new Set(result.objects.map(keyOf));
    const isTracked = (object: Manifest): boolean =>
      holdsPods(object) || object.kind === 'PersistentVolumeClaim';
    let unpaired = current.objects
      .filter((object) => isTracked(object) && !known.has(keyOf(object)))
      .map(keyOf);
    if (unpaired.length === 0 && (same || current.failures.length === 0)) return result;

    const donors = (await (this.donors ??= this.findDonors())).filter(
      (donor) => donor.target !== same && this.mayMove(donor.target, target),
    );
    for (const donor of donors.sort(
      (a, b) => likeness(b.target.id, target.id) - likeness(a.target.id, target.id),
    )) {
      if (!unpaired.some((key) => donor.keys.has(key))) continue;
      unpaired = unpaired.filter((key) => !donor.keys.has(key));
      const moved = donor.objects.filter((object) => !known.has(keyOf(object)));
      for (const object of moved) known.add(keyOf(object));
      result.targets.push(donor.target);
      result.objects.push(...moved);
    }
    if (result.targets.length > 0) return result;
    // A target that does not render on one side can be recognised only by its name.
    const namesake = donors.find(
      (donor) =>
        !this.head.targets.has(donor.target.id) &&
        likeness(donor.target.id, target.id) >= 1 &&
        donor.failures.length + current.failures.length > 0,
    );
    return namesake ?? result;
  }

  private async findDonors(): Promise<Donor[]> {
    const changed = new Set(this.changed.map(({ id }) => id));
    const candidates = [...this.base.targets.values()].filter(
      ({ id }) => changed.has(id) || !this.head.targets.has(id),
    );
    const donors = candidates.map(async (target): Promise<Donor> => {
      const successor = this.head.targets.get(target.id);
      const [before, after] = await Promise.all([
        this.base.render(target),
        successor && this.head.render(successor),
      ]);
      const kept = new Set(after?.objects.map(keyOf));
      const hasFailed = after !== undefined && after.objects.length === 0 && after.failures.length > 0;
      const objects = hasFailed ? [] : before.objects.filter((object) => !kept.has(keyOf(object)));
      return {
        target,
        targets: [target],
        objects,
        failures: before.failures,
        keys: new Set(objects.map(keyOf)),
      };
    });
    return (await Promise.all(donors)).filter(
      ({ keys, failures, target }) => keys.size + failures.length > 0 || !changed.has(target.id),
    );
  }

  /** Two roots of one tool that both outlive the change are two clusters. */
  private mayMove(from: Target, to: Target): boolean {
    if (
      (from.deployer?.cluster ?? '') !== (to.deployer?.cluster ?? '') &&
      from.applier?.tool === to.applier?.tool
    )
      return false;
    if (
      !from.deployer ||
      !to.deployer ||
      from.deployer.root === to.deployer.root ||
      from.applier?.tool !== to.applier?.tool
    )
      return true;
    const hasRoot = (snapshot: Snapshot, root: string): boolean =>
      [...snapshot.targets.values()].some(({ deployer }) => deployer?.root === root);
    return !(hasRoot(this.head, from.deployer.root) && hasRoot(this.base, to.deployer.root));
  }
}
