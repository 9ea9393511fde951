// GitHub's published API as JSON Schema, read from the types that Octokit generates from its OpenAPI description.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createHash } from 'node:crypto';
import { projectRoot } from './bundle.js';

const require = createRequire(import.meta.url);
const { version } = require('@octokit/openapi-types/package.json');
const ownHash = createHash('sha1')
  .update(readFileSync(fileURLToPath(import.meta.url)))
  .digest('hex');
const file = join(projectRoot, `.cache/github-operations-${version}-${ownHash.slice(0, 12)}.json`);

/** Each operation's `id`, `method` and `path`, the names in its `query`, and the schema of its `body`. */
export function readGitHubOperations() {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Parsing the types takes seconds, so it is done once, before the tests. */
export function saveGitHubOperations() {
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(parseOperations()));
  renameSync(`${file}.${process.pid}`, file);
}

function parseOperations() {
  const ts = require('typescript');
  const text = readFileSync(require.resolve('@octokit/openapi-types/types.d.ts'), 'utf8');
  const { statements } = ts.createSourceFile('types.d.ts', text, ts.ScriptTarget.Latest);
  const fieldsOf = (node) => (node?.members ?? []).filter(({ name }) => name);
  const typesIn = (node) => Object.fromEntries(fieldsOf(node).map(({ name, type }) => [name.text, type]));
  const declared = (name) => typesIn(statements.find((statement) => statement.name?.text === name));

  function schemaOf(node) {
    switch (ts.SyntaxKind[node.kind]) {
      case 'StringKeyword':
        return { type: 'string' };
      case 'NumberKeyword':
        return { type: 'number' };
      case 'BooleanKeyword':
        return { type: 'boolean' };
      case 'LiteralType':
        return { const: JSON.parse(text.slice(node.pos, node.end)) };
      case 'ParenthesizedType':
        return schemaOf(node.type);
      case 'ArrayType':
        return { type: 'array', items: schemaOf(node.elementType) };
      case 'UnionType':
        return { anyOf: node.types.map(schemaOf) };
      case 'TypeLiteral':
        return {
          type: 'object',
          properties: Object.fromEntries(fieldsOf(node).map(({ name, type }) => [name.text, schemaOf(type)])),
          required: fieldsOf(node).flatMap(({ name, questionToken }) => (questionToken ? [] : name.text)),
          // GitHub ignores a field that it does not know, which would hide a misspelt one.
          additionalProperties: false,
        };
      default:
        // No value passes, so a request that needs another kind of type fails until it is added here.
        return false;
    }
  }

  const operations = declared('operations');
  return Object.entries(declared('paths')).flatMap(([path, methods]) =>
    Object.entries(typesIn(methods)).map(([method, reference]) => {
      const id = reference.indexType.literal.text;
      const { parameters, requestBody } = typesIn(operations[id]);
      const body = typesIn(typesIn(requestBody).content)['application/json'];
      const query = Object.keys(typesIn(typesIn(parameters).query));
      return { id, method: method.toUpperCase(), path, query, body: body && schemaOf(body) };
    }),
  );
}
