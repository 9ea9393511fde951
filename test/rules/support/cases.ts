import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readDocuments } from '../../../src/yaml/read.js';

const root = fileURLToPath(new URL('../../../fixtures/rollouts', import.meta.url));

const documentsIn = (folder) =>
  readdirSync(folder)
    .flatMap((file) => readDocuments(readFileSync(join(folder, file), 'utf8')))
    .filter(Boolean);

/** Changes that were applied on a real control plane, with what happened. */
export const cases = readdirSync(root, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    base: documentsIn(join(root, name, 'base')),
    head: documentsIn(join(root, name, 'head')),
    observed: JSON.parse(readFileSync(join(root, name, 'observed.json'), 'utf8')),
  }));
