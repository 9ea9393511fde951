import type { SemVer } from 'semver';

const EXACT = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;

/** A version that names one release for good, as opposed to a range or a moving tag. */
export function isExactVersion(version: string): boolean {
  return EXACT.test(version);
}

/** The version that Helm would choose: the very one asked for, else the highest in the range. */
export async function chooseVersion(
  available: readonly string[],
  constraint: string,
): Promise<string | undefined> {
  if (available.includes(constraint)) return constraint;
  const { default: semver } = await import('semver');
  const parse = (text: string): SemVer | null =>
    semver.parse(text.replace(/^(v?\d+\.\d+)$/, '$1.0'), { loose: true });
  // Helm's ranges also have commas and `!=`, and one pre-release bound lets in every pre-release.
  const accepts = (alternative: string, version: string): boolean => {
    const options = { loose: true, includePrerelease: /\d-\w/.test(alternative) };
    const excluded = [...alternative.matchAll(/!=\s*([^\s,]+)/g)].map(([, range = '']) => range);
    const range = alternative
      .replace(/!=\s*[^\s,]+|,/g, ' ')
      .replace('=>', '>=')
      .replace('=<', '<=');
    return (
      semver.satisfies(version, range, options) &&
      !excluded.some((other) => semver.satisfies(version, other, options))
    );
  };
  return available
    .flatMap((text) => {
      const parsed = parse(text);
      return parsed && constraint.split('||').some((alternative) => accepts(alternative, parsed.version))
        ? [{ text, parsed }]
        : [];
    })
    .sort((left, right) => semver.rcompare(left.parsed, right.parsed))[0]?.text;
}
