// kubectl and kustomize read YAML with different libraries. They agree on what most files use, and differ on the rest.
import { COLLECTION_STYLE, EVENT_ID, SCALAR_STYLE, type Event, type ScalarEvent } from 'js-yaml';
import { parse, YamlError, type Parsed } from './parse.js';
import { construct } from './read.js';
import type { Json } from './value.js';

/** Directives, text beside a document marker, rare line breaks, tabs, and a folded block that keeps its blank lines. */
const UNUSUAL_TEXT = /^(?:%|\.\.\.|---[ \t]*[^\s#])|\r(?!\n)|[\t\u2028\u2029]|>\d?\+/m;
const UNUSUAL_PLAIN = /^(?:y|n|yes|no|on|off|[-+]?\.inf|\.nan)$|^(?:[?:]|-0|[-+]?0[box]|\d{4}-\d\d?-\d)/i;
const TEXT_KEY = /^(?!(?:null|true|false)$)(?:[a-z$/]|[._][a-z])/i;

/** The documents of a text that both read alike. Undefined for any other, and for one that either may refuse. */
export function unambiguousDocuments(text: string): Json[] | undefined {
  if (UNUSUAL_TEXT.test(text)) return undefined;
  try {
    const parsed = parse(text);
    return parsed.source === text && isUsual(parsed) ? construct(parsed, 'refuse-duplicates') : undefined;
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

interface Collection {
  readonly isMapping: boolean;
  readonly isFlow: boolean;
  children: number;
}

function isUsual({ source, events }: Parsed): boolean {
  const open: Collection[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    const isKey = parent?.isMapping === true && parent.children++ % 2 === 0;
    if (hasUnusualProperty(event, source) || (isKey && event.type !== EVENT_ID.SCALAR)) return false;
    if (event.type === EVENT_ID.SCALAR) {
      if (!isUsualScalar(event, source, isKey, parent?.isFlow === true)) return false;
    } else if (event.type !== EVENT_ID.ALIAS) {
      const isFlow = 'style' in event && event.style === COLLECTION_STYLE.FLOW;
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, isFlow, children: 0 });
    }
  }
  return true;
}

/** Any tag, and an anchor with more than letters, digits, `-` and `_`. */
function hasUnusualProperty(event: Event, source: string): boolean {
  if ('tagStart' in event && event.tagStart >= 0) return true;
  if (!('anchorStart' in event) || event.anchorStart < 0) return false;
  return !/^[\w-]+$/.test(source.slice(event.anchorStart, event.anchorEnd));
}

function isUsualScalar(event: ScalarEvent, source: string, isKey: boolean, isInFlow: boolean): boolean {
  const text = source.slice(event.valueStart, event.valueEnd);
  if (event.style === SCALAR_STYLE.PLAIN) {
    if (isInFlow && (text === '' || text.includes('?'))) return false;
    return !UNUSUAL_PLAIN.test(text) && (!isKey || TEXT_KEY.test(text));
  }
  // kustomize adds blank lines around the lines of a folded block that are indented further.
  if (event.style === SCALAR_STYLE.FOLDED_BLOCK)
    return text.split('\n').every((line) => !/^\s/.test(line.slice(event.indent)));
  if (event.style === SCALAR_STYLE.DOUBLE_QUOTED && /\\[^\\"n]/.test(text.replaceAll('\\\\', '')))
    return false;
  return !isKey || !['', '<<'].includes(text);
}
