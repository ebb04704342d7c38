// The program that tctl.ts installs as `tctl`, beside the clusters that it serves.
const fs = require('node:fs');
const args = process.argv.slice(2);
const flag = (name) => args.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3);
const identityPath = flag('identity') ?? process.env.TELEPORT_IDENTITY_FILE;
const identity = identityPath && fs.readFileSync(identityPath, 'utf8');
const call = { args, identityPath, identity, home: process.env.TELEPORT_HOME };
fs.appendFileSync(`${__dirname}/calls`, `${JSON.stringify(call)}\n`);
const fail = (message) => {
  console.error(`\u001b[31mERROR: \u001b[0m${message}`);
  process.exit(1);
};

const clusters = JSON.parse(fs.readFileSync(`${__dirname}/clusters.json`, 'utf8'));
// Like tctl, it prefers the configuration of a local Auth Service, and falls back on the last login.
const addr = process.env.TELEPORT_CONFIG_FILE ? undefined : flag('auth-server');
const { objects = [], hidden = [], error, output } = clusters[addr ?? 'last login'] ?? {};
if (error) fail(error);
if (args[0] !== 'get' || flag('format') !== 'json') fail('unexpected arguments');
const [kind, name] = args[1].split('/');
if (hidden.includes(name)) fail('access denied to perform action "read" on "role"');
const found = objects.filter(
  (object) =>
    object.kind === kind.replace(/s$/, '') &&
    (name ? object.metadata.name === name : !hidden.includes(object.metadata.name)),
);
if (name && found.length === 0) fail(`role ${name} is not found`);
console.log(output ?? JSON.stringify(found.length > 0 ? found : null, null, 4));
