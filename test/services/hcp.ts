import { loopback, sendJson } from './loopback.js';

/**
 * The part of HCP Terraform's API that reads state, for the organization `acme` and the token `token`. `workspaces` maps
 * names to `{state, tags}`. States are served from a second server, as HCP Terraform serves them from another host.
 */
export async function startHcp(workspaces) {
  const archivist = await loopback(({ url }, response) => sendJson(response, 200, workspaces[url.slice(1)].state));
  const describe = (name) => ({
    id: `ws-${name}`,
    type: 'workspaces',
    attributes: {
      name,
      'terraform-version': 'latest',
      'execution-mode': 'local',
      'tag-names': workspaces[name].tags ?? [],
    },
  });

  function list(query) {
    const wanted = query.get('search[tags]')?.split(',') ?? [];
    const names = Object.keys(workspaces).filter(
      (name) =>
        name.includes(query.get('search[name]') ?? '') && wanted.every((tag) => workspaces[name].tags?.includes(tag)),
    );
    const page = Number(query.get('page[number]') ?? 1);
    const pagination = {
      'current-page': page,
      'total-pages': names.length,
      'next-page': page < names.length ? page + 1 : null,
    };
    return { data: names.slice(page - 1, page).map(describe), meta: { pagination } };
  }

  function answer(path, query) {
    if (path === 'organizations/acme/entitlement-set') {
      return { data: { id: 'acme', type: 'entitlement-sets', attributes: { 'state-storage': true } } };
    }
    if (path === 'organizations/acme/workspaces') return list(query);
    const [, named] = /^organizations\/acme\/workspaces\/(.+)$/.exec(path) ?? [];
    if (workspaces[named]) return { data: describe(named) };
    const [, name] = /^workspaces\/ws-(.+)\/current-state-version$/.exec(path) ?? [];
    const attributes = { 'hosted-state-download-url': `${server.url}/api/state-versions/${name}/hosted_state` };
    return workspaces[name]?.state && { data: { id: `sv-${name}`, type: 'state-versions', attributes } };
  }

  const server = await loopback((request, response) => {
    const { pathname, searchParams } = new URL(request.url, server.url);
    if (pathname === '/.well-known/terraform.json') return sendJson(response, 200, { 'tfe.v2': '/api/v2/' });
    if (pathname === '/api/v2/ping') return response.writeHead(204, { 'tfp-api-version': '2.6' }).end();
    if (request.headers.authorization !== 'Bearer token') return sendJson(response, 401, {});
    const [, hosted] = /^\/api\/state-versions\/(.+)\/hosted_state$/.exec(pathname) ?? [];
    if (hosted) return response.writeHead(302, { location: `${archivist.url}/${hosted}` }).end();
    const body = request.method === 'GET' && answer(pathname.replace('/api/v2/', ''), searchParams);
    sendJson(response, body ? 200 : 404, body || {}, { 'content-type': 'application/vnd.api+json' });
  });
  const closeServer = server.close;
  return Object.assign(server, {
    archivist,
    hostname: `127.0.0.1:${server.port}`,
    /** A CLI configuration that takes `host` to this server. */
    hostBlock: (host) =>
      `host "${host}" {\n  services = {\n    "tfe.v2" = "${server.url}/api/v2/"\n    "tfe.v2.1" = "${server.url}/api/v2/"\n  }\n}\n`,
    close: () => Promise.all([closeServer(), archivist.close()]),
  });
}
