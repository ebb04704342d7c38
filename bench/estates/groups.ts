import { EC2 } from '@aws-sdk/client-ec2';
import { grow } from './grow.js';

/** A VPC, and in each unit a security group with a standalone rule for each port. */
export const groupsHcl = (ports) => `
provider "aws" {
  s3_use_path_style = true
}

variable "units" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_security_group" "unit" {
  count  = var.units
  name   = "unit-\${count.index}"
  vpc_id = aws_vpc.main.id
}
${ports
  .map(
    (port) => `
resource "aws_security_group_rule" "port_${port}" {
  count             = var.units
  type              = "ingress"
  security_group_id = aws_security_group.unit[count.index].id
  protocol          = "tcp"
  from_port         = ${port}
  to_port           = ${port}
  cidr_blocks       = ["10.0.0.0/16"]
}`,
  )
  .join('\n')}
`;

export async function createGroup(ec2, ports, i, first) {
  const name = `unit-${i}`;
  const VpcId = first('aws_vpc.main').id;
  const { GroupId } = await ec2.createSecurityGroup({ GroupName: name, Description: 'Managed by Terraform', VpcId });
  await ec2.revokeSecurityGroupEgress({
    GroupId,
    IpPermissions: [{ IpProtocol: '-1', IpRanges: [{ CidrIp: '0.0.0.0/0' }] }],
  });
  const rules = [];
  for (const port of ports) {
    const IpPermissions = [{ IpProtocol: 'tcp', FromPort: port, ToPort: port, IpRanges: [{ CidrIp: '10.0.0.0/16' }] }];
    const [{ SecurityGroupRuleId }] = (await ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions }))
      .SecurityGroupRules;
    const rule = { id: `sgrule-${i}${port}`, security_group_id: GroupId, security_group_rule_id: SecurityGroupRuleId };
    rules.push([`aws_security_group_rule.port_${port}`, rule]);
  }
  return { 'aws_security_group.unit': { id: GroupId, name }, ...Object.fromEntries(rules) };
}

export function groupsEstate(moto, units) {
  const ports = [22, 80, 443, 8080];
  const ec2 = new EC2(moto.client());
  return grow(moto, { hcl: groupsHcl(ports), units, createUnit: (i, first) => createGroup(ec2, ports, i, first) });
}
