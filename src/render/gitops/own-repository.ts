import { remembered } from '../../kubernetes/lookup.js';
import type { Manifest } from '../../kubernetes/manifest.js';
import { nameOf, resolveWithin } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { objectAt, stringAt } from '../../yaml/value.js';
import { addressOf, type RepositoryAddress } from '../repository-url.js';
import { pathRequests } from './path-requests.js';

/** `guessed`: no remote of the clone says so, but the evidence does. */
export type Ownership = 'ours' | 'guessed' | 'other';

interface Mention extends RepositoryAddress {
  /** The paths that objects ask of it. */
  readonly paths: Set<string>;
  bootstrap: boolean;
}

const PLACEHOLDER = /example|your|my-?(org|user|repo)|change-?me|[<{]|unknown-0-|\borg\//;

/** Shared by all roots of a tree, of which there can be thousands. */
const writtenMentions = remembered(mentionsIn);

/** Tells the sources that are this repository from those that are another. */
export class OwnRepository {
  private readonly remotes: readonly RepositoryAddress[];
  private readonly learnt: Manifest[] = [];
  private guesses?: readonly RepositoryAddress[];

  constructor(
    private readonly tree: Tree,
    remoteUrls: readonly string[],
    private readonly written: readonly Manifest[],
  ) {
    this.remotes = remoteUrls.map(addressOf);
  }

  /** Adds rendered objects to the evidence: a chart's templates do not show their URLs. */
  learn(objects: readonly Manifest[]): void {
    for (const object of objects) this.learnt.push(object);
    if (objects.length > 0) this.guesses = undefined;
  }

  ownership(url: string): Ownership {
    const address = addressOf(url);
    if (this.isRemote(address)) return 'ours';
    this.guesses ??= this.guess(this.mentions());
    return this.guesses.some(({ path }) => path === address.path) ? 'guessed' : 'other';
  }

  private mentions(): readonly Mention[] {
    if (this.learnt.length > 0) return mentionsIn([...this.written, ...this.learnt]);
    return writtenMentions(this.written);
  }

  // Mirrors and ssh aliases change the host, and keep the owner and the name.
  private isRemote({ host, path }: RepositoryAddress): boolean {
    return this.remotes.some(
      (remote) => remote.path === path && (remote.host === host || path.includes('/')),
    );
  }

  private guess(mentions: readonly Mention[]): readonly Mention[] {
    const bootstrapped = mentions.filter(({ bootstrap }) => bootstrap);
    if (mentions.some((mention) => this.isRemote(mention))) {
      // In a fork, one cluster may follow the fork and another the original.
      return bootstrapped.filter((mention) => this.sharesName(mention));
    }
    if (bootstrapped.length > 0) return bootstrapped;
    const [best, next] = mentions
      .map((mention) => ({ mention, score: this.score(mention) }))
      .sort((left, right) => right.score - left.score);
    return best && best.score > (next?.score ?? 0) ? [best.mention] : [];
  }

  private sharesName({ path }: RepositoryAddress): boolean {
    return this.remotes.some((remote) => nameOf(remote.path) === nameOf(path));
  }

  /** How strongly the paths asked of a repository suggest that it is this one. Deep paths say more. */
  private score(mention: Mention): number {
    const asked = [...mention.paths].filter((path) => path !== '.');
    const here = asked.filter((path) => this.tree.has(path) || this.tree.hasFolder(path));
    if (here.length * 2 < asked.length) return 0;
    const depth = here.reduce((sum, path) => sum + path.split('/').length, 0);
    if (this.sharesName(mention)) return 1 + depth * 2;
    // A real neighbour of our remote is not ours merely because both have a folder named "deploy".
    const neighbour = this.remotes.some(({ host }) => host === mention.host);
    return neighbour && here.length < 2 && !PLACEHOLDER.test(mention.path) ? 0 : depth;
  }
}

function mentionsIn(objects: readonly Manifest[]): Mention[] {
  const byPath = new Map<string, Mention>();
  const bySourceName = new Map<string, Mention>();
  const mentionOf = (url: string): Mention => {
    const address = addressOf(url);
    const mention = byPath.get(address.path) ?? { ...address, paths: new Set<string>(), bootstrap: false };
    byPath.set(address.path, mention);
    return mention;
  };
  for (const { kind, name, body } of objects) {
    const isInstance = kind === 'FluxInstance' && stringAt(body, 'spec', 'sync', 'kind') === 'GitRepository';
    const spec = isInstance
      ? objectAt(body, 'spec', 'sync')
      : kind === 'GitRepository' && objectAt(body, 'spec');
    const url = stringAt(spec, 'url');
    if (url === undefined) continue;
    const mention = mentionOf(url);
    mention.bootstrap ||= isInstance || name === 'flux-system';
    bySourceName.set(name, mention);
  }
  for (const { url, source, path } of objects.flatMap(pathRequests)) {
    const mention = url === undefined ? bySourceName.get(source ?? '') : mentionOf(url);
    mention?.paths.add(resolveWithin('.', path) ?? '.');
  }
  return [...byPath.values()];
}
