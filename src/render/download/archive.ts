import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { parentOf, resolveWithin } from '../../repo/index.js';
import { DownloadError, formatBytes, hasErrorCode } from '../../system/index.js';
import { CHART_FILE } from '../helm/layout.js';

type ArchiveFiles = Map<string, Buffer>;

/** What may still be unpacked. Nested archives share one. */
interface UnpackBudget {
  bytes: number;
  files: number;
}

const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 100_000;

function newBudget(): UnpackBudget {
  return { bytes: MAX_BYTES, files: MAX_FILES };
}

/**
 * The files of a gzipped tar file, without its top folder. Nothing is written to disk, and a link
 * counts only if it leads to another file of the archive.
 */
export async function unpack(archive: Buffer, budget = newBudget()): Promise<ArchiveFiles> {
  const tar = await inflate(archive, budget);
  const { Parser } = await import('tar');
  const files: ArchiveFiles = new Map();
  const links = new Map<string, string>();
  await new Promise<void>((resolve, reject) => {
    const refuse = (cause: string): void => {
      reject(new DownloadError(cause));
    };
    const parser = new Parser({
      strict: true,
      onReadEntry: (entry) => {
        const chunks: Buffer[] = [];
        const steps = entry.path.replace(/^\.\//, '').split(/[/\\]/);
        const path = resolveWithin('.', steps.slice(1).join('/'));
        if (path === undefined || steps[0] === '' || steps.includes('..'))
          refuse('the archive has a path that leaves it');
        else if (--budget.files < 0) refuse(`the archive has more than ${MAX_FILES} files`);
        else if (entry.type === 'SymbolicLink')
          links.set(path, resolveWithin(parentOf(path), entry.linkpath ?? '') ?? '');
        else if (/File$/.test(entry.type) && path !== '.') {
          entry
            .on('data', (chunk) => chunks.push(chunk))
            .on('end', () => files.set(path, Buffer.concat(chunks)));
        }
        entry.resume();
      },
    });
    parser
      .on('error', () => {
        refuse('the archive is damaged');
      })
      .on('end', resolve);
    parser.end(tar);
  });
  for (const [path, destination] of links) {
    const content = files.get(destination);
    if (content && (budget.bytes -= content.length) >= 0) files.set(path, content);
  }
  requireTreeShape(files);
  return files;
}

async function inflate(archive: Buffer, budget: UnpackBudget): Promise<Buffer> {
  const tar = await promisify(gunzip)(archive, { maxOutputLength: Math.max(budget.bytes, 1) }).catch(
    (error: unknown) => {
      const tooLarge = hasErrorCode(error, 'ERR_BUFFER_TOO_LARGE');
      throw new DownloadError(
        tooLarge
          ? `the archive unpacks to more than ${formatBytes(MAX_BYTES)}`
          : 'it is not a gzipped archive',
      );
    },
  );
  // The parser would inflate a second layer of gzip or zstd by itself, without our limit.
  if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
    throw new DownloadError('the archive is compressed twice');
  budget.bytes -= tar.length;
  return tar;
}

function requireTreeShape(files: ArchiveFiles): void {
  for (const path of files.keys()) {
    if (path.length > 1024 || path.split('/').some((step) => Buffer.byteLength(step) > 255)) {
      throw new DownloadError('the archive has a path that is too long');
    }
    for (let folder = parentOf(path); folder !== '.'; folder = parentOf(folder)) {
      if (files.has(folder)) throw new DownloadError('the archive has a file and a folder of one name');
    }
  }
}

const PACKED_SUBCHART = /^(charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;
const MAX_NESTING = 10;

/** A packaged chart's files, with its packaged subcharts as folders. */
export async function unpackChart(archive: Buffer, budget = newBudget(), nesting = 0): Promise<ArchiveFiles> {
  if (nesting > MAX_NESTING) throw new DownloadError(`its subcharts nest more than ${MAX_NESTING} deep`);
  const files = await unpack(archive, budget);
  if (!files.has(CHART_FILE)) throw new DownloadError(`the archive holds no ${CHART_FILE}`);
  await unpackSubcharts(files, budget, nesting + 1);
  return files;
}

/** Replaces each `charts/NAME-VERSION.tgz` with a folder, so that its templates and values can be read. */
export async function unpackSubcharts(files: ArchiveFiles, budget = newBudget(), nesting = 0): Promise<void> {
  for (const [path, archive] of [...files].filter(([name]) => PACKED_SUBCHART.test(name))) {
    const inner = await unpackChart(archive, budget, nesting);
    files.delete(path);
    addSubchart(files, path.replace(/(-v?\d+\.\d[^/]*)?\.tgz$/, ''), inner);
  }
}

/** Adds a chart's files under `folder`, or under a numbered name if that is taken. */
export function addSubchart(
  files: ArchiveFiles,
  folder: string,
  subchart: ReadonlyMap<string, Buffer>,
): void {
  const isTaken = (name: string): boolean =>
    [...files.keys()].some((path) => path === name || path.startsWith(`${name}/`));
  let free = folder;
  for (let count = 2; isTaken(free); count++) free = `${folder}-${count}`;
  for (const [path, content] of subchart) files.set(`${free}/${path}`, content);
}
