// Tells the templates that only helmfile 0.x reads from those of today, since no file says which version runs it.
import { scanActions } from '../../gotemplate/index.js';
import { documentsIfValid } from '../../yaml/index.js';

/**
 * Before version 1, helmfile.yaml was a template too. Since then only some fields of a release are, and the
 * rest may be meant for the chart's `tpl`.
 */
export function isTemplateFile(file: string, text: string): boolean {
  if (!text.includes('{{')) return false;
  if (file.endsWith('.gotmpl') || documentsIfValid(text) === undefined) return true;
  const uncommented = text.replace(/^[ \t]*#.*/gm, '');
  const actions = scanActions(uncommented);
  const tokens = actions.flatMap((action) => action.tokens.map((token) => token.text));
  if (tokens.some((token) => /^["`]/.test(token) && token.includes('{{'))) return true;
  if (tokens.includes('.Release') || /^[ \t-]*(?:values|set)Template:/m.test(text)) return false;
  // Release templates are filled in for each release, in every version.
  if (scanActions(sectionsOf(uncommented, ['templates'])).length === actions.length) return false;
  return (
    tokens.some((token) => /^(?:env|requiredEnv|exec|readFile|\.Environment|\.StateValues)$/.test(token)) ||
    (tokens.includes('.Values') && text.split('\n---\n').some(mixesEnvironments))
  );
}

/**
 * Before version 1, a part could use the values of the environments and bases that it lists itself. This gives
 * the lines that list them, which must then be loaded first. Empty for a part that does not do that.
 */
export function ownEnvironmentsOf(file: string, part: string): string {
  const isOld = !file.endsWith('.gotmpl') || mixesEnvironments(part);
  if (!isOld || !/\.(?:State)?Values\b/.test(part)) return '';
  const header = sectionsOf(part, ['environments', 'bases', 'values']);
  return scanActions(header).some(({ code }) => /Values\b/.test(code)) ? '' : header;
}

/** Version 1 refuses a part that has both. */
function mixesEnvironments(part: string): boolean {
  return /^environments:/m.test(part) && /^releases:/m.test(part);
}

/** The lines of some top-level keys. */
function sectionsOf(text: string, keys: readonly string[]): string {
  let isInside = false;
  const lines = text.split('\n').filter((line) => {
    if (/^[^\s#-]/.test(line)) isInside = keys.some((key) => line.startsWith(`${key}:`));
    return isInside;
  });
  return lines.join('\n');
}
