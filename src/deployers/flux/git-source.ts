import { posix } from 'node:path';
import type { Manifest, ObjectRef } from '../../kubernetes/index.js';
import { broken, unsupported, type RenderError } from '../../render/index.js';
import { isWithin, relativeTo } from '../../repo/index.js';
import { displayUrl } from '../../secrets/index.js';
import type { Scope } from '../deployer.js';
import { confinedPath, missingPath, otherRepository, pinnedRevision, type Ownership } from '../paths.js';
import { ArtifactGenerator, Source, type Copy, type SourceReference, type SourceSpec } from './schemas.js';

/** A Flux source whose files are those of this repository. */
interface GitSource {
  /** The folder of the tree that is the source's root. */
  readonly base: string;
  readonly ownership: Ownership;
  /** Its own `.sourceignore` rules. */
  readonly ignore?: string;
  readonly suspended: boolean;
}

export function sourceRefOf(reference: SourceReference, namespace: string): ObjectRef {
  if (!reference) throw broken('it names no source. Give its reference a kind and a name.');
  return { kind: reference.kind, name: reference.name, namespace: reference.namespace || namespace };
}

export function definedSource(scope: Scope, ref: ObjectRef): Manifest {
  const found = scope.find(ref);
  if (!found) throw undefinedSource(ref);
  return found.object;
}

function undefinedSource({ kind, namespace, name }: ObjectRef): RenderError {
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
  const spec = found && Source.parse(found.object).spec;
  const url = spec?.url ?? '';
  if (ref.kind !== 'GitRepository') {
    throw unsupported(
      `its files come from ${ref.kind} ${ref.namespace}/${ref.name}${url && ` (${displayUrl(url)})`}, an artifact that is built elsewhere. Run the check on the files that it is built from.`,
    );
  }
  // The Flux Operator and Terraform create the first source in the cluster only.
  if (!spec) return { base: '.', ownership: 'guessed', suspended: false };
  const ownership = scope.ownership(url);
  if (ownership === 'other') throw otherRepository(url);
  const pinned = pinnedRefOf(spec.ref);
  if (pinned !== undefined) throw pinnedRevision(pinned);
  return {
    base: '.',
    // A path that is missing here may come from an included repository.
    ownership: spec.include.length > 0 ? 'guessed' : ownership,
    ignore: spec.ignore,
    suspended: spec.suspend === true,
  };
}

export function pinnedRefOf({ commit, name, semver, tag }: SourceSpec['ref']): string | undefined {
  return commit ?? (name?.startsWith('refs/heads/') ? undefined : (name ?? semver ?? tag));
}

/** An ArtifactGenerator's artifact is a view of this repository if its copies keep the folders' layout. */
function generatedSource(scope: Scope, ref: ObjectRef, path: string): GitSource {
  const generator = definedSource(scope, ref);
  const { artifacts, sources } = ArtifactGenerator.parse(generator).spec;
  const copies = artifacts.find(({ name }) => name === ref.name)?.copy.map(readCopy) ?? [];
  const [first] = copies;
  const alike = copies.every((copy) => copy && copy.alias === first?.alias && copy.base === first.base);
  const covered = copies.some((copy) => copy && isWithin(path, copy.to));
  if (!first || !alike || !covered) {
    throw unsupported(
      `ArtifactGenerator ${generator.namespace}/${generator.name} rearranges or merges its files, and only whole folders that keep their layout are followed. Check the folders that it copies instead.`,
    );
  }
  const origin = sources.find(({ alias }) => alias === first.alias);
  return { ...gitSource(scope, sourceRefOf(origin, generator.namespace)), base: first.base };
}

function readCopy(copy: Copy): { alias: string; base: string; to: string } | undefined {
  const [, alias, folder] = /^@([^/]+)\/((?:[^*?[{]*\/)?)\*\*$/.exec(copy.from) ?? [];
  const destination = /^@artifact\/(.*)$/.exec(copy.to)?.[1];
  if (alias === undefined || folder === undefined || destination === undefined) return undefined;
  const [from, to] = [confinedPath('.', folder), confinedPath('.', destination)];
  const steps = to === '.' ? 0 : to.split('/').length;
  const base = posix.join(from, '../'.repeat(steps), '.');
  const plain = copy.exclude.length === 0 && (copy.strategy ?? 'Overwrite') === 'Overwrite';
  return plain && !base.startsWith('..') && relativeTo(base, from) === to ? { alias, base, to } : undefined;
}
