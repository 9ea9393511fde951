// Which files reach a GitRepository's artifact. The syntax is git's, but the matching is not: for each file
// the last pattern that matches it, or a folder above it, decides, even below a folder that is excluded.
import { memoized } from '../../collections/index.js';
import { nameOf, parentOf, type Tree } from '../../repo/index.js';
import type { Scope } from '../deployer.js';
import { globTest, GO_PATH } from '../globs.js';

/** Left out only if the source has no pattern of its own, in any folder. */
const LEFT_OUT_BY_DEFAULT = impliedRule('.github .circleci');
/** Flux treats these alike, but they are never manifests, so reading them could only fail a build. */
const ALWAYS_LEFT_OUT =
  impliedRule(`.travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml
  codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml`);

interface IgnorePattern {
  readonly includes: boolean;
  matches(file: string): boolean;
}

/** A folder's own file comes before those of the folders in it. */
const ruleFilesIn = memoized((tree: Tree) =>
  tree
    .list()
    .filter((file) => nameOf(file) === '.sourceignore')
    .sort((left, right) => left.split('/').length - right.split('/').length),
);

/** Tells whether Flux leaves a file out. `own` is the source's `ignore`, which beats the files. */
export async function ignoreTest(scope: Scope, own: string | undefined): Promise<(file: string) => boolean> {
  const written: IgnorePattern[][] = [];
  for (const file of ruleFilesIn(scope.tree)) {
    scope.use(file);
    written.push(rulesIn(await scope.tree.readText(file), parentOf(file)));
  }
  return ignoredBy([...written.flat(), ...rulesIn(own ?? '', '.')]);
}

export function ignoredBy(written: readonly IgnorePattern[]): (file: string) => boolean {
  const rules = [ALWAYS_LEFT_OUT, ...(written.length === 0 ? [LEFT_OUT_BY_DEFAULT] : written)];
  return (file) => rules.findLast((rule) => rule.matches(file))?.includes === false;
}

/** Leaves out the files and folders of these names. */
function impliedRule(list: string): IgnorePattern {
  const names = new Set(list.split(/\s+/));
  return { includes: false, matches: (file) => file.split('/').some((name) => names.has(name)) };
}

export function rulesIn(text: string, home: string): IgnorePattern[] {
  const prefix = home === '.' ? '' : `${home}/`;
  return text
    .split(/\r?\n/)
    .filter((line) => !line.startsWith('#') && line.trim() !== '')
    .map((line) => {
      const includes = line.startsWith('!');
      const matches = patternTest(line.slice(Number(includes)));
      return {
        includes,
        matches: (file) => file.startsWith(prefix) && matches(file.slice(prefix.length).split('/')),
      };
    });
}

function patternTest(line: string): (path: readonly string[]) => boolean {
  const pattern = line.endsWith('\\ ') ? line : line.trimEnd();
  const foldersOnly = pattern.endsWith('/');
  const steps = (foldersOnly ? pattern.slice(0, -1) : pattern)
    .split('/')
    .map((text) => ({ text, matches: globTest(text, GO_PATH) }));
  const [only] = steps;
  if (only && steps.length === 1)
    return (path) => (foldersOnly ? path.slice(0, -1) : path).some(only.matches);
  return (path) => {
    let taken = 0;
    let skips = false;
    for (const { text, matches } of steps) {
      if (text === '' || text === '**') {
        skips = text === '**';
        continue;
      }
      // After `**`, Flux takes the first name that fits, and never tries a later one.
      const found = path.slice(taken, skips ? undefined : taken + 1).findIndex(matches);
      if (found < 0 || text.includes('**')) return false;
      taken += found + 1;
      skips = false;
    }
    return taken > 0 && !(foldersOnly && taken === path.length);
  };
}
