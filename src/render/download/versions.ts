// Helm's version ranges, which are those of Masterminds/semver. npm's differ in their syntax, in when they
// let in pre-releases, and in how they read a partial version.

const EXACT = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const VERSION = /^v?([\dxX*]+)(?:\.([\dxX*]+))?(?:\.([\dxX*]+))?(?:-([\dA-Za-z.-]+))?(?:\+[\dA-Za-z.-]+)?$/;
const OPERATOR = /^(?:[!<>]=|=[<>]|~>|[=<>~^])?/;
const MAX_LENGTH = 1024;

interface Version {
  /** Major, minor and patch. */
  readonly numbers: readonly [number, number, number];
  /** How many of them are written as numbers. The others count as 0, or as wildcards in a range. */
  readonly given: number;
  readonly prerelease: readonly string[];
}

interface Constraint {
  readonly operator: string;
  readonly bound: Version;
}

/** A version that names one release for good, as opposed to a range or a moving tag. */
export function isExactVersion(version: string): boolean {
  return EXACT.test(version);
}

/** The version that Helm would choose: the very one asked for, else the highest in the range. */
export function chooseVersion(available: readonly string[], constraint: string): string | undefined {
  return available.includes(constraint) ? constraint : versionsInRange(available, constraint)[0];
}

/** Highest first. A malformed range holds none. */
export function versionsInRange(available: readonly string[], range: string): string[] {
  const alternatives = range.length > MAX_LENGTH ? [] : (range || '*').split('||').map(parseConstraints);
  if (alternatives.includes(undefined)) return [];
  const accepts = (version: Version, constraints: readonly Constraint[] = []): boolean =>
    // One bound with a pre-release lets in every pre-release.
    (version.prerelease.length === 0 || constraints.some(({ bound }) => bound.prerelease.length > 0)) &&
    constraints.every((each) => satisfies(version, each));
  return available
    .flatMap((text) => {
      const version = /^[^-+]*?[xX*]/.test(text) ? undefined : parseVersion(text);
      return version && alternatives.some((each) => accepts(version, each)) ? [{ text, version }] : [];
    })
    .sort((left, right) => compareVersions(right.version, left.version))
    .map(({ text }) => text);
}

function parseVersion(text: string): Version | undefined {
  const [, major, minor, patch, prerelease] = VERSION.exec(text) ?? [];
  if (major === undefined) return undefined;
  const written = [major, minor, patch];
  const given = [...written, undefined].findIndex((part = 'x') => /^[xX*]$/.test(part));
  const [first = 0, second = 0, third = 0] = written.slice(0, given).map(Number);
  const identifiers = prerelease?.split('.') ?? [];
  if (Number.isNaN(first + second + third) || identifiers.some((part) => /^(0\d+)?$/.test(part)))
    return undefined;
  return { numbers: [first, second, third], given, prerelease: identifiers };
}

/** Reads `>= 1.2, <2 !=1.5.x` or `1.2 - 1.4`. */
function parseConstraints(text: string): Constraint[] | undefined {
  const clauses = text.split(',').map((clause) => clause.split(/\s+/).filter(Boolean));
  const constraints: Constraint[] = [];
  for (const words of clauses) {
    if (words.length === 0) return undefined;
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
      const written = OPERATOR.exec(word)?.[0] ?? '';
      const bound = parseVersion(word.slice(written.length) || (words.shift() ?? ''));
      const isSpan = words[0] === '-';
      const upper = isSpan ? parseVersion(words.splice(0, 2)[1] ?? '') : undefined;
      if (!bound || (isSpan && (!upper || written))) return undefined;
      constraints.push({ operator: isSpan ? '>=' : written, bound });
      if (upper) constraints.push({ operator: '<=', bound: upper });
    }
  }
  return constraints;
}

function satisfies(version: Version, { operator, bound }: Constraint): boolean {
  const order = compareVersions(version, bound);
  const { given, numbers } = bound;
  /** How the first `count` numbers compare. */
  const leading = (count: number): number => compareNumbers(version.numbers.slice(0, count), numbers);
  // `*` is 0.0.0 to most operators, and `~0.0.0` is `*`.
  const tilde =
    order >= 0 && (leading(given === 1 ? 1 : 2) === 0 || (given % 3 === 0 && numbers.every((n) => n === 0)));
  switch (operator) {
    case '>':
      return (given % 3 === 0 ? order : leading(given)) > 0;
    case '<':
      return order < 0;
    case '>=':
    case '=>':
      return order >= 0;
    case '<=':
    case '=<':
      return (given === 3 ? order : leading(given || 2)) <= 0;
    case '~':
    case '~>':
      return tilde;
    case '^': {
      const firstSet = numbers.findIndex((number) => number > 0) + 1;
      return order >= 0 && leading(firstSet || given || 3) === 0;
    }
    case '!=':
      if (given % 3 === 0) return order !== 0;
      return leading(given) !== 0 || (given === 2 && comparePrereleases(version, bound) !== 0);
    default:
      return given === 3 ? order === 0 : tilde;
  }
}

function compareVersions(left: Version, right: Version): number {
  return compareNumbers(left.numbers, right.numbers) || comparePrereleases(left, right);
}

function compareNumbers(left: readonly number[], right: readonly number[]): number {
  return left.map((number, index) => number - (right[index] ?? 0)).find(Boolean) ?? 0;
}

function comparePrereleases({ prerelease: left }: Version, { prerelease: right }: Version): number {
  if (left.length === 0 || right.length === 0) return right.length - left.length;
  for (const [index, one] of left.slice(0, right.length).entries()) {
    const other = right[index] ?? '';
    const [isNumber, isOtherNumber] = [/^\d+$/.test(one), /^\d+$/.test(other)];
    if (one === other) continue;
    if (isNumber && isOtherNumber) return Number(one) - Number(other);
    return isNumber || (!isOtherNumber && one < other) ? -1 : 1;
  }
  return left.length - right.length;
}
