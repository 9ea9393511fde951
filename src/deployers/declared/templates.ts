// Go templates in which some values cannot be known, such as those of environment variables.
import { createHash } from 'node:crypto';
import {
  standardFunction,
  TemplateError,
  type TemplateDialect,
  type TemplateFunction,
  type Value,
} from '../../gotemplate/index.js';
import { isUnknown, spellUnknowns, unknownValue } from '../../kubernetes/index.js';
import { broken, RANDOM_VALUE, unsupported, type RenderError } from '../../render/index.js';
import type { Place } from '../../system/index.js';
import type { FileScope } from './file-scope.js';

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

// What Sprig's functions make of a stand-in. With any function that is not listed, the template is not evaluated.
/** They hand a stand-in on as it is. */
const KEEPS = words(
  'append cat dict indent kindIs list nindent prepend print printf println quote required squote toJson toRawJson toString toYaml trim tuple',
);
/** From an unknown text they make another. */
const DERIVES = words(
  'add atoi b64dec b64enc base dir div int int64 lower mul nospace regexFind regexReplaceAll regexReplaceAllLiteral replace sha1sum sha256sum sub substr title trimAll trimPrefix trimSuffix trunc upper',
);
/** The position of the one argument that they only store or fall back on. */
const STORES = new Map(Object.entries({ set: 2, setValueAtPath: 1, get: 1 }));
/** They give another result on each call. */
const VOLATILE = /^(?:rand[A-Z]\w*|uuidv4|now|htpasswd|bcrypt)$/;
/** Their result depends on the time zone or the network. */
const LOCAL = words('date dateInZone dateModify getHostByName htmlDate unixEpoch');
/** A chart acts on a switch, a count or a version, so a stand-in would not do for one. */
const SETTING = /^(?:true|false|v?\d[\w.+-]*)$/;

/** A stand-in that changes with whatever decides the value. */
export function standIn(name: string, ...inputs: readonly Value[]): string {
  const digest = createHash('sha1').update(JSON.stringify(inputs)).digest('hex').slice(0, 6);
  return unknownValue(`${name}_${digest}`.toUpperCase());
}

function derived(name: string, inputs: readonly Value[]): string {
  return JSON.stringify(inputs).includes(RANDOM_VALUE) ? RANDOM_VALUE : standIn(name, ...inputs);
}

function requireKnown(value: Value): void {
  if (typeof value === 'string' && isUnknown(value))
    throw new TemplateError('unsupported', `the value of ${standInName(value)}`);
}

/** Only the stand-in, as the text around it may be secret. */
function standInName(text: string): string {
  return /\$\{([^}]{0,100})\}/.exec(spellUnknowns(text))?.[1] ?? 'a variable';
}

/** Sprig's functions and a tool's own. No branch is taken on a stand-in: such a template is not evaluated. */
export function dialectWithUnknowns(
  scope: FileScope,
  own: Readonly<Record<string, TemplateFunction>>,
): TemplateDialect {
  const withDefault = (fallback: Value, value: string): Value => {
    if (typeof fallback === 'string' && !SETTING.test(fallback))
      return standIn(standInName(value), value, fallback);
    scope.doWithout(`the value of ${standInName(value)}`);
    return fallback;
  };
  const functions = (name: string): TemplateFunction | undefined => {
    if (VOLATILE.test(name)) return () => RANDOM_VALUE;
    if (LOCAL.has(name)) return (...values) => derived(name, values);
    const call = Object.hasOwn(own, name) ? own[name] : standardFunction(name);
    return (
      call &&
      ((...values) => {
        const [first, second] = values;
        const unknown = values.findLast(
          (value, at) => isUnknown(value) && (STORES.get(name) !== at || values.length < 3),
        );
        if (typeof unknown !== 'string' || KEEPS.has(name)) return call(...values);
        if (name === 'default') return isUnknown(second) ? withDefault(first, unknown) : call(...values);
        if (name === 'ternary' && !isUnknown(values[2])) return call(...values);
        if (DERIVES.has(name) || /exec$|^fetchSecretValue$/i.test(name))
          return derived(standInName(unknown), [name, ...values]);
        requireKnown(unknown);
        return undefined;
      })
    );
  };
  return { functions, requireKnown, isStrict: true };
}

/** A missing value may be given on the tool's command line, so only bad syntax is surely the input's fault. */
export function templateFailure(
  { kind, message, line }: TemplateError,
  { file, line: entryLine }: Place,
): RenderError {
  const place = { file, line: entryLine ?? line };
  if (kind === 'syntax') return broken(`a template here has ${message}. Correct it.`, place);
  const cause =
    kind === 'failed' ? `fails: ${message}` : `depends on ${message}, which rwo-guard cannot evaluate`;
  return unsupported(
    `a template here ${cause}. Render it yourself and pass the output to "rwo-guard diff".`,
    place,
  );
}
