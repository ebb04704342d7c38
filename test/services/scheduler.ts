import { loopback, sendJson } from './loopback.js';

/** Part of every bearer token that the server injects, so that a test can look for a leak. */
export const INJECTED_TOKEN = 'injected-bearer-marker';

const ACCESS_TOKEN = 'scheduler-access-marker';
const APP_ENGINE_AGENT = 'AppEngine-Google; (+http://code.google.com/appengine)';
const RETRY_DEFAULTS = {
  maxRetryDuration: '0s',
  minBackoffDuration: '5s',
  maxBackoffDuration: '3600s',
  maxDoublings: 5,
};
const ENUMS = {
  state: ['STATE_UNSPECIFIED', 'ENABLED', 'PAUSED', 'DISABLED', 'UPDATE_FAILED'],
  httpMethod: ['HTTP_METHOD_UNSPECIFIED', 'POST', 'GET', 'HEAD', 'PUT', 'DELETE', 'PATCH', 'OPTIONS'],
};
const ROUTE = /^\/v1\/(projects\/[^/]+\/locations\/[^/]+)\/jobs(?:\/([^/:]+))?(?::(pause|resume))?$/;

/**
 * Cloud Scheduler's v1 REST API, with the defaults and headers that its reference describes. `jobs` holds the jobs by
 * full name, `pageSize` limits a page, and `tokens` are the accepted credentials. `create`, `update`, `pause` and `remove`
 * change a job through the API.
 */
export async function startScheduler() {
  const service = await loopback((request, response) => {
    const url = new URL(request.url, service.url);
    const [status, body] = answer(service, request, url);
    const numeric = url.searchParams.get('$alt')?.includes('enum-encoding=int');
    sendJson(response, status, numeric ? withNumericEnums(body) : body);
  });
  async function call(method, path, body) {
    const headers = { authorization: `Bearer ${ACCESS_TOKEN}` };
    const reply = await fetch(`${service.url}/v1/${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    });
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status}`);
    return reply.json();
  }
  return Object.assign(service, {
    jobs: new Map(),
    pageSize: 500,
    tokens: [ACCESS_TOKEN],
    env: { GOOGLE_CLOUD_SCHEDULER_CUSTOM_ENDPOINT: `${service.url}/v1/`, GOOGLE_OAUTH_ACCESS_TOKEN: ACCESS_TOKEN },
    create: (job) => call('POST', job.name.replace(/\/[^/]+$/, ''), job),
    async update(name, change) {
      const job = await call('GET', name);
      change(job);
      return call('PATCH', name, job);
    },
    pause: (name) => call('POST', `${name}:pause`, {}),
    remove: (name) => call('DELETE', name),
  });
}

export function googleError(code, status, message, details) {
  return { error: { code, message, status, details } };
}

function answer({ jobs, pageSize, tokens }, request, url) {
  if (!tokens.some((token) => request.headers.authorization === `Bearer ${token}`)) {
    return [401, googleError(401, 'UNAUTHENTICATED', 'Request had invalid authentication credentials.')];
  }
  const [, parent, id, verb] = ROUTE.exec(url.pathname) ?? [];
  if (!parent) return [404, googleError(404, 'NOT_FOUND', 'The requested URL was not found.')];
  const store = (job) => [200, jobs.set(job.name, job).get(job.name)];
  if (!id && request.method === 'POST') return store(asStored(JSON.parse(request.body), 'ENABLED'));
  if (!id) {
    const all = [...jobs.values()].filter((job) => job.name.startsWith(`${parent}/`));
    const start = Number(url.searchParams.get('pageToken'));
    const end = start + pageSize;
    return [
      200,
      { ...(all.length && { jobs: all.slice(start, end) }), ...(end < all.length && { nextPageToken: `${end}` }) },
    ];
  }
  const job = jobs.get(`${parent}/jobs/${id}`);
  if (!job) return [404, googleError(404, 'NOT_FOUND', 'Job not found.')];
  if (verb) return store({ ...job, state: verb === 'pause' ? 'PAUSED' : 'ENABLED' });
  if (request.method === 'PATCH') return store(asStored({ ...JSON.parse(request.body), name: job.name }, job.state));
  if (request.method !== 'DELETE') return [200, job];
  jobs.delete(job.name);
  return [200, {}];
}

function asStored({ httpTarget, appEngineHttpTarget, retryConfig, attemptDeadline, ...job }, state) {
  return {
    timeZone: 'Etc/UTC',
    ...job,
    state,
    userUpdateTime: '2026-01-01T00:00:00Z',
    ...(retryConfig && { retryConfig: { ...RETRY_DEFAULTS, ...retryConfig } }),
    ...(!job.pubsubTarget && { attemptDeadline: attemptDeadline ?? '180s' }),
    ...(httpTarget && { httpTarget: storedHttpTarget(httpTarget) }),
    ...(appEngineHttpTarget && { appEngineHttpTarget: storedAppEngineTarget(appEngineHttpTarget, job.name) }),
  };
}

function storedHttpTarget({ oidcToken, oauthToken, ...target }) {
  const uri = new URL(target.uri).href;
  return {
    httpMethod: 'POST',
    ...target,
    uri,
    headers: {
      'User-Agent': 'Google-Cloud-Scheduler',
      ...(target.body && { 'Content-Type': 'application/octet-stream' }),
      ...target.headers,
      ...((oidcToken || oauthToken) && { Authorization: `Bearer ${INJECTED_TOKEN}` }),
    },
    ...(oidcToken && { oidcToken: { audience: uri, ...oidcToken } }),
    ...(oauthToken && { oauthToken: { scope: 'https://www.googleapis.com/auth/cloud-platform', ...oauthToken } }),
  };
}

function storedAppEngineTarget(target, name) {
  const { service, version, instance } = target.appEngineRouting ?? {};
  const host = [instance, version, service, name.split('/')[1], 'appspot.com'].filter(Boolean).join('.');
  const agent = target.headers?.['User-Agent']?.replace(APP_ENGINE_AGENT, '').trim();
  return {
    httpMethod: 'POST',
    ...target,
    appEngineRouting: { service, version, instance, host },
    headers: {
      ...(target.body && { 'Content-Type': 'application/octet-stream' }),
      ...target.headers,
      'User-Agent': agent ? `${agent} ${APP_ENGINE_AGENT}` : APP_ENGINE_AGENT,
    },
  };
}

function withNumericEnums(body) {
  return JSON.parse(JSON.stringify(body), (key, value) =>
    Object.hasOwn(ENUMS, key) && ENUMS[key].includes(value) ? ENUMS[key].indexOf(value) : value,
  );
}
