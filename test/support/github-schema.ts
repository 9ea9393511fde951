import Ajv from 'ajv';
import { readGitHubOperations } from './github-operations.js';

const ajv = new Ajv({ allErrors: true });
const operations = readGitHubOperations().map((operation) => ({
  ...operation,
  pattern: new RegExp(`^${operation.path.replace(/\{[^}]+\}/g, '([^/]+)')}$`),
}));

/** Finds a request in GitHub's published API, and lists the ways in which it departs from it. */
export function describeRequest(method, path, query, body) {
  const operation = operations.find((each) => each.method === method && each.pattern.test(path));
  if (!operation) return { faults: [`${method} ${path} is not in GitHub's API`] };
  const names = operation.path.match(/(?<=\{)[^}]+/g) ?? [];
  const values = operation.pattern.exec(path).slice(1);
  const faults = [...query.keys()]
    .filter((name) => !operation.query.includes(name))
    .map((name) => `unknown query ${name}`);
  if (operation.body !== undefined && !ajv.validate(operation.body, body)) faults.push(ajv.errorsText());
  return {
    id: operation.id,
    parameters: Object.fromEntries(names.map((name, index) => [name, values[index]])),
    faults,
  };
}
