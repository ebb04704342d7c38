import { report } from './cli.js';
import { stateOf } from './documents.js';
import { scratch } from './scratch.js';

/**
 * Scans a state against live objects that are given, not read. `live` maps an address to the attributes that differ from
 * the state, or to null where the object is gone; `found` adds `extras` or a `schema` by address.
 */
export function scanAgainst({ state, instances, live = {}, found = {}, hcl, args = [] }) {
  const schemas = [];
  const resources = Object.entries(state).map(([address, attributes]) => {
    const { schema, ...rest } = found[address] ?? {};
    return {
      input: '.',
      key: `${address} ${attributes.id}`,
      observation:
        live[address] === null
          ? { status: 'gone' }
          : { status: 'found', attributes: { ...attributes, ...live[address] }, ...rest },
      schema: schema && schemas.push(schema) - 1,
    };
  });
  const cwd = scratch({
    'terraform.tfstate': stateOf(state, instances),
    'recording.json': { format: 'terraform-drift-recording', version: 1, resources, schemas },
    ...(hcl && { 'main.tf': hcl }),
  });
  return report(['scan', '--replay', 'recording.json', ...args], { cwd });
}
