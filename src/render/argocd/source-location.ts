import { stringAt, type JsonObject } from '../../yaml/value.js';
import type { Scope } from '../gitops/deployment.js';
import type { Ownership } from '../gitops/own-repository.js';
import { otherRepository, pinnedRevision } from '../gitops/source-folder.js';
import { versionText } from '../remote-chart.js';
import { broken } from '../rendering.js';

/** A commit, or a version or range of tags. Any other name is taken for the branch that is checked. */
const PINNED = /^([0-9a-f]{7,40}$|refs\/tags\/|[\^~<>=\s]*v?\d+\.[\dx*]|\*$)/;

/** Makes sure that a Git source, or a git generator, reads the files that we have. */
export function requireOwnRepository(scope: Scope, source: JsonObject): Ownership {
  const url = stringAt(source, 'repoURL');
  if (!url) throw broken('a source has no repoURL. Add one.');
  const ownership = scope.ownership(url);
  if (ownership === 'other') throw otherRepository(url);
  const revision = versionText(source.targetRevision ?? source.revision) ?? 'HEAD';
  if (PINNED.test(revision)) throw pinnedRevision(revision);
  return ownership;
}
