import { unknownValue } from '../../kubernetes/unknown.js';
import { stringAt, type JsonObject, type Path } from '../../yaml/value.js';
import type { Scope } from '../gitops/deployment.js';
import type { Slot } from '../target.js';

/** One source of an Application, whether that is written out or made by an ApplicationSet. */
export interface SourceContext {
  readonly scope: Scope;
  readonly appName: string;
  readonly spec: JsonObject;
  readonly source: JsonObject;
  /** Where the source is in the object in scope. */
  readonly at: Path;
}

export function slotAt({ scope: { target, object }, at }: SourceContext, ...path: Path): Slot {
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
