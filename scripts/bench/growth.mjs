// Repositories with one target that grows. Each function takes a size, and gives the branches `main` and `bump`.
import { manifests, under } from './repository.mjs';

const names = (size) => Array.from({ length: size }, (_, index) => `web-${index}`);

function app(name, tag) {
  const files = manifests(name, `shop:${tag}`, '');
  return `${files['claim.yaml']}---\n${files['deployment.yaml']}`;
}

const oneFile = (documents) => [['apps/all.yaml', documents.join('---\n')]];

export function hazardsInOneFile(size) {
  const files = (tag) => oneFile(names(size).map((name) => app(name, tag)));
  return { main: files('1.0'), bump: files('1.1') };
}

export function hazardsInOneKustomization(size) {
  const resources = names(size).map((name) => `  - ${name}.yaml\n`);
  const kustomization = (tag) =>
    under('apps', {
      'kustomization.yaml': `resources:\n${resources.join('')}images:\n  - name: shop\n    newTag: "${tag}"\n`,
    });
  return {
    main: [...names(size).map((name) => [`apps/${name}.yaml`, app(name, '1.0')]), ...kustomization('1.0')],
    bump: kustomization('1.1'),
  };
}

export function existingHazards(size) {
  const files = (tag) => oneFile(names(size).map((name, index) => app(name, index === 0 ? tag : '1.0')));
  return { main: files('1.0'), bump: files('1.1') };
}

export function workloadsOnOneClaim(size) {
  const claim = manifests('shared', '', '')['claim.yaml'];
  const deployment = (name, tag) =>
    manifests(name, `shop:${tag}`, '')['deployment.yaml'].replace(`${name}-data`, 'shared-data');
  const files = (tag) => oneFile([claim, ...names(size).map((name) => deployment(name, tag))]);
  return { main: files('1.0'), bump: files('1.1') };
}
