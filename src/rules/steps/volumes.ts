// Copying a claim's data to a new volume, and handing a volume to another claim.
// A volume is set to Retain before its claim lets go of it, so no command here can destroy data but the last.
import { createHash } from 'node:crypto';
import {
  accessModesOf,
  CLAIM_KIND,
  classOf,
  volumeModeOf,
  type ClaimRef,
  type Declaration,
  type Workload,
} from '../../kubernetes/index.js';
import { objectAt, valueAt, type Json, type JsonObject, type Path } from '../../yaml/index.js';
import { shellCommand } from '../command.js';
import type { Instruction } from '../rule.js';
import { listed } from '../shared/wording.js';
import {
  claimResource,
  kubectl,
  piped,
  readField,
  script,
  ShellVariable,
  type Fields,
  type Resource,
} from './kubectl.js';

/** The data of one claim goes to another, which may have the same name. */
export interface Move {
  readonly from: ClaimRef;
  readonly to: ClaimRef;
  /** How the change declares `to`. */
  readonly declaration: Declaration;
}

const COPY_IMAGE = 'busybox:1.37';
const REPLACED_LABEL = 'rwo-guard/replaced';
const RETAIN = { persistentVolumeReclaimPolicy: 'Retain' };
/** Of a label's value, and so of a Job's name. */
const MAX_NAME_LENGTH = 63;
/** The fields of a pod's spec that choose its node, by the shell variable that holds each. */
const PLACEMENT: Readonly<Record<string, Path>> = {
  nodeSelector: ['nodeSelector'],
  tolerations: ['tolerations'],
  nodeAffinity: ['affinity', 'nodeAffinity'],
};

/** Whether a provisioner makes this claim a new file system that a Job can write to. */
export function takesCopy({ body }: Declaration): boolean {
  const choosesVolume = ['volumeName', 'selector'].some((field) => valueAt(body, ['spec', field]));
  const isWritable = accessModesOf(body)?.some((mode) => mode !== 'ReadOnlyMany') === true;
  return !choosesVolume && classOf(body) !== '' && isWritable && volumeModeOf(body) === 'Filesystem';
}

/**
 * The Job is placed as the writer is, so that the new volume lands where the writer can reach it.
 * That is read from the cluster: a value may be secret, or a variable that cannot be known here.
 */
export function copy(moves: readonly Move[], writer: Workload | undefined): Instruction {
  const template = writer?.template;
  const placement = Object.entries(PLACEMENT).filter(([, path]) => valueAt(template?.body.spec, path));
  const readings = template
    ? placement.map(([name, path]) => readField(name, template.source, [...template.path, 'spec', ...path]))
    : [];
  const variables = Object.fromEntries(placement.map(([name]) => [name, new ShellVariable(name)]));
  const creations = moves.flatMap((move) => [
    piped(scratchClaim(move), 'create'),
    piped(copyJob(move.from, variables), 'create'),
  ]);
  return {
    text: `Copy ${claimNames(moves)} to new storage with a Job. If that fails, interrupt the wait and read its log. Until the next step the old data is untouched, and you can go back.`,
    command: script([...readings, ...creations, ...moves.map(({ from }) => awaitCopy(from, '24h'))]),
  };
}

function scratchClaim({ from, declaration: { body } }: Move): Fields {
  const spec = { ...objectAt(body, 'spec'), dataSource: undefined, dataSourceRef: undefined };
  return claimObject(scratchOf(from), { ...spec, storageClassName: classOf(body) });
}

function copyJob(from: ClaimRef, { nodeSelector, tolerations, nodeAffinity }: Fields): Fields {
  const scratch = scratchOf(from);
  const container = {
    name: 'copy',
    image: COPY_IMAGE,
    command: ['cp', '-a', '/old/.', '/new/'],
    volumeMounts: [
      { name: 'old', mountPath: '/old', readOnly: true },
      { name: 'new', mountPath: '/new' },
    ],
  };
  const spec = {
    restartPolicy: 'Never',
    nodeSelector,
    tolerations,
    affinity: nodeAffinity && { nodeAffinity },
    containers: [container],
    volumes: [
      { name: 'old', persistentVolumeClaim: { claimName: from.name } },
      { name: 'new', persistentVolumeClaim: { claimName: scratch.name } },
    ],
  };
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { ...scratch },
    spec: { backoffLimit: 0, template: { spec } },
  };
}

/** Gives each claim its copy. A claim cannot change its volume, so it is made anew as the change declares it. */
export function switchInPlace(moves: readonly Move[], fieldManager: string): Instruction {
  const commands = moves.flatMap((move) => [
    ...freeCopy(move.from),
    ...(isFromTemplate(move) ? [readField('labels', claimResource(move.from), ['metadata', 'labels'])] : []),
    kubectl('delete', claimResource(move.from)),
    ...reserve('new', move.to),
    piped(finalClaim(move), 'apply', '--server-side', `--field-manager=${fieldManager}`),
    kubectl('wait', claimResource(move.to), '--for=jsonpath={.status.phase}=Bound', '--timeout=5m'),
  ]);
  return {
    text: `Switch ${claimNames(moves)} to the copy. This does nothing unless the copy is complete, and it sets the old and the new volume to Retain.`,
    command: script([...moves.map(({ from }) => awaitCopy(from, '0s')), ...commands]),
  };
}

/** No applier touches a StatefulSet's claims, so those keep the labels that they have. */
function finalClaim(move: Move): Fields {
  const { body } = move.declaration;
  const spec = { ...objectAt(body, 'spec'), storageClassName: classOf(body) };
  return claimObject(move.to, spec, isFromTemplate(move) ? new ShellVariable('labels') : undefined);
}

function isFromTemplate({ declaration }: Move): boolean {
  return declaration.path.length > 0;
}

/** For claims that the deploy will create. */
export function reserveCopies(moves: readonly Move[]): Instruction {
  const commands = moves.flatMap(({ from, to }) => [...freeCopy(from), ...reserve('new', to)]);
  return {
    text: `Reserve the copy for ${newNames(moves)}. This does nothing unless the copy is complete, and it sets the old and the new volume to Retain.`,
    command: script([...moves.map(({ from }) => awaitCopy(from, '0s')), ...commands]),
  };
}

/** The old claim is left in place, so that no deployer makes an empty one. No pod can start on a claim that is Lost. */
export function reserveVolumes(moves: readonly Move[]): Instruction {
  return {
    text: `Set the volume of ${claimNames(moves)} to Retain, and reserve it for ${newNames(moves)}. The old claim then shows as Lost.`,
    command: script(moves.flatMap(({ from, to }) => [readVolume('old', from), ...reserve('old', to)])),
  };
}

export function removeOldClaims(moves: readonly Move[]): string[] {
  return moves.map(({ from }) => kubectl('delete', claimResource(from), '--ignore-not-found'));
}

/** `before` are commands that let go of the volumes. */
export function removeOldVolumes(moves: readonly Move[], before: readonly string[] = []): Instruction {
  const commands = moves.flatMap(({ from }) => [
    `old=$(${shellCommand('kubectl', 'get', 'pv', '-l', replacedLabel(from), '-o', 'jsonpath={.items[0].metadata.name}')})`,
    patchVolume('old', { persistentVolumeReclaimPolicy: 'Delete' }),
  ]);
  return {
    text: 'Only when you have seen the app work with its data, delete the old volume. This cannot be undone.',
    command: script([...before, ...commands]),
  };
}

function freeCopy(from: ClaimRef): string[] {
  return [
    readVolume('old', from),
    readVolume('new', scratchOf(from)),
    patchVolume('old', RETAIN),
    patchVolume('new', RETAIN),
    `kubectl label pv "$old" ${shellCommand('--overwrite', replacedLabel(from))}`,
    kubectl('delete', jobOf(from), '--cascade=foreground'),
    kubectl('delete', claimResource(scratchOf(from))),
  ];
}

/** A volume that names a claim without its UID is bound by the next claim of that name, and by no other. */
function reserve(variable: 'old' | 'new', { namespace, name }: ClaimRef): string[] {
  return [
    patchVolume(variable, { ...RETAIN, claimRef: { namespace, name, uid: null, resourceVersion: null } }),
    `kubectl wait pv "$${variable}" ${shellCommand('--for=jsonpath={.status.phase}=Available', '--timeout=5m')}`,
  ];
}

function readVolume(variable: 'old' | 'new', claim: ClaimRef): string {
  return readField(variable, claimResource(claim), ['spec', 'volumeName']);
}

function patchVolume(variable: 'old' | 'new', spec: Json): string {
  return `kubectl patch pv "$${variable}" ${shellCommand('-p', JSON.stringify({ spec }))}`;
}

function awaitCopy(from: ClaimRef, timeout: string): string {
  return kubectl('wait', jobOf(from), '--for=condition=complete', `--timeout=${timeout}`);
}

function claimObject({ namespace, name }: ClaimRef, spec: JsonObject, labels?: ShellVariable): Fields {
  return { apiVersion: 'v1', kind: CLAIM_KIND, metadata: { namespace, name, labels }, spec };
}

function scratchOf({ namespace, name }: ClaimRef): ClaimRef {
  return { namespace, name: shortened(`copy-of-${name}`) };
}

function jobOf(from: ClaimRef): Resource {
  return { kind: 'Job', ...scratchOf(from) };
}

function replacedLabel({ namespace, name }: ClaimRef): string {
  return `${REPLACED_LABEL}=${shortened(`${namespace}.${name}`)}`;
}

function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 8);
  return name.slice(0, MAX_NAME_LENGTH - digest.length) + digest;
}

function claimNames(moves: readonly Move[]): string {
  return listed(moves.map(({ from }) => `\`${from.name}\``));
}

function newNames(moves: readonly Move[]): string {
  return listed(
    moves.map(({ from, to }) => `\`${from.namespace === to.namespace ? '' : `${to.namespace}/`}${to.name}\``),
  );
}
