import type { Environment } from '../system/index.js';

/** Variables that add to git's configuration. Unlike files and arguments, they stay out of others' sight. */
export function gitSettings(settings: readonly (readonly [key: string, value: string])[]): Environment {
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key] as const,
    [`GIT_CONFIG_VALUE_${inherited + index}`, value] as const,
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}

/** Sends the token to one server, and to no other that a remote may name. */
export function credentials(serverUrl: string, token: string): Environment {
  const { origin, hostname } = new URL(serverUrl);
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  return gitSettings([
    // An empty value drops a header that the checkout persisted: GitHub refuses a request with two.
    [`http.${origin}/.extraheader`, ''],
    [`http.${origin}/.extraheader`, `Authorization: Basic ${basic}`],
    // After a redirect, git would send the header to the new host.
    [`http.${origin}/.followRedirects`, 'false'],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
  ]);
}
