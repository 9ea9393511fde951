import { download, DownloadError, type Answer, type DownloadOptions } from '../../system/download.js';
import { stringAt, type Json } from '../../yaml/value.js';
import { basicHeader, IDENTITY_TOKEN, registryLogin, type Login } from './credentials.js';
import { bodyOf } from './fetching.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
export const REGISTRY_LOGIN = 'helm registry login';

/** Reads one repository of an OCI registry, and logs in when it is challenged. */
export class RegistryClient {
  private base: URL;
  private credential: DownloadOptions['credential'];

  constructor(
    private readonly host: string,
    private readonly name: string,
  ) {
    this.base = new URL(`https://${host === 'docker.io' ? 'registry-1.docker.io' : host}/v2/${name}/`);
    // As in Docker, a registry on this machine may speak plain HTTP.
    if (LOOPBACK.test(this.base.hostname)) this.base.protocol = 'http:';
  }

  async get(path: string, accept?: string): Promise<Answer> {
    const send = (): Promise<Answer> =>
      download(new URL(path, this.base), { accept, credential: this.credential });
    let answer = await send();
    if (answer.status === 400 && this.base.protocol === 'http:' && answer.body.includes('HTTPS')) {
      this.base = new URL(this.base.href.replace(/^http/, 'https'));
      answer = await send();
    }
    // A challenge from wherever a redirect led is not the registry's.
    if (answer.status !== 401 || answer.url.origin !== this.base.origin) return answer;
    const header = await this.meet(answer.header('www-authenticate') ?? '');
    if (header === undefined) return answer;
    this.credential = { origin: this.base.origin, header };
    return send();
  }

  private async meet(challenge: string): Promise<string | undefined> {
    const login = await registryLogin(this.host);
    if (!/^bearer\s/i.test(challenge)) return login && basicHeader(login);
    const fields = new Map([...challenge.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]));
    const address = fields.get('realm') ?? '';
    if (!URL.canParse(address)) throw new DownloadError(`${this.host} names no valid token service`, true);
    const realm = new URL(address);
    // The registry that the login is for may name a token service of its own, but not one in the clear.
    const trusted = realm.origin === this.base.origin || realm.protocol === 'https:';
    const query = { service: fields.get('service') ?? this.host, scope: `repository:${this.name}:pull` };
    const grant = jsonOf(await requestToken(realm, query, trusted ? login : undefined));
    return `Bearer ${stringAt(grant, 'token') ?? stringAt(grant, 'access_token') ?? ''}`;
  }
}

function requestToken(realm: URL, query: Record<string, string>, login: Login | undefined): Promise<Answer> {
  if (login?.username === IDENTITY_TOKEN) {
    const grant = { grant_type: 'refresh_token', refresh_token: login.password, client_id: 'rwo-guard' };
    return download(realm, { form: new URLSearchParams({ ...query, ...grant }) });
  }
  for (const [key, value] of Object.entries(query)) realm.searchParams.set(key, value);
  return download(realm, { credential: login && { origin: realm.origin, header: basicHeader(login) } });
}

export function jsonOf(answer: Answer): Json {
  const text = bodyOf(answer, REGISTRY_LOGIN).toString();
  try {
    return JSON.parse(text) as Json;
  } catch {
    throw new DownloadError(`${answer.url.host} does not answer as an OCI registry`, true);
  }
}
