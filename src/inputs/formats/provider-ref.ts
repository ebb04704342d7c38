import { parseAddress } from '../../model/address.js';
import type { ProviderRef } from '../../model/estate.js';

const CURRENT = /^(?:(module\..+?)\.)?provider\["([^"]+)"\](?:\.([^.[]+)(\[.+\])?)?$/s;
const LEGACY = /^(?:(module\..+?)\.)?provider\.([^.[]+)(?:\.([^.[]+))?$/s;

/** A state's `module.a.provider["host/namespace/aws"].alias["key"]`, or Terraform 0.12's `provider.aws.alias`. */
export function providerInState(address: string, resourceType: string): ProviderRef {
  const [, module = '', source, alias, index] = CURRENT.exec(address) ?? LEGACY.exec(address) ?? [];
  if (source === undefined) return providerInShow(address, resourceType);
  const key = index && parseAddress(`provider.instance${index}`)?.key;
  return { ...refTo(source), block: { module, ...(alias && { alias }), ...(key !== undefined && { key }) } };
}

/** The `provider_name` of `show -json`: a source, or in Terraform 0.12 `aws` or `aws.alias`. */
export function providerInShow(name: string, resourceType: string): ProviderRef {
  if (name.includes('/')) return refTo(name);
  return refTo(name ? name.replace(/\..*/s, '') : resourceType.replace(/_.*/s, ''));
}

function refTo(source: string): ProviderRef {
  const type = source.slice(source.lastIndexOf('/') + 1);
  // Terraform 0.13 gives a provider of a 0.12 state the namespace `-` until it learns the real one.
  return { source: source.includes('/-/') ? type : source, type };
}
