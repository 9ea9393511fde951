// The pieces that the steps' commands are made of. Every name goes through `shellCommand`.
import { CLAIM_KIND, type ClaimRef, type ObjectRef } from '../../kubernetes/index.js';
import type { Json, Path } from '../../yaml/index.js';
import { shellCommand } from '../command.js';

/** An object as kubectl is told of it. */
export type Resource = ObjectRef & { readonly apiVersion?: string };

const CLUSTER_KINDS = ['Namespace', 'StorageClass', 'CSIDriver'];
/** In a manifest these get a line for each entry. Other values stay on one line. */
const SPREAD_KEYS = ['metadata', 'spec', 'template', 'affinity', 'containers', 'volumes'];

export function claimResource({ namespace, name }: ClaimRef): Resource {
  return { kind: CLAIM_KIND, namespace, name };
}

/** `kubectl VERB KIND/NAME -n NAMESPACE FLAGS`. With its kind in front, no name reads as a flag. */
export function kubectl(verb: string, object: Resource, ...flags: string[]): string {
  const scope = CLUSTER_KINDS.includes(object.kind) ? [] : ['-n', object.namespace];
  return shellCommand('kubectl', verb, `${typeOf(object)}/${object.name}`, ...scope, ...flags);
}

/** Several projects have a kind called Application, so a custom kind comes with its group. */
function typeOf({ kind, apiVersion = '' }: Resource): string {
  if (kind === CLAIM_KIND) return 'pvc';
  const group = apiVersion.split('/').slice(0, -1).join();
  return group.includes('.') ? `${kind.toLowerCase()}.${group}` : kind.toLowerCase();
}

export function patch(object: Resource, fields: Json, ...flags: string[]): string {
  return kubectl('patch', object, '--type=merge', ...flags, '-p', JSON.stringify(fields));
}

/** The command that sets a shell variable to a field of a live object. A mapping or a list comes as JSON. */
export function readField(variable: string, object: Resource, path: Path): string {
  return `${variable}=$(${kubectl('get', object, '-o', `jsonpath={.${path.join('.')}}`)})`;
}

/** A value that the shell fills in, so that it is never printed. */
export class ShellVariable {
  constructor(readonly name: string) {}
}

/** An object to send. A variable may stand under the keys that get a line for each entry. */
export interface Fields {
  readonly [key: string]: Json | Fields | ShellVariable | undefined;
}

/** Sends an object to kubectl. Unlike a here-document, this survives being indented. */
export function piped(object: Fields, ...args: string[]): string {
  const lines = yamlWords(object, '').map((word) => `  ${word} \\`);
  return ["printf '%s\\n' \\", ...lines, `  | ${shellCommand('kubectl', ...args, '-f', '-')}`].join('\n');
}

/** One word of shell for each line of YAML. */
function yamlWords(value: Json[] | Fields, indent: string): string[] {
  const word = (text: string): string => shellCommand(indent + text);
  if (Array.isArray(value)) return value.map((item) => word(`- ${JSON.stringify(item)}`));
  return Object.entries(value).flatMap(([key, entry]) => {
    if (entry === undefined) return [];
    if (entry instanceof ShellVariable) return `${word(`${key}: `)}"$${entry.name}"`;
    if (SPREAD_KEYS.includes(key) && typeof entry === 'object' && entry !== null)
      return [word(`${key}:`), ...yamlWords(entry, `${indent}  `)];
    return word(`${key}: ${typeof entry === 'string' && key === 'kind' ? entry : JSON.stringify(entry)}`);
  });
}

/** Commands that stop at the first failure. The subshell keeps that from closing the reader's terminal. */
export function script(commands: readonly string[]): string {
  return commands.length === 1 ? commands.join() : ['( set -e', ...commands, ')'].join('\n');
}
