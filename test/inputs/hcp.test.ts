import { afterAll, beforeEach, expect, test } from 'vitest';
import { startHcp } from '../services/hcp.js';
import { scratch } from '../support/scratch.js';
import { initialized, load, stateNamed } from './load.js';

const hcp = await startHcp({
  'app-prod': { state: stateNamed('prod'), tags: ['app'] },
  'app-test': { state: stateNamed('test'), tags: ['app'] },
  'app-new': { tags: ['app'] },
  'other-app-x': { state: stateNamed('other') },
});
const { hostname } = hcp;
const CREDENTIALS = `credentials "${hostname}" {\n  token = "token"\n}\n`;
const home = (files = {}) => scratch({ '.terraformrc': hcp.hostBlock(hostname), ...files });
const env = { HOME: home({ '.terraform.d/login.tfrc': CREDENTIALS }) };
const root = (type, workspaces, more) => initialized(type, { hostname, organization: 'acme', workspaces, ...more });

beforeEach(() => [hcp, hcp.archivist].forEach((service) => (service.requests = [])));
afterAll(() => hcp.close());

test.each([
  ['cloud', { name: 'app-prod' }, {}, ['. prod']],
  ['cloud', { tags: { value: ['app'], type: ['tuple', ['string']] } }, { workspace: 'app-test' }, ['. test']],
  ['cloud', { tags: ['app'] }, { allWorkspaces: true }, ['. (app-prod) prod', '. (app-test) test']],
  ['remote', { name: 'app-prod', prefix: null }, {}, ['. prod']],
  ['remote', [{ prefix: 'app-' }], { workspace: 'test' }, ['. test']],
  ['remote', { prefix: 'app-' }, { allWorkspaces: true }, ['. (prod) prod', '. (test) test']],
])('%s with %j and %j', async (type, workspaces, options, found) => {
  expect(await load(root(type, workspaces), { env, ...options })).toMatchObject({ found, errors: [] });
  expect(hcp.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect(hcp.archivist.requests.map(({ headers }) => headers.authorization)).toEqual(found.map(() => undefined));
});

test('an empty cloud block takes its settings from variables', async () => {
  const variables = { TF_CLOUD_HOSTNAME: hostname, TF_CLOUD_ORGANIZATION: 'acme', TF_WORKSPACE: 'app-test' };
  expect((await load(initialized('cloud', {}), { env: { ...env, ...variables } })).found).toEqual(['. test']);
});

test.each([
  [
    'the file of terraform login',
    { HOME: home({ '.terraform.d/credentials.tfrc.json': { credentials: { [hostname]: { token: 'token' } } } }) },
  ],
  [
    'a variable, before any file',
    {
      HOME: home({ '.terraform.d/old.tfrc': CREDENTIALS.replace('"token"', '"old"') }),
      [`TF_TOKEN_127_0_0_1:${hcp.port}`]: 'token',
    },
  ],
])('the token comes from %s', async (_name, variables) => {
  expect((await load(root('cloud', { name: 'app-prod' }), { env: variables })).found).toEqual(['. prod']);
});

test("another host's token is not used, and terraform is asked instead", async () => {
  const variables = { HOME: home(), TF_TOKEN_app_terraform_io: 'token' };
  const { messages } = await load(root('cloud', { name: 'app-prod' }), { env: variables });
  expect([messages, hcp.requests]).toEqual([[expect.stringContaining('terraform state pull')], []]);
});

test.each([
  [{ name: 'typo' }, {}, /workspace acme\/typo does not exist, or the token may not read it/],
  [{ name: 'app-new' }, {}, /found no state for the workspace "app-new"/],
  [{ name: 'app-prod' }, { token: 'wrong' }, /HTTP 401.*terraform login/],
])('%j %j is an error', async (workspaces, more, message) => {
  const { found, messages } = await load(root('cloud', workspaces, more), { env });
  expect([found, messages]).toEqual([[], [expect.stringMatching(message)]]);
});

test("a workspace's page is an input, also with a wildcard", async () => {
  const page = `${hcp.url}/app/acme/workspaces`;
  const { found } = await load(
    {},
    { env: { HOME: scratch({ '.terraformrc': CREDENTIALS }) }, inputs: [`${page}/other-app-x`, `${page}/app-*`] },
  );
  expect(found).toEqual([`${page}/other-app-x other`, `${page}/app-prod prod`, `${page}/app-test test`]);
});
