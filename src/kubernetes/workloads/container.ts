// What a container is given when it starts: its variables, its mounted files and its command.
import { posix } from 'node:path';
import {
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import { textAt, type Manifest } from '../objects/index.js';
import { findObject } from '../objects/lookup.js';
import { isCiphertext, isUnknown } from '../objects/unknown.js';
import { templateOf } from './kinds/index.js';

export interface Container {
  readonly workload: Manifest;
  readonly body: JsonObject;
  readonly path: Path;
  /** It runs to its end before the app starts. A sidecar in `initContainers` does not. */
  readonly isInit: boolean;
  /** What is deployed with it, among which its ConfigMaps and Secrets are looked for. */
  readonly objects: readonly Manifest[];
}

/**
 * The value of a variable or a file, and the field that holds it.
 * Both are absent if it is made elsewhere, and `text` if it is encrypted.
 */
export interface Setting {
  readonly text?: string;
  readonly source?: { readonly object: Manifest; readonly path: Path };
}

export interface Settings {
  /** By a variable's name or a file's path. */
  readonly byName: ReadonlyMap<string, Setting>;
  /** A whole ConfigMap or Secret is made elsewhere, so there may be more. */
  readonly isPartial: boolean;
}

type ConfigKind = 'ConfigMap' | 'Secret';

const SHELL = /^(ba|a|da|z|k)?sh$/;
/** Words that come before the program that a statement runs. */
const PREFIX = /^(exec|env|nice|nohup|then|do|else|if|while|until|!|tini|dumb-init|numactl|-.*|\w+=.*|)$/;
const RUNS_AS_USER = /^(gosu|su-exec|su)$/;

export function containersIn(workload: Manifest, objects: readonly Manifest[]): Container[] {
  const template = templateOf(workload);
  if (!template) return [];
  return ['containers', 'initContainers'].flatMap((list) =>
    objectsAt(template.body, 'spec', list).map((body, index) => ({
      workload,
      body,
      objects,
      path: [...template.path, 'spec', list, index],
      isInit: list === 'initContainers' && body.restartPolicy !== 'Always',
    })),
  );
}

export function imageOf({ body }: Container): string {
  return stringAt(body, 'image') ?? '';
}

export function variablesOf(container: Container): Settings {
  const { workload, body, path } = container;
  const byName = new Map<string, Setting>();
  let isPartial = false;
  for (const entry of objectsAt(body, 'envFrom')) {
    const keys = entry.secretRef
      ? entriesOfConfig(container, 'Secret', textAt(entry, 'secretRef', 'name'))
      : entriesOfConfig(container, 'ConfigMap', textAt(entry, 'configMapRef', 'name'));
    isPartial ||= !keys;
    for (const [key, setting] of keys ?? []) byName.set(`${textAt(entry, 'prefix') ?? ''}${key}`, setting);
  }
  for (const [index, entry] of listAt(body, 'env').entries()) {
    const from = objectAt(entry, 'valueFrom');
    const written = {
      text: expanded(textAt(entry, 'value') ?? '', byName),
      source: { object: workload, path: [...path, 'env', index, 'value'] },
    };
    byName.set(textAt(entry, 'name') ?? '', from ? referredTo(container, from) : written);
  }
  return { byName, isPartial };
}

/** Replaces each `$(NAME)` whose value is known, as the kubelet does. A result `withSecrets` must not be printed. */
export function expanded(text: string, variables: Settings['byName'], { withSecrets = false } = {}): string {
  return text.replace(/\$\(([\w.-]+)\)/g, (whole, name: string) => {
    const variable = variables.get(name);
    const value = isSecret(variable) && !withSecrets ? undefined : variable?.text;
    // Variables that each repeat the one before would otherwise double in length with every step.
    return value !== undefined && value.length <= 1024 ? value : whole;
  });
}

export function isSecret(setting: Setting | undefined): boolean {
  return setting?.source?.object.kind === 'Secret';
}

function referredTo(container: Container, from: JsonObject): Setting {
  const reference = from.secretKeyRef ?? from.configMapKeyRef;
  const keys = entriesOfConfig(
    container,
    from.secretKeyRef ? 'Secret' : 'ConfigMap',
    textAt(reference, 'name'),
  );
  return keys?.get(textAt(reference, 'key') ?? '') ?? {};
}

/** The files that it gets from ConfigMaps and Secrets. */
export function filesOf(container: Container): Settings {
  const byName = new Map<string, Setting>();
  let isPartial = false;
  for (const mount of objectsAt(container.body, 'volumeMounts')) {
    const volume = volumeNamed(container.workload, stringAt(mount, 'name'));
    const mountPath = stringAt(mount, 'mountPath') ?? '/';
    const subPath = textAt(mount, 'subPath');
    for (const source of [volume, ...objectsAt(volume, 'projected', 'sources')]) {
      const reference = source?.secret ?? source?.configMap;
      if (!reference) continue;
      const name = textAt(reference, 'secretName') ?? textAt(reference, 'name');
      const keys = entriesOfConfig(container, source?.secret ? 'Secret' : 'ConfigMap', name);
      isPartial ||= !keys;
      for (const [key, setting] of keys ?? []) {
        const file = fileNameOf(reference, key);
        if (file === undefined || (subPath && subPath !== file)) continue;
        byName.set(subPath ? mountPath : posix.join(mountPath, file), setting);
      }
    }
  }
  return { byName, isPartial };
}

export function volumeNamed(workload: Manifest, alias: string | undefined): JsonObject | undefined {
  return objectsAt(templateOf(workload)?.body, 'spec', 'volumes').find(({ name }) => name === alias);
}

/** Undefined for a key that the volume's `items` leave out. */
function fileNameOf(reference: Json, key: string): string | undefined {
  const items = objectsAt(reference, 'items');
  if (items.length === 0) return key;
  const item = items.find((each) => each.key === key);
  return textAt(item, 'path');
}

function entriesOfConfig(
  { workload, objects }: Container,
  kind: ConfigKind,
  name = '',
): Map<string, Setting> | undefined {
  const object = findObject(objects, { kind, namespace: workload.namespace, name });
  if (!object) return undefined;
  const keys = new Map<string, Setting>();
  for (const field of ['data', 'stringData']) {
    for (const key of Object.keys(objectAt(object.body, field) ?? {})) {
      const written = textAt(object.body, field, key) ?? '';
      const isEncoded = kind === 'Secret' && field === 'data';
      const isUnreadable = isCiphertext(written) || (isEncoded && isUnknown(written));
      const text = isEncoded ? Buffer.from(written, 'base64').toString() : written;
      keys.set(key, { text: isUnreadable ? undefined : text, source: { object, path: [field, key] } });
    }
  }
  return keys;
}

/** Its command and arguments as one text. Empty if the image decides. */
export function commandOf({ body }: Container): string {
  const words = [...listAt(body, 'command'), ...listAt(body, 'args')];
  return words.map((word) => (word === '' ? '""' : (textAt(word) ?? ''))).join(' ');
}

/** The name of the program that each statement of a command runs. An entrypoint script counts only if it runs no other. */
export function programsIn(command: string): string[] {
  const statements = command.replaceAll('\\\n', ' ').split(/[;&|\n`]|\$\(/);
  return statements.map(programOf).filter((program) => program !== undefined);
}

function programOf(statement: string): string | undefined {
  const words = statement.replace(/["']/g, '').trim().split(/\s+/);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    const name = posix.basename(word);
    const handsOver = /entrypoint/.test(name) && /^[^-$]/.test(words[index + 1] ?? '');
    if (RUNS_AS_USER.test(name)) index++;
    else if (!PREFIX.test(word) && !PREFIX.test(name) && !SHELL.test(name) && !handsOver) return name;
  }
  return undefined;
}
