import { afterAll } from '@jest/globals';
import { execa } from 'execa';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { projectRoot } from './bundle.js';
import { scratchFolder } from './repository.js';

export const LOGIN = { username: 'robot', password: 'open-sesame' };
export const BASIC = `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`;
const HTPASSWD = 'robot:$2a$10$dRuJ/5a8y38eZXWVF44ff.IIMRoSUhS6C3BoodUb.Pv85sJk9/B2K';

const stops = [];
afterAll(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** The files of a chart with one Deployment on a ReadWriteOnce claim. Its image's tag is its version. */
export function wikiChart(version = '1.0.0', overrides = {}) {
  const folder = join(projectRoot, 'fixtures/gitops/chart');
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.yaml'));
  return {
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')])),
    'Chart.yaml': `apiVersion: v2\nname: wiki\nversion: ${version}\nappVersion: "${version}"\n`,
    ...overrides,
  };
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** A gzipped tar file with exactly these paths. A value is the content, or `{ link }`. */
export function archiveOf(files) {
  const blocks = Object.entries(files).flatMap(([path, value]) => {
    const content = Buffer.from(typeof value.link === 'string' ? '' : value);
    const link = typeof value.link === 'string' && { type: 'SymbolicLink', linkpath: value.link };
    const header = new Header({ path, size: content.length, mode: 0o644, type: 'File', ...link });
    header.encode();
    return [header.block, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** An HTTP server on loopback that keeps a log. `server.answer` can be replaced at any time. */
export async function loopbackServer(answer) {
  const handle = { answer, requests: [], paths: () => handle.requests.map(({ path }) => path) };
  const server = createServer((request, response) => {
    handle.requests.push({ path: request.url, authorization: request.headers.authorization });
    handle.answer(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  stops.push(stop);
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(handle, { server, host, url: `http://${host}`, stop });
}

export function serving(files) {
  return (request, response) => {
    const content = files[request.url.split('?')[0]];
    response.writeHead(content === undefined ? 404 : 200).end(content);
  };
}

export function requiringLogin(answer) {
  return (request, response) =>
    request.headers.authorization === BASIC ? answer(request, response) : response.writeHead(401).end();
}

/** The index and archives of a chart repository. `charts` maps each version of the wiki chart to its files. */
export function repositoryFiles(charts, base = '') {
  const entries = Object.keys(charts).map((version) => ({
    name: 'wiki',
    version,
    urls: [`${base}wiki-${version}.tgz`],
  }));
  const archives = Object.entries(charts).map(([version, files]) => [
    `/wiki-${version}.tgz`,
    archiveOf(under('wiki', files)),
  ]);
  return {
    '/index.yaml': JSON.stringify({ apiVersion: 'v1', entries: { wiki: entries } }),
    ...Object.fromEntries(archives),
  };
}

export function wikiVersions(...versions) {
  return Object.fromEntries(versions.map((version) => [version, wikiChart(version)]));
}

export function chartRepository(...versions) {
  return loopbackServer(serving(repositoryFiles(wikiVersions(...versions))));
}

/** Runs Helm with a home of the test's own. */
export function helm(home, args, options = {}) {
  return execa('helm', args, {
    env: { PATH: process.env.PATH, HOME: home.root },
    extendEnv: false,
    ...options,
  });
}

/** Starts docker-registry, and pushes these versions of the wiki chart to `charts/wiki` with Helm. */
export async function ociRegistry(versions, { isPrivate = false } = {}) {
  const home = scratchFolder({ htpasswd: HTPASSWD });
  const placeholder = await loopbackServer();
  await placeholder.stop();
  const { host } = placeholder;
  const auth = isPrivate ? { htpasswd: { realm: 'test', path: home.path('htpasswd') } } : undefined;
  const storage = { filesystem: { rootdirectory: home.path('storage') } };
  home.write({ 'config.yml': JSON.stringify({ version: '0.1', storage, http: { addr: host }, auth }) });
  const child = execa('docker-registry', ['serve', home.path('config.yml')], {
    reject: false,
    stdout: 'ignore',
  });
  stops.push(() => (child.kill(), child));
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => /listening on/.test(text) && resolve());
    child.then(({ stderr }) => reject(new Error(`docker-registry stopped: ${stderr}`)));
  });
  const logIn = (folder) =>
    helm(folder, ['registry', 'login', host, '--plain-http', '-u', LOGIN.username, '--password-stdin'], {
      input: LOGIN.password,
    });
  if (isPrivate) await logIn(home);
  for (const version of versions) {
    home.write({ 'wiki.tgz': archiveOf(under('wiki', wikiChart(version))) });
    await helm(home, ['push', home.path('wiki.tgz'), `oci://${host}/charts`, '--plain-http']);
  }
  return { host, url: `oci://${host}/charts`, logIn };
}
