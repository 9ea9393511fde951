import { Document, visit } from 'yaml';
import type { RenderedTarget } from '../check/index.js';
import type { JsonObject } from '../yaml/index.js';
import { escapeInQuotes, plainLine, plainText } from './plain-text.js';

/** A target's objects as YAML documents, under a comment that names it. */
export function formatObjects({ target, namespace, objects }: RenderedTarget): string {
  const comments = [
    `Target: ${target}`,
    ...(namespace ? [`Namespace, where an object names none: ${namespace}`] : []),
    ...(objects.length === 0 ? ['It has no objects.'] : []),
  ];
  const heading = comments.map((line) => `# ${plainLine(line)}\n`).join('');
  return `---\n${heading}${objects.map(yamlOf).join('---\n')}`;
}

/** As safe in a log as `plainText`, and Kubernetes still reads the same value from it. */
function yamlOf(object: JsonObject): string {
  const document = new Document(object, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && plainText(scalar.value) !== scalar.value)
        scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return escapeInQuotes(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }));
}
