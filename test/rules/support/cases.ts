import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readDocuments } from '../../../src/yaml/read.js';

const fixtures = fileURLToPath(new URL('../../../fixtures', import.meta.url));

const documentsOf = (file) => readDocuments(readFileSync(file, 'utf8')).filter(Boolean);
const documentsIn = (folder) => readdirSync(folder).flatMap((file) => documentsOf(join(folder, file)));

const casesIn = (root) =>
  readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      name,
      base: documentsIn(join(root, name, 'base')),
      head: documentsIn(join(root, name, 'head')),
      observed: JSON.parse(readFileSync(join(root, name, 'observed.json'), 'utf8')),
    }));

/** Changes to workloads with claims that were applied on a real control plane, with what happened. */
export const cases = casesIn(join(fixtures, 'rollouts'));

/** The same, for ports, anti-affinity, devices, quotas and immutable fields. */
export const blockedCases = casesIn(join(fixtures, 'blocked'));

/** The nodes of that control plane. */
export const observedNodes = documentsOf(join(fixtures, 'nodes.yaml'));
