// Sprig's functions on regular expressions and version ranges. RE2 has Go's syntax, and takes linear time.
import { RE2JS, RE2JSException, type Matcher } from 're2js';
import semver from 'semver';
import { limitSize, TemplateError, toText, type TemplateFunction, type Value } from './values.js';

const MAX_PATTERN = 500;

function matcherOf(pattern: Value, text: Value): Matcher {
  const [source, input] = [toText(pattern), toText(text ?? '')];
  if (source.length > MAX_PATTERN) throw new TemplateError('unsupported', 'a very long regular expression');
  try {
    const compiled = RE2JS.compile(source);
    limitSize(compiled.programSize() * (input.length + 100));
    return compiled.matcher(input);
  } catch (error) {
    if (error instanceof RE2JSException)
      throw new TemplateError('failed', 'it has an invalid regular expression');
    throw error;
  }
}

function replaceAll(pattern: Value, text: Value, replacement: (matcher: Matcher) => string): string {
  const [matcher, input] = [matcherOf(pattern, text), toText(text ?? '')];
  let [output, from, count] = ['', 0, 0];
  while (matcher.find()) {
    // Each search may read to the end of the text.
    limitSize(Math.max(output.length, ++count * input.length));
    // Go passes over an empty match that touches the previous one.
    if (count > 1 && matcher.end() === from) continue;
    output += input.slice(from, matcher.start()) + replacement(matcher);
    from = matcher.end();
  }
  return output + input.slice(from);
}

function expand(template: string, matcher: Matcher): string {
  return template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return '$';
    const group = /^\d+$/.test(name) ? Number(name) : matcher.pattern().namedGroups()[name];
    const text = (typeof group === 'number' && group <= matcher.groupCount() && matcher.group(group)) || '';
    limitSize(text.length * template.length);
    return text;
  });
}

function semverCompare(range: Value, version: Value): boolean {
  const [wanted, parsed] = [toText(range), semver.coerce(toText(version), { includePrerelease: true })];
  if (!parsed) throw new TemplateError('failed', 'it compares something that is not a version');
  const valid = wanted.length > MAX_PATTERN ? null : semver.validRange(wanted.replaceAll(',', ' '));
  if (valid === null) throw new TemplateError('unsupported', 'a rare form of version range');
  return semver.satisfies(parsed, valid, { includePrerelease: /\d-/.test(wanted) });
}

export const PATTERN_FUNCTIONS: Readonly<Record<string, TemplateFunction>> = {
  regexMatch: (pattern, text) => matcherOf(pattern, text).find(),
  regexFind(pattern, text) {
    const matcher = matcherOf(pattern, text);
    return matcher.find() ? matcher.group() : '';
  },
  regexReplaceAll: (pattern, text, to) => replaceAll(pattern, text, (matcher) => expand(toText(to), matcher)),
  regexReplaceAllLiteral: (pattern, text, to) => replaceAll(pattern, text, () => toText(to)),
  semverCompare,
};
