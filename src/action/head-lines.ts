import type { Finding, Report } from '../check/index.js';
import { cached } from '../kubernetes/index.js';
import { diffLines, type Hunk, type LineRange, type RangesByFile, type Tree } from '../repo/index.js';
import { reasonWithoutPlace } from '../report/index.js';
import type { Place } from '../system/index.js';
import { lineAtHead, rangesInMerge } from './line-map.js';

/** We check the merge commit, but people and comments see the pull request's head. This translates. */
export class HeadLines {
  private readonly differences = new Map<string, Promise<Hunk[]>>();

  constructor(
    private readonly merge: Tree,
    private readonly head: Tree,
  ) {}

  /** Where a suggestion may be sought, given the head's lines that take comments. */
  async suggestWithin(commentable: RangesByFile): Promise<RangesByFile> {
    const result = new Map<string, LineRange[]>();
    for (const [file, ranges] of commentable) {
      if (!this.merge.has(file) || !this.head.has(file)) continue;
      const hunks = await this.difference(file);
      result.set(
        file,
        ranges.flatMap((range) => rangesInMerge(hunks, range)),
      );
    }
    return result;
  }

  async translate(report: Report): Promise<Report> {
    const placed = async <T extends { readonly location?: Place }>(item: T): Promise<T> => {
      const { location } = item;
      if (location?.line === undefined) return item;
      const line = lineAtHead(await this.difference(location.file), location.line);
      return { ...item, location: { ...location, line } };
    };
    const finding = async (original: Finding): Promise<Finding> => {
      const { fixes, suggestion } = original;
      const hunks = suggestion ? await this.difference(suggestion.file) : [];
      return {
        ...(await placed(original)),
        fixes: await Promise.all(fixes.map(placed)),
        suggestion: suggestion && {
          ...suggestion,
          start: lineAtHead(hunks, suggestion.start),
          end: lineAtHead(hunks, suggestion.end),
        },
      };
    };
    return {
      ...report,
      findings: await Promise.all(report.findings.map(finding)),
      unchecked: await Promise.all(
        report.unchecked.map((item) => placed({ ...item, reason: reasonWithoutPlace(item) })),
      ),
      suppressionNotes: await Promise.all(report.suppressionNotes.map(placed)),
    };
  }

  private difference(file: string): Promise<Hunk[]> {
    return cached(this.differences, file, () => this.compare(file));
  }

  private async compare(file: string): Promise<Hunk[]> {
    const [inMerge, atHead] = [this.merge.hash(file), this.head.hash(file)];
    if (inMerge === undefined || atHead === undefined || inMerge === atHead) return [];
    try {
      return diffLines(await this.merge.readText(file), await this.head.readText(file));
    } catch {
      // A file too large to read has no findings, and its lines must not cost the verdict.
      return [];
    }
  }
}
