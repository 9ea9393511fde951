import { DownloadError } from '../../system/download.js';
import { CHART_FILE } from '../helm/layout.js';
import { newAllowance, unpack, type ArchiveFiles } from './archive.js';

const PACKED_SUBCHART = /^(charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;
const MAX_NESTING = 10;

/** A packaged chart's files, with its packaged subcharts as folders. */
export async function unpackChart(
  archive: Buffer,
  allowance = newAllowance(),
  nesting = 0,
): Promise<ArchiveFiles> {
  if (nesting > MAX_NESTING)
    throw new DownloadError(`its subcharts nest more than ${MAX_NESTING} deep`, true);
  const files = await unpack(archive, allowance);
  if (!files.has(CHART_FILE)) throw new DownloadError(`the archive holds no ${CHART_FILE}`, true);
  await unpackSubcharts(files, allowance, nesting + 1);
  return files;
}

/** Replaces each `charts/NAME-VERSION.tgz` with a folder, so that its templates and values can be read. */
export async function unpackSubcharts(
  files: ArchiveFiles,
  allowance = newAllowance(),
  nesting = 0,
): Promise<void> {
  for (const [path, archive] of [...files].filter(([name]) => PACKED_SUBCHART.test(name))) {
    const inner = await unpackChart(archive, allowance, nesting);
    files.delete(path);
    addSubchart(files, path.replace(/(-v?\d+\.\d+[^/]*)?\.tgz$/, ''), inner);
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
