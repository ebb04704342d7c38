import { blocks, isKnown, items, strings, text, type Attributes } from '../../model/value.js';
import { canonicalProtocol } from '../canonical.js';
import { defineNormalizer } from '../normalizer.js';
import { ruleKey, splitPermission } from '../permissions.js';
import type { Side, Spot } from '../spot.js';

/** One text for each single thing that the block allows. */
function singleRules(block: Attributes, { type, top }: Spot): string[] {
  if (type.startsWith('aws_')) {
    return splitPermission(block, text(top.get('id', 'actual')) || 'self').map(
      (rule) => `${ruleKey(rule)} ${text(rule.description)}`,
    );
  }
  const ports = items(block.ports).length > 0 ? strings(block.ports) : ['any'];
  return ports.map((port) => `${canonicalProtocol(block.protocol)} ${port}`);
}

export const serverMergesBlocks = defineNormalizer({
  id: 'server-merges-blocks',
  summary: 'The same rules, split differently among blocks',
  reason: 'Both sets of blocks allow exactly the same traffic, and the service groups rules in its own way.',
  advice:
    'Group the rules as the service does, with all sources of one port range in one block, or use standalone rule resources.',
  example:
    'ingress {\n  from_port   = 443\n  to_port     = 443\n  protocol    = "tcp"\n  cidr_blocks = ["10.1.0.0/16"] # a second block for port 443 is merged into this one\n}',
  at: { 'aws_{,default_}security_group': ['{ingress,egress}'] },
  alsoAt: { google_compute_firewall: ['{allow,deny}'] },
  same(desired, actual, spot) {
    // With as many blocks on each side, the other normalizers name the cause, unless the group names itself.
    const shape = (side: Side) => `${items(side).length} ${blocks(side).filter(({ self }) => self === true).length}`;
    if (shape(desired) === shape(actual) || !isKnown(desired)) return false;
    const rules = (side: Side) =>
      [...new Set(blocks(side).flatMap((block) => singleRules(block, spot)))].sort().join('\n');
    return rules(desired) !== '' && rules(desired) === rules(actual);
  },
});
