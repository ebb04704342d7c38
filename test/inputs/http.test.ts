import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { loopback, sendJson } from '../services/loopback.js';
import { initialized, load, stateNamed } from './load.js';

const basic = (credentials) => `Basic ${btoa(credentials)}`;
const other = await loopback((_request, response) => sendJson(response, 200, stateNamed('elsewhere')));
const server = await loopback(({ url }, response) => {
  const redirects = { '/away': `${other.url}/signed?signature=MARKER`, '/near': '/state', '/loop': '/loop' };
  if (redirects[url]) response.writeHead(302, { location: redirects[url] }).end();
  else if (/^\/\d{3}/.test(url)) response.writeHead(Number(url.slice(1, 4))).end();
  else sendJson(response, 200, stateNamed('remote'));
});
const sent = (service) => service.requests.map(({ headers }) => headers.authorization ?? headers['private-token']);
const env = { TF_HTTP_USERNAME: 'user', TF_HTTP_PASSWORD: 'MARKER' };

beforeEach(() => {
  for (const service of [server, other]) Object.assign(service, { requests: [], fault: undefined });
});
afterAll(() => Promise.all([server.close(), other.close()]));

describe('an http backend', () => {
  const address = `${server.url}/state`;

  test('is read with one GET and no lock', async () => {
    const config = { address, lock_address: `${server.url}/lock`, username: 'recorded', password: 'p' };
    expect((await load(initialized('http', config), { env })).found).toEqual(['. remote']);
    expect(server.requests).toMatchObject([
      { method: 'GET', url: '/state', headers: { authorization: basic('recorded:p') } },
    ]);
  });

  test('takes its settings from TF_HTTP_*', async () => {
    const { found } = await load(initialized('http', { address: null }), { env: { ...env, TF_HTTP_ADDRESS: address } });
    expect([found, sent(server)]).toEqual([['. remote'], [basic('user:MARKER')]]);
  });

  test('is read once, with its configuration, when its URL is given too', async () => {
    expect((await load(initialized('http', { address }), { inputs: [address, '.'] })).found).toEqual(['. remote']);
  });

  test('has no other workspace', async () => {
    const { messages } = await load(initialized('http', { address }), { workspace: 'prod' });
    expect(messages).toEqual([expect.stringContaining('only the workspace "default"')]);
  });
});

describe('credentials', () => {
  test('in a URL are sent, and never shown', async () => {
    const at = (path) => `http://user:MARKER%40@127.0.0.1:${server.port}${path}?token=MARKER`;
    const inputs = [
      at('/state'),
      at('/403'),
      'http://user:MARKER@/',
      'postgres://user:MARKER@127.0.0.1/db',
      's3://key:MARKER@bucket/a',
    ];
    const { found, errors } = await load({}, { inputs });
    expect(found).toEqual([`${server.url}/state remote`]);
    expect(sent(server)).toEqual([basic('user:MARKER@'), basic('user:MARKER@')]);
    expect(errors).toHaveLength(4);
    expect(JSON.stringify(errors)).not.toContain('MARKER');
  });

  test('follow a redirect only on their own host', async () => {
    const { found } = await load({}, { inputs: [`${server.url}/away`, `${server.url}/near`], env });
    expect(found).toEqual([`${server.url}/away elsewhere`, `${server.url}/near remote`]);
    expect(sent(server)).toEqual(Array(3).fill(basic('user:MARKER')));
    expect(sent(other)).toEqual([undefined]);
  });

  test('that are set for TF_HTTP_ADDRESS go to no other host', async () => {
    await load(
      {},
      { inputs: [`${server.url}/a`, `${other.url}/a`], env: { ...env, TF_HTTP_ADDRESS: `${server.url}/b` } },
    );
    expect([sent(server), sent(other)]).toEqual([[basic('user:MARKER')], [undefined]]);
  });

  test.each([
    [{ GITLAB_TOKEN: 'token', GITLAB_BASE_URL: `${server.url}/api/v4/` }, 'token'],
    [{ CI_JOB_TOKEN: 'job', CI_SERVER_URL: server.url }, basic('gitlab-ci-token:job')],
    [{ GITLAB_TOKEN: 'token', CI_JOB_TOKEN: 'job' }, undefined],
  ])("of GitLab go only to their GitLab's state: %#", async (variables, expected) => {
    const inputs = [server, other].map(({ url }) => `${url}/api/v4/projects/7/terraform/state/prod`);
    await load({}, { inputs, env: variables });
    expect([sent(server), sent(other)]).toEqual([[expected], [undefined]]);
  });
});

test.each([
  ['/204', /found no state/],
  ['/404', /found no state/],
  ['/401', /HTTP 401.*TF_HTTP_USERNAME/],
  ['/loop', /redirects in a loop/],
])('%s is an error', async (path, message) => {
  const { found, messages } = await load(initialized('http', { address: server.url + path }));
  expect([found, messages]).toEqual([[], [expect.stringMatching(message)]]);
});

test('throttling, a server error and a reply that is cut short are retried', async () => {
  const faults = [
    (response) => response.writeHead(429, { 'retry-after': '0' }).end(),
    (response) => response.writeHead(503).end(),
    (response) => response.writeHead(200, { 'content-length': 999 }).write('{', () => response.destroy()),
  ];
  server.fault = (_request, response) => faults.length > 0 && (faults.shift()(response), true);
  expect((await load({}, { inputs: [`${server.url}/state`] })).found).toEqual([`${server.url}/state remote`]);
  expect(server.requests).toHaveLength(4);
});

test('--offline makes no request', async () => {
  const address = `${server.url}/state`;
  const { messages } = await load(initialized('http', { address }), { inputs: ['.', address], offline: true });
  expect(messages).toEqual(Array(2).fill(expect.stringContaining('--offline uses no network')));
  expect(server.requests).toEqual([]);
});

test('a URL has a configuration only with --config-dir', async () => {
  const inputs = [`${server.url}/state`];
  const files = { 'main.tf': 'resource "terraform_data" "remote" {}' };
  expect((await load(files, { inputs })).roots[0].configuration.origin).toBe('none');
  expect((await load(files, { inputs, configDir: '.' })).roots[0].configuration.origin).toBe('hcl');
});
