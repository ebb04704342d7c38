import { strings, text, type Attributes, type Value } from '../model/value.js';
import { canonicalCidr, canonicalProtocol } from './canonical.js';

// A "rule" here has one source, and the arguments of aws_vpc_security_group_ingress_rule.

const SOURCES = ['cidr_ipv4', 'cidr_ipv6', 'prefix_list_id', 'referenced_security_group_id'] as const;
const PROTOCOLS_WITH_PORTS = new Set(['tcp', 'udp', 'icmp', 'icmpv6']);

/** The rules that an inline `ingress` or `egress` block, or an aws_security_group_rule, stands for. */
export function splitPermission(permission: Attributes, groupId: string): Attributes[] {
  const groups = [
    ...strings(permission.security_groups),
    text(permission.source_security_group_id),
    String(permission.self) === 'true' ? groupId : '',
  ];
  const sources = {
    cidr_ipv4: strings(permission.cidr_blocks),
    cidr_ipv6: strings(permission.ipv6_cidr_blocks),
    prefix_list_id: strings(permission.prefix_list_ids),
    referenced_security_group_id: [...new Set(groups)],
  };
  const protocol = canonicalProtocol(permission.protocol);
  const port = (value: Value | undefined) => (PROTOCOLS_WITH_PORTS.has(protocol) ? Number(value ?? -1) : null);
  return SOURCES.flatMap((kind) =>
    sources[kind].filter(Boolean).map((source) => ({
      security_group_id: groupId,
      ip_protocol: protocol,
      from_port: port(permission.from_port),
      to_port: port(permission.to_port),
      [kind]: source,
      description: permission.description || null,
    })),
  );
}

/** The rule's CIDR, prefix list or group id, as EC2 tells them apart. */
export function sourceOf(rule: Attributes): string {
  const cidr = text(rule.cidr_ipv4) || text(rule.cidr_ipv6);
  if (cidr) return canonicalCidr(cidr);
  return text(rule.prefix_list_id) || text(rule.referenced_security_group_id).replace(/^.*\//, '');
}

/** `tcp 22`, `udp 1000-2000`, `all traffic`. */
export function trafficOf(rule: Attributes): string {
  const protocol = canonicalProtocol(rule.ip_protocol);
  if (!PROTOCOLS_WITH_PORTS.has(protocol)) return protocol === '-1' ? 'all traffic' : `protocol ${protocol}`;
  const [from, to] = [Number(rule.from_port ?? -1), Number(rule.to_port ?? -1)];
  if (protocol.startsWith('icmp'))
    return from === -1 ? protocol : `${protocol} type ${from}${to === -1 ? '' : ` code ${to}`}`;
  return from === to ? `${protocol} ${from}` : `${protocol} ${from}-${to}`;
}

/** Equal for two rules of one group and direction exactly when EC2 takes them for the same rule. */
export function ruleKey(rule: Attributes): string {
  return `${trafficOf(rule)} ${sourceOf(rule)}`;
}
