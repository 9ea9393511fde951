import picomatch from 'picomatch';
import { unknownValue } from '../../kubernetes/index.js';
import { broken, versionText, type EditableField } from '../../render/index.js';
import { stringAt, type JsonObject, type Path } from '../../yaml/index.js';
import type { Ownership, Scope } from '../deployer.js';
import { otherRepository, pinnedRevision } from '../paths.js';

/** One source of an Application, whether that is written out or made by an ApplicationSet. */
export interface SourceContext {
  readonly scope: Scope;
  readonly appName: string;
  readonly spec: JsonObject;
  readonly source: JsonObject;
  /** Where the source is in the object in scope. */
  readonly at: Path;
}

export function fieldAt({ scope: { target, object }, at }: SourceContext, ...path: Path): EditableField {
  return { target, object, path: [...at, ...path] };
}

/** Expands Argo CD's build environment, such as `$ARGOCD_APP_NAME`. */
export function expandEnvironment({ appName, spec, source }: SourceContext, text: string): string {
  const known = new Map([
    ['ARGOCD_APP_NAME', appName],
    ['ARGOCD_APP_NAMESPACE', stringAt(spec, 'destination', 'namespace')],
    ['ARGOCD_APP_PROJECT_NAME', stringAt(spec, 'project')],
    ['ARGOCD_APP_SOURCE_PATH', stringAt(source, 'path')],
    ['ARGOCD_APP_SOURCE_REPO_URL', stringAt(source, 'repoURL')],
    ['ARGOCD_APP_SOURCE_TARGET_REVISION', stringAt(source, 'targetRevision')],
  ]);
  return text.replace(/\$(?:\$|\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    return name === undefined ? '$' : (known.get(name) ?? unknownValue(name));
  });
}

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

/** A glob becomes a regular expression, whose time grows steeply with each wildcard. */
const MAX_WILDCARDS = 6;
const MAX_LENGTH = 4096;

export function hasWildcard(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/** Tests paths against a glob. With `greedy`, as in several of Argo CD's fields, `*` crosses folders. */
export function globTest(pattern: string, { greedy = false } = {}): (path: string) => boolean {
  const wildcards = pattern.split(',').map((choice) => choice.match(/\*+/g)?.length ?? 0);
  if (pattern.length > MAX_LENGTH || Math.max(...wildcards) > MAX_WILDCARDS) {
    throw broken(`a pattern is too long or has more than ${MAX_WILDCARDS} wildcards. Simplify it.`);
  }
  if (pattern === '') return () => false;
  const literal = pattern.replace(/[()|+]/g, '\\$&');
  const matches = picomatch(literal, { dot: true, bash: greedy, noextglob: true, nonegate: true });
  return (path) => matches(path);
}
