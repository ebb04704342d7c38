import { loadEstate } from '../../../src/inputs/estate.js';
import { parseAddress, formatModule } from '../../../src/model/address.js';
import { testRuntime } from '../../support/runtime.js';
import { scratch } from '../../support/scratch.js';

export const AWS = 'provider["registry.terraform.io/hashicorp/aws"]';

/** A state from `{ address: attributes }`, with modules and keys. `providers` overrides the provider by address. */
export function stateWith(resources, providers = {}) {
  return {
    version: 4,
    resources: Object.entries(resources).map(([address, attributes]) => {
      const { module, mode, type, name, key } = parseAddress(address);
      const provider = providers[address] ?? `provider["registry.terraform.io/hashicorp/${type.split('_')[0]}"]`;
      const instances = [{ index_key: key, attributes }];
      return { module: formatModule(module) || undefined, mode, type, name, provider, instances };
    }),
  };
}

/** Loads a folder of files with a state of these resources. */
export async function configured(files, resources = { 'aws_vpc.a': {} }, { providers, env, ...options } = {}) {
  const directory = scratch({ 'terraform.tfstate': stateWith(resources, providers), ...files });
  const runtime = testRuntime({ cwd: directory, env });
  const { roots, errors } = await loadEstate(options, runtime);
  const [root] = roots;
  const find = (address) => root.resources.find((resource) => !address || resource.address === address);
  return {
    directory,
    runtime,
    root,
    error: errors[0]?.message,
    config: (address) => root.configuration.resource(find(address)),
    settings: (address) => root.configuration.provider(find(address)),
  };
}
