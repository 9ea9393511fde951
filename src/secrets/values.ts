// The values that are known to be harmless. A field is listed with the shape that its value must have.

/** A `name`, such as a label or a comment in plain words, is published only where a patch has to change its line. */
export type Sensitivity = 'harmless' | 'name' | 'unknown';

/** Words of Kubernetes, switches, small counts and sizes say nothing secret under any key. */
const CONSTANT = anyOf(
  /|~|null|true|false|True|False|yes|no|on|off|enabled|disabled/,
  /\d{1,2}|\d{1,3}%|\d{1,4}(?:\.\d)?[KMGT]i/,
  /[Rr]ecreate|[Rr]olling(?:-?[Uu]pdate)?|OnDelete|InPlaceUpdate|Retain|Delete|keep|IfNotPresent|Always|Never/,
  /ReadWrite(?:Once|OncePod|Many)|ReadOnlyMany|Deployment|StatefulSet|DaemonSet|kubernetes\.io\/hostname/,
  // Argo CD's sync options.
  /(?:(?:[A-Z][a-z]+)+=(?:true|false|confirm),?)+/,
);

const COUNT = /^\d{1,5}%?$/;
const QUANTITY = /^\d{1,5}(?:\.\d+)?[mkMGT]?$/;
const NAME = /^[a-z\d][a-z\d.-]*$/;
const LABEL = /^\w[\w.-]{0,62}$/;
const FILE = /^[\w./-]+$/;
const TAG = /^\w[\w.-]*(?:@sha256:[\da-f]+)?$/;
const IMAGE = /^[a-z\d][a-z\d.-]*(?::\d+(?=\/))?(?:\/[a-z\d._-]+)*(?::\w[\w.-]*)?(?:@sha256:[\da-f]+)?$/;
const VERSION = /^(?:latest|[~^<>=v ]*\d{1,4}(?:\.[\dx*]+)*(?:[-+][\w.-]+)?)$/;

interface KnownField {
  /** Matches the keys that lead to a value, each after a space. Lists add none. */
  readonly keys: RegExp;
  readonly shape: RegExp;
}

const HARMLESS_FIELDS = [
  field('apiVersion', /^(?:builtin|(?:[a-z\d.-]+\/)?v\d\w*)$/),
  field('kind', /^(?:[A-Z]+[a-z]+)+$/),
  field('metadata name(space)?|target name(space)?|(releases|helmCharts) name(space)?', NAME),
  field('namespace|targetNamespace|releaseName|nameOverride|fullnameOverride', NAME),
  field('claimName|existingClaim|existingClaimName|forceRename|volumeName|storageClass(Name)?', NAME),
  field('matchLabels \\S+|labels (app|chart|release|helm.sh/chart|app.kubernetes.io/\\S+)', LABEL),
  field('(containers|initContainers|volumes|volumeMounts) name', NAME),
  field('volumeMounts (mountPath|subPath)', FILE),
  field('image|\\w+Image|image (name|repository|registry)|images (name|newName)', IMAGE),
  field('^ tag|values tag|image[ .]tag|imageTag|newTag', TAG),
  field('tag|version|\\w+Version|\\w+Tag|targetRevision|semver', VERSION),
  // Argo CD's overrides, such as `postgres=mirror.example/postgres:16.4`.
  field('kustomize images', /^(?:[a-z\d./_-]+=)?[a-z\d./_-]+(?::\w[\w.-]*)?(?:@sha256:[\da-f]+)?$/),
  field('digest', /^sha256:[\da-f]+$/),
  field(
    'replicas|replicaCount|(min|max)Replicas|maxSurge|maxUnavailable|revisionHistoryLimit|\\w+Seconds',
    COUNT,
  ),
  field('size|storage|cpu|memory', QUANTITY),
  field('^ (resources|bases|components|patchesStrategicMerge|transformers)|^ patches path', FILE),
  field('op', /^(?:add|remove|replace)$/),
  field('path', /^\/(?:spec|metadata)(?:\/[\w.~-]+)*$/),
];

const NAME_FIELDS = [
  field(
    '(labels|commonLabels|podLabels|pairs|selector|nodeSelector) \\S+|matchExpressions (operator|values)',
    LABEL,
  ),
  field('matchExpressions key|topologyKey|target group|(fieldSpecs|fields) (path|group)', FILE),
  // A patch's target is a regular expression.
  field('target name', /^[\w.$^*+?()[\]{}|-]+$/),
  // The files and keys of a release's values.
  field('releases (chart|values)|valueFiles|valuesFiles', FILE),
  field('(set|setString|parameters) name', /^[\w.[\]\\/-]+$/),
  // A chart may have words of its own for a strategy.
  field('type|mode|\\w*[sS]trategy(Type)?', /^[A-Za-z][a-z]{1,11}(?:-?[A-Za-z][a-z]{1,11})?$/),
];

/** The keys of a Secret, a ConfigMap or an environment are the user's own, so they say nothing about a value. */
const USER_KEY = /^(?: items| objects)? (?:data|stringData|binaryData) \S+$| env \S+$/;

/** Strings that hold YAML, whose values are judged one by one. */
const EMBEDDED_YAML =
  /^(?:patch|patches|patchesStrategicMerge|transformers|values|valuesContent|\S*\.ya?ml)$/;

export function sensitivityOf(keys: readonly string[], value: string): Sensitivity {
  if (CONSTANT.test(value)) return 'harmless';
  const path = keys.map((key) => ` ${key}`).join('');
  if (value.length > 253 || USER_KEY.test(path)) return 'unknown';
  const matches = (each: KnownField): boolean => each.keys.test(path) && each.shape.test(value);
  if (HARMLESS_FIELDS.some(matches)) return 'harmless';
  return NAME_FIELDS.some(matches) ? 'name' : 'unknown';
}

export function isHarmlessValue(keys: readonly string[], value: string): boolean {
  return sensitivityOf(keys, value) === 'harmless';
}

export function holdsYaml(keys: readonly string[]): boolean {
  return EMBEDDED_YAML.test(keys.at(-1) ?? '');
}

/** `keys` has alternatives for the last keys of a path. One that starts with `^ ` is the whole path. */
function field(keys: string, shape: RegExp): KnownField {
  return { keys: new RegExp(`(?:^| )(?:${keys})$`), shape };
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})$`);
}
