import { ancestorsOf, childOf, nameOf, parentOf, resolveWithin } from '../../repo/paths.js';
import type { Target } from '../target.js';
import { pathRequests } from './path-requests.js';
import type { Survey } from './survey.js';
import type { Root } from './walk.js';

export interface Candidate extends Root {
  /** The folders that its objects appear to deploy. */
  readonly pointsAt: ReadonlySet<string>;
}

/** The ordinary targets that hold Flux or Argo CD objects. Each is a root, unless another deploys it. */
export async function candidateRoots(survey: Survey): Promise<Candidate[]> {
  const requested = new Map<string, string[]>();
  for (const object of survey.written) {
    const paths = requested.get(object.origin?.file ?? '') ?? [];
    paths.push(...pathRequests(object).flatMap(({ path }) => resolveWithin('.', path) ?? []));
    requested.set(object.origin?.file ?? '', paths);
  }
  const candidates = new Map<string, Candidate>();
  for (const target of survey.discovered) {
    const holders = await survey.holdersOf(target);
    if (holders.length === 0) continue;
    const name = rootName(survey, target);
    const { starts = [], pointsAt = [] } = candidates.get(name) ?? {};
    const paths = holders.flatMap((file) => requested.get(file) ?? []);
    candidates.set(name, { name, starts: [...starts, target], pointsAt: new Set([...pointsAt, ...paths]) });
  }
  return [...candidates.values()];
}

/** Those that no other appears to deploy. Taking them first saves rendering the others in vain. */
export function outermost(candidates: readonly Candidate[]): Candidate[] {
  const pointers = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    for (const path of candidate.pointsAt)
      pointers.set(path, [...(pointers.get(path) ?? []).slice(0, 1), candidate]);
  }
  const free = candidates.filter((candidate) =>
    candidate.starts
      .flatMap(({ path }) => [path, ...ancestorsOf(path)])
      .every((folder) => (pointers.get(folder) ?? []).every((pointer) => pointer === candidate)),
  );
  if (free.length > 0) return free;
  // They point at one another, so start with the one that reaches furthest.
  return candidates.toSorted((left, right) => right.pointsAt.size - left.pointsAt.size).slice(0, 1);
}

// `flux bootstrap` writes CLUSTER/flux-system, and that deploys all of CLUSTER.
function rootName({ tree }: Survey, { id, path }: Target): string {
  return nameOf(path) === 'flux-system' && tree.has(childOf(path, 'gotk-sync.yaml')) ? parentOf(path) : id;
}
