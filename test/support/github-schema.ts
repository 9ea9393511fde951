import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The package's index loads every edition, which is hundreds of megabytes.
const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const description = JSON.parse(readFileSync(file, 'utf8'));
const ajv = addFormats(new Ajv({ strict: false, allErrors: true }));

const operations = Object.entries(description.paths).flatMap(([template, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    method: method.toUpperCase(),
    pattern: new RegExp(`^${template.replace(/\{[^}]+\}/g, '([^/]+)')}$`),
    names: template.match(/(?<=\{)[^}]+/g) ?? [],
    operation,
  })),
);

/** Finds a request in GitHub's OpenAPI description, and lists the ways in which it departs from it. */
export function describeRequest(method, path, query, body) {
  const found = operations.find((candidate) => candidate.method === method && candidate.pattern.test(path));
  if (!found) return { faults: [`${method} ${path} is not in GitHub's API`] };
  const { operation, pattern, names } = found;
  const values = pattern.exec(path).slice(1);
  const allowed = (operation.parameters ?? []).map(
    (parameter) => (description.components.parameters[parameter.$ref?.split('/').pop()] ?? parameter).name,
  );
  const faults = [...query.keys()]
    .filter((name) => !allowed.includes(name))
    .map((name) => `unknown query ${name}`);
  const schema = operation.requestBody?.content['application/json'].schema;
  if (schema && !ajv.validate(closed(schema), body)) faults.push(ajv.errorsText());
  return {
    id: operation.operationId,
    parameters: Object.fromEntries(names.map((name, index) => [name, values[index]])),
    faults,
  };
}

/** GitHub ignores a field that it does not know, which would hide a misspelt one. */
function closed(schema) {
  if (schema.items) schema.items = closed(schema.items);
  if (schema.properties) {
    schema.additionalProperties = false;
    Object.values(schema.properties).forEach(closed);
  }
  return schema;
}
