import { unknownValue } from '../../kubernetes/index.js';
import { broken, type EditableField, type RenderError } from '../../render/index.js';
import type { Path } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { otherRepository, pinnedRevision, type Ownership } from '../paths.js';
import { requireSameEverywhere } from './cluster-generator.js';
import type { ApplicationSpec, Source } from './schemas.js';

/** One source of an Application, whether that is written out or made by an ApplicationSet. */
export interface SourceContext {
  readonly scope: Scope;
  readonly appName: string;
  readonly spec: ApplicationSpec;
  readonly source: Source;
  /** Where the source is in the object in scope. */
  readonly at: Path;
  /** Why the Application is not valid. */
  readonly refusal?: RenderError;
}

/** The sources that deploy something, each with its place in the spec. One with only a `ref` lends its files. */
export function renderedSources(spec: ApplicationSpec): { source: Source; path: Path }[] {
  const several = spec.sources.map((source, index) => ({ source, path: ['sources', index] }));
  const source = spec.source ?? spec.sourceHydrator?.drySource;
  const single = source ? [{ source, path: spec.source ? ['source'] : ['sourceHydrator', 'drySource'] }] : [];
  const all = several.length > 0 ? several : single;
  return all.filter(({ source: { ref, path, chart } }) => !ref || Boolean(path || chart));
}

/** What the helm-secrets plugin puts before the path of a SOPS file: its scheme, and perhaps a key. */
export const HELM_SECRETS = /^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/;

export function fieldAt({ scope: { target, object }, at }: SourceContext, ...path: Path): EditableField {
  return { target, object, path: [...at, ...path] };
}

/** Expands Argo CD's build environment, such as `$ARGOCD_APP_NAME`. */
export function expandEnvironment({ appName, spec, source }: SourceContext, text: string): string {
  const known = new Map([
    ['ARGOCD_APP_NAME', appName],
    ['ARGOCD_APP_NAMESPACE', spec.destination.namespace],
    ['ARGOCD_APP_PROJECT_NAME', spec.project],
    ['ARGOCD_APP_SOURCE_PATH', source.path],
    ['ARGOCD_APP_SOURCE_REPO_URL', source.repoURL],
    ['ARGOCD_APP_SOURCE_TARGET_REVISION', source.targetRevision],
  ]);
  // The revision of a source that is a chart is its version, which does not follow the commits.
  if (source.chart || source.repoURL?.startsWith('oci://')) {
    const version = revisionOf(source);
    known.set('ARGOCD_APP_REVISION', version);
    known.set('ARGOCD_APP_REVISION_SHORT', version.slice(0, 7));
    known.set('ARGOCD_APP_REVISION_SHORT_8', version.slice(0, 8));
  }
  return text.replace(/\$(?:\$|\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    return name === undefined ? '$' : (known.get(name) ?? unknownValue(name));
  });
}

/** A source, or a git generator. */
export type GitReference = Partial<Record<'repoURL' | 'targetRevision' | 'revision', string>>;

/** A commit, or a version or range of tags. Any other name is taken for the branch that is checked. */
const PINNED = /^([0-9a-f]{7,40}$|refs\/tags\/|[\^~<>=\s]*v?\d+\.[\dx*]|\*$)/;

export function isPinned(source: GitReference): boolean {
  return PINNED.test(revisionOf(source));
}

function revisionOf(source: GitReference): string {
  return (source.targetRevision ?? source.revision) || 'HEAD';
}

/** Makes sure that a Git source, or a git generator, reads the files that we have. */
export function requireOwnRepository(scope: Scope, source: GitReference): Ownership {
  const url = source.repoURL;
  if (!url) throw broken('a source has no repoURL. Add one.');
  requireSameEverywhere('repoURL', url);
  const ownership = scope.ownership(url);
  if (ownership === 'other') throw otherRepository(url);
  if (isPinned(source)) throw pinnedRevision(revisionOf(source));
  return ownership;
}
