import type { IpPermission, SecurityGroup, SecurityGroupRule } from '@aws-sdk/client-ec2';
import { cached, groupBy } from '../../../model/collections.js';
import { blocks, text, type Attributes, type Value } from '../../../model/value.js';
import { canonicalProtocol } from '../../../normalizers/canonical.js';
import { ruleKey, splitPermission, trafficOf } from '../../../normalizers/permissions.js';
import { byId, described } from './api.js';

export const DIRECTIONS = ['ingress', 'egress'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const groups = described('DescribeSecurityGroups', 'SecurityGroups', {
  filter: 'group-id',
  entries: byId<SecurityGroup>('GroupId'),
});

/** The same rules as the groups hold, but with their ids and tags. A partial listing may lack some of any group's. */
export const rulesOfGroups = described('DescribeSecurityGroupRules', 'SecurityGroupRules', {
  filter: 'group-id',
  entries: (rules: SecurityGroupRule[], complete) =>
    complete ? [...groupBy(rules, (rule) => rule.GroupId ?? '')] : [],
});

/** The provider names another account's group as `account/id`. */
export function groupReference(other: { GroupId?: string; UserId?: string }, owner: string | undefined): string {
  return other.UserId && owner && other.UserId !== owner ? `${other.UserId}/${other.GroupId}` : (other.GroupId ?? '');
}

const claims = new WeakMap<Attributes, string[]>();

/** The keys of the rules that a stored block or an aws_security_group_rule stands for. */
export function claimedKeys(permission: Attributes, { GroupId = '' }: SecurityGroup): string[] {
  return cached(claims, permission, () => splitPermission(permission, GroupId).map(ruleKey));
}

const split = new WeakMap<SecurityGroup, Record<Direction, Map<string, Attributes>>>();

/** EC2 merges the rules for one protocol and port range into a permission. These are the rules again, by their key. */
export function liveRules(group: SecurityGroup, direction: Direction): Map<string, Attributes> {
  const byKey = (permissions: IpPermission[] = []) =>
    new Map(permissions.flatMap((permission) => rulesIn(permission, group)).map((rule) => [ruleKey(rule), rule]));
  return cached(split, group, () => ({
    ingress: byKey(group.IpPermissions),
    egress: byKey(group.IpPermissionsEgress),
  }))[direction];
}

function rulesIn(permission: IpPermission, group: SecurityGroup): Attributes[] {
  const ip_protocol = canonicalProtocol(permission.IpProtocol);
  const port = (number: number | undefined) => (ip_protocol === '-1' ? null : (number ?? null));
  const rule = (kind: string, source: string | undefined, description: string | undefined) => ({
    security_group_id: group.GroupId ?? '',
    ip_protocol,
    from_port: port(permission.FromPort),
    to_port: port(permission.ToPort),
    [kind]: source ?? '',
    description: description || null,
  });
  const { IpRanges = [], Ipv6Ranges = [], PrefixListIds = [], UserIdGroupPairs = [] } = permission;
  return [
    ...IpRanges.map((range) => rule('cidr_ipv4', range.CidrIp, range.Description)),
    ...Ipv6Ranges.map((range) => rule('cidr_ipv6', range.CidrIpv6, range.Description)),
    ...PrefixListIds.map((list) => rule('prefix_list_id', list.PrefixListId, list.Description)),
    ...UserIdGroupPairs.map((pair) =>
      rule('referenced_security_group_id', groupReference(pair, group.OwnerId), pair.Description),
    ),
  ];
}

/** A stored block that is wholly live stays as it is; the other rules make one block for each traffic and description. */
export function inlineBlocks(group: SecurityGroup, direction: Direction, stored: Value | undefined): Attributes[] {
  const rest = new Map(liveRules(group, direction));
  const kept = blocks(stored).filter((block) => {
    const keys = claimedKeys(block, group);
    const isLive = keys.length > 0 && keys.every((key) => rest.get(key)?.description === (block.description || null));
    if (isLive) for (const key of keys) rest.delete(key);
    return isLive;
  });
  const gathered = [...groupBy(rest.values(), (rule) => `${trafficOf(rule)} ${text(rule.description)}`).values()].map(
    (rules): Attributes => {
      const [first] = rules;
      const sources = (kind: string) => rules.map((rule) => text(rule[kind])).filter(Boolean);
      const referenced = sources('referenced_security_group_id');
      return {
        protocol: text(first.ip_protocol),
        from_port: first.from_port ?? 0,
        to_port: first.to_port ?? 0,
        description: text(first.description),
        cidr_blocks: sources('cidr_ipv4'),
        ipv6_cidr_blocks: sources('cidr_ipv6'),
        prefix_list_ids: sources('prefix_list_id'),
        security_groups: referenced.filter((id) => id !== group.GroupId),
        self: referenced.includes(group.GroupId ?? ''),
      };
    },
  );
  return [...kept, ...gathered];
}
