// The containers that run a known engine, and where each keeps its data.
import { posix } from 'node:path';
import { documentsIfValid, objectsAt, stringAt } from '../../yaml/index.js';
import { shortNameOf } from '../objects/image.js';
import type { Manifest } from '../objects/index.js';
import { isUnknown } from '../objects/unknown.js';
import {
  commandOf,
  containersIn,
  expanded,
  filesOf,
  imageOf,
  programsIn,
  variablesOf,
  type Container,
  isSecret,
  type Setting,
  type Settings,
} from '../workloads/container.js';
import { foldersOf, type DataFolder } from '../workloads/mounts.js';
import { rowsFor, versionOf, type ImageMatch } from './images.js';
import type { ImageRow } from './table.js';
import { areRelated, titleOf, type Version } from './versions.js';

export interface Server extends ImageMatch {
  readonly container: Container;
  /** The engine's name for people. */
  readonly title: string;
  readonly version?: Version;
  /** Its flags, variables and configuration files, as one text. It may hold secrets. */
  readonly options: string;
  /** Absent for an image without a default, unless the container names one. */
  readonly dataFolder?: string;
  /** A Secret names the data folder, so it must not be printed. */
  readonly isFolderSecret: boolean;
  /** The data folder is the image's default, which has the major version in its path. */
  readonly isFolderVersioned: boolean;
  /** A script, or a setting that cannot be read here, may move the data folder. */
  readonly mayBeMoved: boolean;
  /** It is told to keep its data only in memory, so its folder holds nothing to lose. */
  readonly savesNothing: boolean;
  /** Absent if the data folder is on no volume. */
  readonly storage?: DataStorage;
}

export interface DataStorage {
  readonly mount: DataFolder;
  /** The data folder as a path from the root of the volume. */
  readonly folder: string;
  /** The image declares a volume between the mount and the data folder. containerd then keeps the data there. */
  readonly isHidden: boolean;
}

const SCRIPT = /\.(ba)?sh$|entrypoint/;
/** The scripts that run beside a server, in its image. */
const SIDE_SCRIPT = /backup|dump|restore|cron|metric|export|sentinel|probe|health|wait|client|migrat/;
/** Statements that often come before a server starts, and that have a `-D` or a `--dir` of their own. */
const PREPARATION = /(?<![\w-])(install|curl|adduser|useradd|\w+-cli)\s[^;&|\n]*/g;

/** `objects` are those that are deployed with the workload, and `images` the user's rows. */
export function serversOf(
  workload: Manifest,
  objects: readonly Manifest[],
  images?: readonly ImageRow[],
): Server[] {
  const servers: Server[] = [];
  for (const container of containersIn(workload, objects).filter(({ isInit }) => !isInit)) {
    const candidates = rowsFor(imageOf(container), images)
      .filter(({ row }) => runsServer(container, row))
      .map((match) => readServer(container, match));
    // The mounts tell which image `acme/redis` is a mirror of.
    const server = candidates.find(({ storage }) => storage) ?? candidates[0];
    if (server) servers.push(server);
  }
  return servers;
}

function runsServer(container: Container, { programs }: ImageRow): boolean {
  const command = commandOf(container);
  if (/--sentinel\b/.test(command)) return false;
  if (!programs || command === '' || /^(-|\S+\.conf\b)/.test(command)) return true;
  return programsIn(command).some(
    (program) => programs.includes(program) || (SCRIPT.test(program) && !SIDE_SCRIPT.test(program)),
  );
}

function readServer(container: Container, { row, isExact }: ImageMatch): Server {
  const image = imageOf(container);
  const version = versionOf(image, row);
  const variables = variablesOf(container);
  const files = filesOf(container);
  const command = withShellVariables(commandOf(container), variables);
  const configuration = configurationFiles(files, command);
  const assignments = [...variables.byName].map(([name, { text = '?' }]) => `${name}=${text}`);
  const options = [command, ...assignments, ...configuration.map(({ text }) => text)].join('\n');

  const named =
    folderInFlags(row, command) ??
    folderInFiles(row, configuration) ??
    folderInVariables(row, variables, command);
  const path = named?.text && expanded(named.text, variables.byName, { withSecrets: true });
  const written = path?.startsWith('/') && !path.includes('$') ? path : undefined;
  const layout = layoutOf(container, row, version);
  const dataFolder = written === undefined ? layout.dataFolder : posix.resolve(written);
  const isPartlyUnseen = hasUnseenSettings(row, command, variables, files);
  const isUnsure = named !== undefined || isPartlyUnseen || (row.since !== undefined && !version);
  return {
    row,
    isExact,
    container,
    title: titleOf(row.engine) ?? `\`${shortNameOf(image)}\``,
    version,
    options,
    dataFolder,
    isFolderSecret: isSecret(named) || path !== named?.text,
    isFolderVersioned: written === undefined && row.since !== undefined && layout !== row,
    mayBeMoved: written === undefined ? isUnsure : isUnknown(written),
    savesNothing:
      areRelated(row.engine, 'redis') && turnsSavingOff(options, command !== '' && !isPartlyUnseen),
    storage: dataFolder === undefined ? undefined : storageOf(container, dataFolder, layout.volume),
  };
}

/** Without their comments. One ConfigMap often also holds scripts, and the files of a sidecar such as Sentinel. */
function configurationFiles({ byName }: Settings, command: string): Setting[] {
  // A server that is given `redis.conf` may include other such files, but reads no `vector.yaml`.
  const extensions = filesNamedIn(command).map((file) => posix.extname(file));
  return [...byName]
    .filter(([path]) => extensions.length === 0 || extensions.includes(posix.extname(path)))
    .filter(([path]) => !SCRIPT.test(path) && !SIDE_SCRIPT.test(posix.basename(path)))
    .map(([, file]) => ({ ...file, text: file.text?.replace(/^[ \t]*#.*/gm, '') }));
}

function filesNamedIn(command: string): string[] {
  return wordsIn(command).filter((word) => /\.(conf|cnf|ya?ml|toml)$/.test(word));
}

/** Whether a script, or a setting that is made elsewhere, may name the data folder. */
function hasUnseenSettings(row: ImageRow, command: string, variables: Settings, files: Settings): boolean {
  if (programsIn(command).some((name) => SCRIPT.test(name) && !name.includes('entrypoint'))) return true;
  if (variables.isPartial && (row.folderVariables ?? []).length > 0) return true;
  if (row.folderInWorkingDir && /\bcd\s/.test(command)) return true;
  const namedFiles = filesNamedIn(command);
  return (
    row.folderOptions !== undefined && (files.isPartial || namedFiles.some((file) => !files.byName.has(file)))
  );
}

/**
 * Redis as a cache: no snapshots, no append-only file and no cluster's state. That file is off by default, but
 * a script, an included file or an image's own command, as Bitnami's is, may turn it on.
 */
function turnsSavingOff(options: string, isAllSeen: boolean): boolean {
  const hasNoSnapshots = /\bsave\s+(""|'')/.test(options) && !/\bsave["'\s]+[\d$]/.test(options);
  const switches = [...options.matchAll(/(appendonly|cluster-enabled|AOF_ENABLED)["'\s=]+([^\s"';]+)/g)];
  if (!hasNoSnapshots || switches.some(([, , value]) => value !== 'no')) return false;
  return (
    switches.some(([, name]) => name !== 'cluster-enabled') || (isAllSeen && !/\binclude\s/.test(options))
  );
}

/** The folders that this version of the image has. Under a tag such as `latest`, the mounts tell. */
function layoutOf(
  container: Container,
  row: ImageRow,
  version: Version | undefined,
): Pick<ImageRow, 'dataFolder' | 'volume'> {
  const { since, folderInWorkingDir } = row;
  const workingDir = stringAt(container.body, 'workingDir');
  if (workingDir && folderInWorkingDir)
    return { dataFolder: posix.resolve('/', workingDir, folderInWorkingDir) };
  if (!since) return row;
  const major = version?.[0];
  const isLater =
    major === undefined
      ? mountsIn(container).some(({ mountPath }) => mountPath === since.volume)
      : major >= since.major;
  const dataFolder = since.dataFolder.replace('{major}', String(major ?? since.major));
  return isLater ? { dataFolder, volume: since.volume } : row;
}

function withShellVariables(command: string, { byName }: Settings): string {
  return expanded(command.replace(/\$\{(\w+)\}|\$(\w+)/g, '$$($1$2)'), byName);
}

function wordsIn(command: string): string[] {
  return command.split(/[\s="';]+/);
}

/** Postgres takes `-c data_directory=PATH`, and Elasticsearch `-E path.data=PATH`, so such an option needs no dashes. */
function folderInFlags(
  { folderOptions = [], folderWithFlag = {} }: ImageRow,
  command: string,
): Setting | undefined {
  // A flag of one letter needs no space before its value.
  const words = wordsIn(command.replace(PREPARATION, '').replace(/(?<!\S)-[cDE]/g, '$& '));
  const flag = words.findLastIndex(
    (word) => folderOptions.includes(word.replace(/^--/, '')) && /^-|[_.]/.test(word),
  );
  if (flag >= 0) return { text: words[flag + 1] };
  const implied = Object.entries(folderWithFlag).find(([name]) => words.includes(name));
  return implied && { text: implied[1] };
}

function folderInFiles({ folderOptions = [] }: ImageRow, files: readonly Setting[]): Setting | undefined {
  const names = folderOptions.map((name) => name.toLowerCase());
  for (const file of files.toReversed()) {
    for (const line of (file.text ?? '').split(/[\n{},]/).reverse()) {
      const [key = '', text] = line.split(/[\s=:"']+/).filter(Boolean);
      if (names.includes(key.toLowerCase()) && text?.startsWith('/')) return { ...file, text };
    }
    // YAML can nest a key such as `path.data`.
    for (const name of folderOptions.filter((each) => each.includes('.'))) {
      const text = stringAt(documentsIfValid(file.text ?? '')?.[0], ...name.split('.'));
      if (text !== undefined) return { ...file, text };
    }
  }
  return undefined;
}

function folderInVariables(
  { folderVariables = [] }: ImageRow,
  { byName }: Settings,
  command: string,
): Setting | undefined {
  const words = wordsIn(command);
  for (const entry of folderVariables) {
    const [name = '', ...below] = entry.split('/');
    // A shell may set it, as in `export PGDATA=/data/pg`.
    const variable =
      command.includes(`${name}=`) && words.includes(name)
        ? { text: words[words.lastIndexOf(name) + 1] }
        : byName.get(name);
    if (variable && variable.text !== '')
      return { ...variable, text: variable.text && posix.join(variable.text, ...below) };
  }
  return undefined;
}

function storageOf(container: Container, dataFolder: string, volume?: string): DataStorage | undefined {
  const around = mountsIn(container).filter(({ mountPath }) => isInFolder(dataFolder, mountPath));
  const [mount] = around.sort((a, b) => b.mountPath.length - a.mountPath.length);
  if (!mount) return undefined;
  const isHidden =
    volume !== undefined && isInFolder(dataFolder, volume) && !isInFolder(mount.mountPath, volume);
  const folder = posix.resolve(folderShownBy(mount, container), posix.relative(mount.mountPath, dataFolder));
  return { mount, folder, isHidden };
}

export function mountsIn({ workload, body }: Container): DataFolder[] {
  return foldersOf(workload).filter(({ container }) => container === body);
}

/** The folder of its volume that a mount shows, as a path from the volume's root. */
export function folderShownBy({ subPath = '' }: DataFolder, container: Container): string {
  let written = subPath.includes('$(') ? expanded(subPath, variablesOf(container).byName) : subPath;
  // A variable that holds a field of the pod goes by that field, so its own name may change.
  for (const variable of objectsAt(container.body, 'env')) {
    const field = stringAt(variable, 'valueFrom', 'fieldRef', 'fieldPath');
    if (field) written = written.replaceAll(`$(${stringAt(variable, 'name') ?? ''})`, () => `$(${field})`);
  }
  return posix.resolve('/', written);
}

export function isInFolder(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** Whether a variable is set to something that reads as true. */
export function isSwitchedOn(container: Container, name: string | undefined): boolean {
  const variable = variablesOf(container).byName.get(name ?? '');
  return variable !== undefined && !/^(false|no|0|)$/i.test(variable.text ?? 'unknown');
}
