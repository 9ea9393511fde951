import * as core from '@actions/core';
import { plainLine, plainText } from '../report/index.js';
import type { Place } from '../system/index.js';

// The runner obeys commands that it finds in our output, so all of it passes through here or through report/.

export function inform(message: string): void {
  core.info(plainText(message));
}

export function annotate(
  level: 'error' | 'warning',
  message: string,
  title = 'rwo-guard',
  place?: Place,
): void {
  core[level](plainText(message), {
    title: plainLine(title),
    file: place && plainLine(place.file),
    startLine: place?.line,
  });
}
