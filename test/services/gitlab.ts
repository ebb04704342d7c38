import { loopback, sendJson } from './loopback.js';

/** Part of every runner's token, so that a test can look for a leak. */
export const RUNNER_TOKEN = 'glrt-runner-marker';

const ACCESS_TOKEN = 'glpat-access-marker';
const DEFAULTS = {
  description: null,
  paused: false,
  locked: false,
  run_untagged: true,
  tag_list: [],
  access_level: 'not_protected',
  maximum_timeout: null,
  maintenance_note: null,
};
const VALUES = {
  runner_type: ['instance_type', 'group_type', 'project_type'],
  access_level: ['not_protected', 'ref_protected'],
};

/**
 * The runners API of GitLab. `runners` holds them by id, `pageSize` limits a page, and `tokens` are the accepted
 * credentials. `hidden` is laid over each runner's details, as for a token with fewer rights. `create`,
 * `update` and `remove` change a runner through the API.
 */
export async function startGitlab() {
  const service = await loopback((request, response) => sendJson(response, ...answer(service, request)));
  async function call(method, path, body) {
    const headers = { authorization: `Bearer ${ACCESS_TOKEN}` };
    const reply = await fetch(`${service.url}/api/v4/${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    });
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status}`);
    return reply.status === 204 ? undefined : reply.json();
  }
  return Object.assign(service, {
    runners: new Map(),
    lastId: 0,
    hidden: {},
    pageSize: 100,
    tokens: [ACCESS_TOKEN],
    env: { GITLAB_BASE_URL: `${service.url}/api/v4/`, GITLAB_TOKEN: ACCESS_TOKEN },
    create: (fields) => call('POST', 'user/runners', fields),
    update: (id, fields) => call('PUT', `runners/${id}`, fields),
    remove: (id) => call('DELETE', `runners/${id}`),
  });
}

function answer(service, request) {
  const url = new URL(request.url, service.url);
  const token = request.headers['private-token'] ?? request.headers.authorization?.replace('Bearer ', '');
  if (!url.pathname.startsWith('/api/v4/')) return [404, { error: '404 Not Found' }];
  if (!service.tokens.includes(token)) return [401, { message: '401 Unauthorized' }];
  const path = url.pathname.slice('/api/v4/'.length);
  const fields = request.body.length ? JSON.parse(request.body) : {};
  const invalid = Object.keys(VALUES).find((name) => name in fields && !VALUES[name].includes(fields[name]));
  if (invalid) return [400, { error: `${invalid} does not have a valid value` }];
  if (path === 'user') return [200, { id: 1, username: 'root', is_admin: true }];
  if (path === 'user/runners') {
    const id = ++service.lastId;
    service.runners.set(id, { ...DEFAULTS, ...fields, id });
    return [201, { id, token: `${RUNNER_TOKEN}-${id}`, token_expires_at: null }];
  }
  const [listing, scope, scopeId] = /^(?:runners\/all|(group|project)s\/(\d+)\/runners)$/.exec(path) ?? [];
  if (listing) return list(service, url, scope, Number(scopeId));
  const [, id] = /^runners\/(\d+)$/.exec(path) ?? [];
  if (!id) return [404, { error: '404 Not Found' }];
  const runner = service.runners.get(Number(id));
  if (!runner) return [404, { message: '404 Runner Not Found' }];
  if (request.method !== 'DELETE') return [200, { ...details(Object.assign(runner, fields)), ...service.hidden }];
  service.runners.delete(runner.id);
  return [204];
}

/** A group or project also lists the instance's runners, unless `type` says otherwise. */
function list({ runners, pageSize }, url, scope, scopeId) {
  const type = url.searchParams.get('type');
  const all = [...runners.values()]
    .filter((runner) => !scope || runner[`${scope}_id`] === scopeId || runner.runner_type === 'instance_type')
    .filter((runner) => !type || runner.runner_type === type);
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 20), pageSize);
  const page = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', page + 1);
  const next = page * size < all.length ? { link: `<${url}>; rel="next"`, 'x-next-page': page + 1 } : {};
  return [200, all.slice((page - 1) * size, page * size).map(summary), next];
}

function summary({ id, description, paused, runner_type }) {
  const is_shared = runner_type === 'instance_type';
  return { id, description, active: !paused, paused, is_shared, runner_type, online: false, status: 'never_contacted' };
}

function details({ group_id, project_id, ...runner }) {
  return {
    ...runner,
    ...summary(runner),
    tag_list: runner.tag_list.toReversed(),
    groups: group_id ? [{ id: group_id }] : [],
    projects: project_id ? [{ id: project_id }] : [],
  };
}
