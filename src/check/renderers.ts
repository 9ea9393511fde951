import { homedir } from 'node:os';
import { join } from 'node:path';
import { createRenderers } from '../render/renderers.js';
import type { Renderers } from '../render/rendering.js';
import type { CheckRequest } from './request.js';

export async function renderersFor({
  options,
  repositoryUrls,
  repository,
}: CheckRequest): Promise<Renderers> {
  const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return createRenderers({
    offline: options.offline ?? false,
    cacheDirectory: process.env.RWO_GUARD_CACHE || join(cacheHome, 'rwo-guard'),
    repositoryUrls: repositoryUrls ?? (await repository?.remoteUrls()) ?? [],
  });
}
