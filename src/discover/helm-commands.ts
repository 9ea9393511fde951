// Reads the `helm upgrade` and `helm install` commands of scripts, Makefiles and CI pipelines.
import { byContent } from './shortcuts.js';

const SCRIPT =
  /(^|\/)(Makefile|GNUmakefile|[Jj]ustfile|Jenkinsfile|Tiltfile|Taskfile[^/]*\.ya?ml|\.gitlab-ci\.yml|\.drone\.yml|(azure|bitbucket)-pipelines[^/]*\.ya?ml|(cloudbuild|buildspec)[^/]*\.ya?ml)$|\.(sh|bash|mk|ps1|just)$|(^|\/)\.(github\/(workflows|actions)|circleci|gitlab|buildkite|taskfiles|woodpecker)\/.*\.ya?ml$/;
/** The flags whose value is the next word. */
const TAKES_VALUE =
  /^(-f|-n|-o|--(values|namespace|version|repo|timeout|kube-?\w+|set(-\w+)?|history-max|description|post-renderer(-args)?|output|username|password|ca-file|labels|api-versions))$/;
const VARIABLE = /\$\{\{[^}]{0,200}\}\}|\{\{[^}]{0,200}\}\}|\$\([^)]{0,200}\)|\$\{[^}]{0,200}\}|\$\$?\w+/g;
const ASSIGNMENT = /^[ \t]*(?:export )?(\w+) ?(?:[:?]?=|: ) ?["']?([\w./-]+)["']?$/gm;

export interface HelmCommand {
  /** In these, `*` stands for a variable whose value the script does not give. */
  readonly release: string;
  readonly chart: string;
  readonly values: readonly string[];
  /** Without those that hold such a variable. */
  readonly set: readonly { readonly set: string; readonly as?: 'string' }[];
  readonly version?: string;
  readonly line: number;
}

export interface Script {
  readonly commands: readonly HelmCommand[];
  /** The YAML files that it names anywhere, without their folders. */
  readonly fileNames: readonly string[];
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

/** Undefined for a script that has nothing to do with Helm. */
export const scriptIn = byContent(readScript, undefined);

export function readScript(text: string): Script | undefined {
  if (!/helm/i.test(text)) return undefined;
  const known = variablesIn(text);
  const lines = text.split(/\r?\n/);
  const commands = lines.flatMap((line, at) => {
    const start = line.search(/(?:\bhelm3?|HELM[)}]?)\s/);
    if (start < 0 || line.slice(0, start).includes('#') || /\becho\b/.test(line.slice(0, start))) return [];
    let command = line.slice(start);
    // A backslash continues a command, and so does a line of flags in a folded YAML string.
    for (
      let next = at + 1;
      next < lines.length && (/[\\`]$/.test(command) || /^\s*--?[a-z]/.test(lines[next] ?? ''));
      next++
    )
      command = `${command.replace(/[\\`]$/, '')} ${lines[next]?.trim() ?? ''}`;
    const filled = command.replace(
      VARIABLE,
      (variable) => known.get(variable.match(/\w+/g)?.at(-1) ?? '') ?? '*',
    );
    return readCommand(filled, at + 1) ?? [];
  });
  const words = text.split(/[\s"'=,/[\]]+/);
  return { commands, fileNames: [...new Set(words.filter((word) => /^[\w.-]+\.ya?ml$/.test(word)))] };
}

/** The variables that the script gives one literal value. */
function variablesIn(text: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const [, name = '', value = ''] of text.matchAll(ASSIGNMENT))
    values.set(name, (values.get(name) ?? value) === value ? value : '*');
  return values;
}

function readCommand(text: string, line: number): HelmCommand | undefined {
  const [own = ''] = text.split(/[|;&]| #/);
  const words = (own.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
  const flags: [flag: string, value: string][] = [];
  const positionals: string[] = [];
  for (let at = 1; at < words.length; at++) {
    const word = words[at] ?? '';
    const [flag = '', ...value] = word.split('=');
    if (!word.startsWith('-')) positionals.push(word);
    else
      flags.push([
        flag,
        value.length === 0 && TAKES_VALUE.test(flag) ? (words[++at] ?? '') : value.join('='),
      ]);
  }
  const [verb, release, chart] = positionals.filter((word, at) => at > 0 || word !== 'secrets');
  const deploys =
    verb === 'upgrade' || verb === 'install' || (verb === 'template' && /kubectl .*apply/.test(text));
  if (!deploys || !release || !chart || flags.some(([flag]) => flag === '--dry-run')) return undefined;
  const valuesOf = (...names: string[]): string[] =>
    flags.flatMap(([flag, value]) => (names.includes(flag) ? [value] : []));
  const set = flags.flatMap(([flag, value]): HelmCommand['set'] => {
    if (value.includes('*') || !value.includes('=')) return [];
    return flag === '--set'
      ? [{ set: value }]
      : flag === '--set-string'
        ? [{ set: value, as: 'string' }]
        : [];
  });
  const values = valuesOf('-f', '--values').flatMap((value) => value.split(','));
  return { release, chart, values, set, version: valuesOf('--version')[0], line };
}
