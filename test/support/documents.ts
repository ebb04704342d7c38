// The envelopes of state and plan files, for tests that vary one value. Whole documents come from `fixtures/`.

function identify(address) {
  const [type, name] = address.split('.');
  return { type, name, source: `registry.terraform.io/hashicorp/${type.split('_')[0]}` };
}

/** A state from `{ 'type.name': attributes }`. `instances` adds fields such as `sensitive_attributes` by address. */
export function stateOf(resources, instances = {}) {
  return {
    version: 4,
    terraform_version: '1.15.5',
    serial: 1,
    lineage: 'test',
    outputs: {},
    resources: Object.entries(resources).map(([address, attributes]) => {
      const { type, name, source } = identify(address);
      const instance = { schema_version: 0, attributes, sensitive_attributes: [], ...instances[address] };
      return { mode: 'managed', type, name, provider: `provider["${source}"]`, instances: [instance] };
    }),
  };
}

/** A plan from `{ 'type.name': change }` for its changes and its drift. A change is an update unless it says otherwise. */
export function planOf(changes, drift = {}) {
  const header = (address) => {
    const { type, name, source } = identify(address);
    return { address, mode: 'managed', type, name, provider_name: source };
  };
  const entries = (all) =>
    Object.entries(all).map(([address, change]) => ({
      ...header(address),
      change: { actions: ['update'], after_unknown: {}, ...change },
    }));
  const refreshed = [
    ...Object.entries(drift).map(([address, { after }]) => [address, after]),
    ...Object.entries(changes).map(([address, { before }]) => [address, before]),
  ];
  const resources = [...new Map(refreshed)]
    .filter(([, values]) => values)
    .map(([address, values]) => ({ ...header(address), schema_version: 0, values, sensitive_values: {} }));
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: { root_module: {} },
    resource_drift: entries(drift),
    resource_changes: entries(changes),
    prior_state: { format_version: '1.0', values: { root_module: { resources } } },
    configuration: { root_module: {} },
    errored: false,
  };
}
