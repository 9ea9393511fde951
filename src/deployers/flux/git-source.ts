import type { ObjectRef } from '../../kubernetes/index.js';
import { broken, displayUrl, unsupported, type RenderError } from '../../render/index.js';
import { isWithin, relativeTo } from '../../repo/index.js';
import { listAt, objectAt, objectsAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Ownership, Scope } from '../deployer.js';
import { confinedPath, missingPath, otherRepository, pinnedRevision } from '../paths.js';

/** A Flux source whose files are those of this repository. */
export interface GitSource {
  /** The folder of the tree that is the source's root. */
  readonly base: string;
  readonly ownership: Ownership;
  /** Its own `.sourceignore` rules. */
  readonly ignore?: string;
  readonly suspended: boolean;
}

export function sourceRefOf(reference: Json | undefined, namespace: string): ObjectRef {
  const [kind, name] = [stringAt(reference, 'kind'), stringAt(reference, 'name')];
  if (!kind || !name) throw broken('it names no source. Give its reference a kind and a name.');
  return { kind, name, namespace: stringAt(reference, 'namespace') || namespace };
}

export function undefinedSource({ kind, namespace, name }: ObjectRef): RenderError {
  return unsupported(
    `its source, ${kind} ${namespace}/${name}, is not defined in this repository. Commit that object.`,
  );
}

/** The folder of the tree that `path` names in a source. */
export function locateFolder(scope: Scope, ref: ObjectRef, path: string): GitSource & { folder: string } {
  const inSource = confinedPath('.', path);
  const source =
    ref.kind === 'ExternalArtifact' ? generatedSource(scope, ref, inSource) : gitSource(scope, ref);
  const folder = confinedPath(source.base, inSource);
  const undeclared = ref.kind === 'GitRepository' && ref.name !== 'flux-system' && !scope.find(ref);
  const exists = scope.tree.hasFolder(folder);
  // Of a source that nothing defines, a path that exists here is the only sign. Every source has a root.
  if (undeclared && (!exists || folder === '.')) throw undefinedSource(ref);
  if (!exists) throw missingPath(scope.tree, folder, source.ownership);
  return { ...source, folder };
}

function gitSource(scope: Scope, ref: ObjectRef): GitSource {
  const found = scope.find(ref);
  const spec = objectAt(found?.object.body, 'spec');
  const url = stringAt(spec, 'url') ?? '';
  if (ref.kind !== 'GitRepository') {
    throw unsupported(
      `its files come from ${ref.kind} ${ref.namespace}/${ref.name}${url && ` (${displayUrl(url)})`}, an artifact that is built elsewhere. Run the check on the files that it is built from.`,
    );
  }
  // The Flux Operator and Terraform create the first source in the cluster only.
  if (!found) return { base: '.', ownership: 'guessed', suspended: false };
  const ownership = scope.ownership(url);
  if (ownership === 'other') throw otherRepository(url);
  const pinned = pinOf(objectAt(spec, 'ref'));
  if (pinned !== undefined) throw pinnedRevision(pinned);
  return {
    base: '.',
    // A path that is missing here may come from an included repository.
    ownership: listAt(spec, 'include').length > 0 ? 'guessed' : ownership,
    ignore: stringAt(spec, 'ignore'),
    suspended: spec?.suspend === true,
  };
}

export function pinOf(ref: JsonObject | undefined): string | undefined {
  const name = stringAt(ref, 'name');
  if (ref?.commit === undefined && name?.startsWith('refs/heads/')) return undefined;
  return stringAt(ref, 'commit') ?? name ?? stringAt(ref, 'semver') ?? stringAt(ref, 'tag');
}

/** An ArtifactGenerator's artifact is a view of this repository if its copies keep the folders' layout. */
function generatedSource(scope: Scope, ref: ObjectRef, path: string): GitSource {
  const generator = scope.find(ref)?.object;
  if (!generator) throw undefinedSource(ref);
  const artifact = objectsAt(generator.body, 'spec', 'artifacts').find(({ name }) => name === ref.name);
  const copies = objectsAt(artifact, 'copy').map(readCopy);
  const [first] = copies;
  const alike = copies.every((copy) => copy && copy.alias === first?.alias && copy.base === first.base);
  const covered = copies.some((copy) => copy && isWithin(path, copy.to));
  if (!first || !alike || !covered) {
    throw unsupported(
      `ArtifactGenerator ${generator.namespace}/${generator.name} rearranges or merges its files, and only whole folders that keep their layout are followed. Check the folders that it copies instead.`,
    );
  }
  const origin = objectsAt(generator.body, 'spec', 'sources').find(({ alias }) => alias === first.alias);
  return { ...gitSource(scope, sourceRefOf(origin, generator.namespace)), base: first.base };
}

function readCopy(copy: JsonObject): { alias: string; base: string; to: string } | undefined {
  const [, alias, folder] = /^@([^/]+)\/((?:[^*?[{]*\/)?)\*\*$/.exec(stringAt(copy, 'from') ?? '') ?? [];
  const destination = /^@artifact\/(.*)$/.exec(stringAt(copy, 'to') ?? '')?.[1];
  if (alias === undefined || folder === undefined || destination === undefined) return undefined;
  const [from, to] = [confinedPath('.', folder), confinedPath('.', destination)];
  const steps = to === '.' ? 0 : to.split('/').length;
  const base =
    from
      .split('/')
      .slice(0, -steps || undefined)
      .join('/') || '.';
  const plain = listAt(copy, 'exclude').length === 0 && (copy.strategy ?? 'Overwrite') === 'Overwrite';
  return plain && relativeTo(base, from) === to ? { alias, base, to } : undefined;
}
