import pLimit from 'p-limit';
import { openWorkspace } from '../../test/lab/workspace.js';

/**
 * Applying thousands of resources takes many minutes. So Terraform applies one unit of the estate, `createUnit` makes the
 * others through the API, and their instances are copies of the first with the attributes that it returns.
 */
export async function grow(moto, { hcl, units, createUnit }) {
  const workspace = await openWorkspace({
    services: [moto],
    files: { 'main.tf': hcl, 'terraform.tfvars': 'units = 1' },
  });
  await workspace.apply('-parallelism=30');
  const state = JSON.parse(workspace.read('terraform.tfstate'));
  const byAddress = new Map(state.resources.map((resource) => [`${resource.type}.${resource.name}`, resource]));
  const first = (address) => byAddress.get(address).instances[0].attributes;
  const limit = pLimit(4);
  const created = await limit.map(Array.from({ length: units - 1 }), (_, i) => createUnit(i + 1, first));
  for (const [i, unit] of created.entries()) {
    for (const [address, changed] of Object.entries(unit)) {
      const { instances } = byAddress.get(address);
      const { identity: _identity, attributes, ...instance } = instances[0];
      const arn = attributes.arn && { arn: attributes.arn.replace(attributes.id, changed.id) };
      instances.push({ ...instance, index_key: i + 1, attributes: { ...attributes, ...arn, ...changed } });
    }
  }
  workspace.write({ 'terraform.tfstate': JSON.stringify(state, null, 2), 'terraform.tfvars': `units = ${units}` });
  return { workspace, resources: state.resources.flatMap(({ instances }) => instances).length };
}
