import {
  cached,
  isRunning,
  keyOf,
  Placement,
  scalesItsSourceDown,
  Scene,
  Volumes,
  type Mount,
  type Workload,
} from '../kubernetes/index.js';
import type { Cause } from './cause.js';
import type { Change, TargetState } from './change.js';
import { rolloutCause } from './starts.js';

/** A change as the rules see it: both states, and what is worked out once for all of them. */
export class Review {
  readonly after: Scene;
  /** Absent in an audit, and when the base does not render. */
  readonly before?: Scene;
  private readonly rollouts = new Map<Workload, Cause | undefined>();
  private readonly placements = new Map<string, Placement>();

  constructor(readonly change: Change) {
    const { before, after, clusterState, settings } = change;
    const scene = (state: TargetState, revision: string, left: TargetState['objects']): Scene => {
      const sources = [state.objects, state.neighbours, state.elsewhere, clusterState, left];
      const volumes = new Volumes(sources, clusterState, settings);
      return new Scene(state.objects, state.neighbours, volumes, settings, revision);
    };
    if (before.type === 'rendered') this.before = scene(before.state, 'old', []);
    // A claim that the change stops declaring, but still mounts, is still what the base made it.
    this.after = scene(after, 'new', this.before?.objects ?? []);
  }

  /** The workload whose pods this one replaces. */
  previous(workload: Workload): Workload | undefined {
    const { id, manifest, template } = workload;
    const takenOver = scalesItsSourceDown(manifest) ? keyOf(template.source) : id;
    return this.before?.workload(id) ?? this.before?.workload(takenOver);
  }

  /** What makes this change replace the workload's running pods. */
  rollout(workload: Workload): Cause | undefined {
    return cached(this.rollouts, workload, () => rolloutCause(workload, this));
  }

  /** Whether the workload's pods already ran on this volume. */
  held(workload: Workload, { key }: Mount): boolean {
    const previous = this.previous(workload);
    return (
      isRunning(previous) && previous.members.some(({ mounts }) => mounts.some((mount) => mount.key === key))
    );
  }

  /** Where pods are while nothing is under way. */
  steady(scene: Scene): Placement {
    return cached(this.placements, scene === this.after ? 'after' : 'before', () => new Placement(scene));
  }

  /** Where pods are during this change. With `leadersMove`, a replaced pod leaves its followers behind. */
  during(scene: Scene, leadersMove: boolean): Placement {
    const moves = ({ id }: Workload): boolean => {
      const successor = this.after.workload(id);
      return leadersMove && successor !== undefined && this.rollout(successor) !== undefined;
    };
    return cached(
      this.placements,
      `during ${scene === this.after ? 'after' : 'before'} ${String(leadersMove)}`,
      () => new Placement(scene, { attached: (workload, mount) => this.held(workload, mount), moves }),
    );
  }
}
