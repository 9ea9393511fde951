import { objectAt, objectsAt, stringAt, type Json } from '../../yaml/index.js';
import { annotationOf, commaList, keyOf, type Manifest } from '../objects/index.js';
import type { Workload } from './index.js';
import { containersOf, templateOf } from './kinds/index.js';

const RELOADER = 'reloader.stakater.com';
const KINDS = [
  { kind: 'ConfigMap', prefix: 'configmap', field: 'configMap', volumeName: 'name' },
  { kind: 'Secret', prefix: 'secret', field: 'secret', volumeName: 'secretName' },
] as const;

/** The ConfigMaps and Secrets whose change makes Stakater's Reloader restart a workload. */
export function reloadedFrom(
  { manifest, template }: Workload,
  find: (key: string) => Manifest | undefined,
): Manifest[] {
  const annotation = (name: string): string | undefined =>
    annotationOf(manifest, name) ?? stringAt(template.body, 'metadata', 'annotations', name);
  const searches = annotation(`${RELOADER}/search`) === 'true';
  return KINDS.flatMap((type) => {
    const { kind, prefix } = type;
    const automatic = [RELOADER, `${prefix}.${RELOADER}`].some(
      (domain) => annotation(`${domain}/auto`) === 'true',
    );
    const listed = commaList(annotation(`${prefix}.${RELOADER}/reload`));
    const excluded = commaList(annotation(`${prefix}s.exclude.${RELOADER}/reload`));
    const used = automatic || searches ? namesUsed(template.body.spec, type) : [];
    return [...new Set([...listed, ...used])].flatMap((name) => {
      const config = find(keyOf({ kind, namespace: manifest.namespace, name }));
      if (!config || excluded.includes(name) || annotationOf(config, `${RELOADER}/ignore`) === 'true')
        return [];
      return automatic || listed.includes(name) || annotationOf(config, `${RELOADER}/match`) === 'true'
        ? [config]
        : [];
    });
  });
}

/** The names of all that Reloader might watch for an object, for finding them in other targets. */
export function namesWatchedBy(manifest: Manifest): string[] {
  const template = templateOf(manifest)?.body;
  const annotations = Object.entries({
    ...objectAt(template, 'metadata', 'annotations'),
    ...objectAt(manifest.body, 'metadata', 'annotations'),
  }).filter(([name]) => name.includes(RELOADER));
  const listed = annotations.flatMap(([name, value]) =>
    name.endsWith('/reload') && typeof value === 'string' ? commaList(value) : [],
  );
  const used = annotations.length > 0 ? KINDS.flatMap((type) => namesUsed(template?.spec, type)) : [];
  return [...listed, ...used.filter(Boolean)];
}

function namesUsed(spec: Json | undefined, { field, volumeName }: (typeof KINDS)[number]): string[] {
  return [
    ...objectsAt(spec, 'volumes').flatMap((volume) => [
      stringAt(volume, field, volumeName),
      ...objectsAt(volume, 'projected', 'sources').map((source) => stringAt(source, field, 'name')),
    ]),
    ...containersOf(spec).flatMap((container) => [
      ...objectsAt(container, 'envFrom').map((source) => stringAt(source, `${field}Ref`, 'name')),
      ...objectsAt(container, 'env').map((variable) =>
        stringAt(variable, 'valueFrom', `${field}KeyRef`, 'name'),
      ),
    ]),
  ].filter((name) => name !== undefined);
}
