import type { Report } from '../check/index.js';
import { causeOf, count, groupBy, reasonWithoutPlace } from '../report/index.js';
import type { Place } from '../system/index.js';
import { annotate, inform } from './log.js';

/** GitHub shows this many errors of a step, and as many warnings. */
const CAP = 10;

interface Annotation {
  readonly title: string;
  readonly message: string;
  readonly place?: Place;
}

export function writeAnnotations(report: Report): void {
  const levels = [
    ['error', [...uncheckedAnnotations(report, true), ...findingAnnotations(report, 'error')]],
    ['warning', [...findingAnnotations(report, 'warning'), ...uncheckedAnnotations(report, false)]],
  ] as const;
  for (const [level, annotations] of levels) {
    for (const { title, message, place } of annotations.slice(0, CAP)) annotate(level, message, title, place);
    const rest = annotations.length - CAP;
    if (rest > 0)
      inform(`GitHub shows no annotation for ${count(rest, `more ${level}`)}: see the job summary.`);
  }
}

/** Each cause gets one before any gets a second, so that one line in many overlays cannot use up the cap. */
function findingAnnotations({ findings }: Report, level: 'error' | 'warning'): Annotation[] {
  const groups = groupBy(
    findings.filter(({ severity }) => severity === level),
    causeOf,
  );
  return [...groups.map(([first]) => first), ...groups.flatMap((group) => group.slice(1))].map(
    ({ rule, target, message, location }) => ({ title: `${rule} in ${target}`, message, place: location }),
  );
}

function uncheckedAnnotations({ unchecked }: Report, fatal: boolean): Annotation[] {
  return unchecked
    .filter((item) => item.fatal === fatal)
    .map((item) => ({
      title: `Not checked: ${item.target}`,
      message: reasonWithoutPlace(item),
      place: item.location,
    }));
}
