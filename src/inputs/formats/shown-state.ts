import { formatKey, formatModule, parseAddress, withoutKeys } from '../../model/address.js';
import type { Resource, Root } from '../../model/estate.js';
import { field, strings, text, type Attributes, type Value } from '../../model/value.js';
import { markedPaths } from './masks.js';
import { providerInShow } from './provider-ref.js';
import { identityOf, keyOf, malformed, objectAt, objectsAt, versionOf } from './shape.js';

/** Adds the objects of a state, as `show -json` prints it, to the root. */
export function decodeShownState(state: Value | undefined, root: Root): void {
  for (const [entry, module] of entriesOf(field(state, 'values'), root.input)) {
    const { isData, resource } = identify(entry, module, root);
    const attributes = objectAt(entry.values, root.input, `values of ${resource.address}`) ?? {};
    const sensitive = markedPaths(entry.sensitive_values);
    if (isData) root.data.set(resource.address, { attributes, sensitive });
    else {
      root.resources.push(
        Object.assign(resource, {
          attributes,
          sensitive,
          tainted: entry.tainted === true || undefined,
          requires: strings(entry.depends_on).map(withoutKeys),
          schemaVersion: versionOf(entry.schema_version),
          identity: identityOf(entry),
        }),
      );
    }
  }
}

/** Each resource of a `values` tree, with the address of its module. */
export function* entriesOf(values: Value | undefined, name: string): Generator<[Attributes, string]> {
  const modules = [objectAt(field(values, 'root_module'), name, 'root_module') ?? {}];
  for (const module of modules) {
    for (const entry of objectsAt(module.resources, name, 'resources')) yield [entry, text(module.address)];
    for (const child of objectsAt(module.child_modules, name, 'child_modules')) modules.push(child);
  }
}

/** The resource that an entry names, still without values. Terraform 0.12 leaves the module and key out of `address`. */
export function identify(entry: Attributes, container: string, root: Root): { isData: boolean; resource: Resource } {
  const parsed = parseAddress(text(entry.address));
  const type = parsed?.type ?? text(entry.type);
  const name = parsed?.name ?? text(entry.name);
  if (!type || !name) throw malformed(root.input, 'address of a resource');
  const module = parsed?.module.length ? formatModule(parsed.module) : container;
  const key = parsed?.key ?? keyOf(entry.index);
  const isData = entry.mode === 'data' || parsed?.mode === 'data';
  const resource: Resource = {
    root,
    address: `${module && `${module}.`}${isData ? 'data.' : ''}${type}.${name}${formatKey(key)}`,
    module,
    type,
    name,
    key,
    deposed: text(entry.deposed_key ?? entry.deposed) || undefined,
    provider: providerInShow(text(entry.provider_name), type),
    attributes: {},
    sensitive: [],
    requires: [],
    schemaVersion: 0,
  };
  return { isData, resource };
}
