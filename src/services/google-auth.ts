import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { AuthClient, JWTInput } from 'google-auth-library';
import { messageOf, ReadFailure } from '../model/errors.js';
import type { Runtime } from '../model/runtime.js';
import { strings, text, type Attributes } from '../model/value.js';
import { httpFailure } from './http-failure.js';
import { readText } from './text.js';

export const GOOGLE_AUTH_SETTINGS = [
  'access_token',
  'credentials',
  'external_credentials',
  'impersonate_service_account',
  'impersonate_service_account_delegates',
  'iam_credentials_custom_endpoint',
  'scopes',
];

/** Who reads. Plain data, so that provider blocks with the same identity can share their reads. */
export interface GoogleIdentity {
  accessToken: string;
  /** The JSON of a key file. With neither it nor a token, Application Default Credentials apply. */
  key: string;
  scopes: string[];
  impersonate?: { targetPrincipal: string; delegates: string[]; endpoint?: string };
}

const CLOUD_PLATFORM = 'https://www.googleapis.com/auth/cloud-platform';

/** Resolves settings named as in the provider block, in the provider's order: either setting hides all the variables. */
export function googleIdentity(settings: Attributes, directory: string | undefined, runtime: Runtime): GoogleIdentity {
  const { env } = runtime;
  const configured = Boolean(settings.access_token || settings.credentials);
  const token = configured ? text(settings.access_token) : env.GOOGLE_OAUTH_ACCESS_TOKEN;
  const key = configured
    ? text(settings.credentials)
    : env.GOOGLE_CREDENTIALS ||
      env.GOOGLE_CLOUD_KEYFILE_JSON ||
      env.GCLOUD_KEYFILE_JSON ||
      env.GOOGLE_APPLICATION_CREDENTIALS;
  const contents = (pathOrContents = '') => {
    const file = resolve(
      directory ?? runtime.cwd,
      pathOrContents.replace(/^~(?=[/\\])/, () => homedir()),
    );
    return pathOrContents && existsSync(file) ? readText(file, 'The Google credentials file') : pathOrContents;
  };
  const targetPrincipal = text(settings.impersonate_service_account) || env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT;
  const endpoint = text(settings.iam_credentials_custom_endpoint) || env.GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT;
  const scopes = strings(settings.scopes);
  const identity: GoogleIdentity = {
    accessToken: contents(token).trim(),
    key: token ? '' : contents(key),
    scopes: scopes.length > 0 ? scopes : [CLOUD_PLATFORM],
  };
  if (token ? !identity.accessToken : key && !identity.key) {
    throw new ReadFailure('no-credentials', 'The Google credentials are empty.');
  }
  if (!targetPrincipal) return identity;
  const delegates = strings(settings.impersonate_service_account_delegates).map((account) =>
    account.includes('/') ? account : `projects/-/serviceAccounts/${account}`,
  );
  return { ...identity, impersonate: { targetPrincipal, delegates, endpoint: endpoint?.replace(/\/v1\/?$/, '') } };
}

/** Gives the headers that authorize a request. Call it inside `withRetry`, since it may ask for a token. */
export function googleAuthorizer(identity: GoogleIdentity): () => Promise<Record<string, string>> {
  // A plain token needs no library.
  if (identity.accessToken && !identity.impersonate)
    return async () => ({ authorization: `Bearer ${identity.accessToken}` });
  let client: Promise<AuthClient> | undefined;
  return async () => {
    const ready = await (client ??= authClient(identity));
    try {
      // A service account signs its own token only when given a URL; with scopes, the URL is not part of the token.
      return Object.fromEntries(await ready.getRequestHeaders(CLOUD_PLATFORM));
    } catch (error) {
      throw tokenFailure(error);
    }
  };
}

async function authClient(identity: GoogleIdentity): Promise<AuthClient> {
  const { GoogleAuth, Impersonated, OAuth2Client } = await import('google-auth-library');
  const { accessToken, key, scopes, impersonate } = identity;
  // Without a project id the library would run gcloud and ask the metadata server for one.
  const auth = new GoogleAuth({ scopes: impersonate ? [CLOUD_PLATFORM] : scopes, projectId: '-' });
  auth.useJWTAccessWithScope = true;
  let sourceClient: AuthClient;
  try {
    if (accessToken) sourceClient = new OAuth2Client({ credentials: { access_token: accessToken } });
    else sourceClient = key ? auth.fromJSON(JSON.parse(key) as JWTInput) : await auth.getClient();
  } catch {
    // The library's and the parser's messages can quote the key.
    throw new ReadFailure(
      'no-credentials',
      key
        ? 'The Google credentials are neither a key file nor its JSON. Check credentials in the provider block, GOOGLE_CREDENTIALS and GOOGLE_APPLICATION_CREDENTIALS.'
        : 'No Google credentials were found. Set GOOGLE_CREDENTIALS or GOOGLE_OAUTH_ACCESS_TOKEN, or run gcloud auth application-default login.',
    );
  }
  return impersonate ? new Impersonated({ ...impersonate, sourceClient, targetScopes: scopes }) : sourceClient;
}

function tokenFailure(error: unknown): ReadFailure {
  const { status, config } = error as { status?: number; config?: unknown };
  const message = `Google gave no access token: ${messageOf(error).split('\n', 1)[0]}`;
  // OAuth answers 400 to an expired or revoked grant.
  if (status) return httpFailure(status === 400 ? 401 : status, message);
  return config ? new ReadFailure('unreachable', message, {}) : new ReadFailure('no-credentials', message);
}
