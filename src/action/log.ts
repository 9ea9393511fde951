// The runner obeys commands that it finds in our output, so all of it passes through here or through report/.
import * as core from '@actions/core';
import type { Report } from '../check/index.js';
import { groupBy } from '../collections/index.js';
import { causeKey, count, plainLine, plainText, reasonWithoutPlace } from '../report/index.js';
import type { Place } from '../system/index.js';

/** GitHub shows this many errors of a step, and as many warnings. */
const MAX_ANNOTATIONS = 10;

export function inform(message: string): void {
  core.info(plainText(message));
}

export function annotate(level: 'error' | 'warning', message: string, title: string, place?: Place): void {
  const file = place && plainLine(place.file);
  core[level](plainText(message), { title: plainLine(title), file, startLine: place?.line });
}

export function writeAnnotations({ findings, unchecked }: Report): void {
  for (const level of ['error', 'warning'] as const) {
    const ofLevel = findings.filter(({ severity }) => severity === level);
    // Each cause gets one before any gets a second, so that one line in many overlays cannot take them all.
    const groups = groupBy(ofLevel, causeKey);
    const found = [...groups.map(([first]) => first), ...groups.flatMap((group) => group.slice(1))].map(
      (finding) => ({ ...finding, title: `${finding.rule} in ${finding.target}` }),
    );
    const skipped = unchecked
      .filter(({ fatal, accepted, quiet }) => !accepted && !quiet && fatal === (level === 'error'))
      .map((item) => ({ ...item, title: `Not checked: ${item.target}`, message: reasonWithoutPlace(item) }));
    const annotations = level === 'error' ? [...skipped, ...found] : [...found, ...skipped];
    for (const { message, title, location } of annotations.slice(0, MAX_ANNOTATIONS))
      annotate(level, message, title, location);
    const rest = annotations.length - MAX_ANNOTATIONS;
    if (rest > 0)
      inform(`GitHub shows no annotation for ${count(rest, `more ${level}`)}: see the job summary.`);
  }
}
