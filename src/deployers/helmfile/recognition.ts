// Tells a helmfile by its name, or by its text, since `helmfile --file` takes any name.

const NAME = /(?:^|\/)(?:helmfile(?:s|s?\.d)\/[^/]+|[^/]*)\.ya?ml(?:\.gotmpl)?$/;
const LIST = /^(?:releases|helmfiles):[ \t]*(?:#.*)?$/m;
const ENTRY = /^(?:helmfiles|defaultInherit):|^[ \t-]{1,20}(?:chart|inherit|<<):|[{,] ?chart:/m;
/** With those that only hold an anchor left out. */
const TOP_KEY = /^([a-z]\w*):(?![ \t]*&)/gim;
const KEYS =
  /^(?:releases|helmfiles|bases|repositories|environments|templates|values|hooks|helm[A-Z]\w+|kube[A-Z]\w+|kustomizeBinary|commonLabels|apiVersions|missingFileHandler\w*|lockFilePath|namespace|defaultInherit)$/;

export function isNamedHelmfile(path: string): boolean {
  return path.includes('helmfile') && NAME.exec(path)?.[0].includes('helmfile') === true;
}

/** A chart's values may list releases too, but beside keys that helmfile refuses. */
export function isHelmfileText(text: string): boolean {
  return (
    (text.includes('releases:') || text.includes('helmfiles:')) &&
    LIST.test(text) &&
    ENTRY.test(text) &&
    [...text.matchAll(TOP_KEY)].every(([, key = '']) => KEYS.test(key))
  );
}
