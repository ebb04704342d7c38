// Rewrites the generated parts of docs/providers.md from the readers.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { commands as ec2 } from '../src/readers/aws/ec2/sdk.js';
import { commands as iam } from '../src/readers/aws/iam/sdk.js';
import { awsTypes } from '../src/readers/aws/registry.js';
import { commands as route53 } from '../src/readers/aws/route53/sdk.js';

export const PAGE = fileURLToPath(new URL('../docs/providers.md', import.meta.url));

const code = (names) => names.map((name) => `\`${name}\``).join(', ');

function typeTable() {
  const rows = [...awsTypes.values()].map(
    ({ name, extras, discover, unreadable = [] }) =>
      `| \`${name}\` | ${extras ? 'yes' : ''} | ${discover ? 'yes' : ''} | ${code(unreadable)} |`,
  );
  return ['| Type | Additions | `--discover` | Not compared |', '|---|---|---|---|', ...rows].join('\n');
}

function leastPolicy() {
  const Statement = Object.entries({ ec2, iam, route53 }).map(([service, commands]) => ({
    Sid: service,
    Effect: 'Allow',
    Action: Object.keys(commands).map((name) => `${service}:${name}`),
    Resource: '*',
  }));
  return ['```json', JSON.stringify({ Version: '2012-10-17', Statement }, null, 2), '```'].join('\n');
}

export async function providersPage() {
  const parts = { types: typeTable(), policy: leastPolicy() };
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_part, start, name, end) => [start, parts[name], end].join('\n\n'),
  );
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, await providersPage());
