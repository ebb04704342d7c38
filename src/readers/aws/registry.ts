import type { AwsType } from './define.js';
import { eip, eipAssociation } from './ec2/eip.js';
import { instance } from './ec2/instance.js';
import { egressOnlyInternetGateway, internetGateway, internetGatewayAttachment } from './ec2/internet-gateway.js';
import { natGateway } from './ec2/nat-gateway.js';
import { defaultNetworkAcl, networkAcl, networkAclAssociation, networkAclRule } from './ec2/network-acl.js';
import { defaultRouteTable, routeTable } from './ec2/route-table.js';
import { mainRouteTableAssociation, route, routeTableAssociation } from './ec2/route.js';
import { securityGroupRule } from './ec2/security-group-rule.js';
import { defaultSecurityGroup, securityGroup } from './ec2/security-group.js';
import { defaultSubnet, subnet } from './ec2/subnet.js';
import { volume, volumeAttachment } from './ec2/volume.js';
import { vpcEndpoint } from './ec2/vpc-endpoint.js';
import { egressRule, ingressRule } from './ec2/vpc-security-group-rule.js';
import { defaultVpc, vpc } from './ec2/vpc.js';
import { group, groupMembership, groupPolicies } from './iam/group.js';
import { instanceProfile } from './iam/instance-profile.js';
import { policy, policyAttachment } from './iam/policy.js';
import { role, rolePolicies } from './iam/role.js';
import { accessKey, user, userGroupMembership, userPolicies } from './iam/user.js';
import { record } from './route53/record.js';
import { zone } from './route53/zone.js';

const types: AwsType[] = [
  vpc,
  defaultVpc,
  securityGroup,
  defaultSecurityGroup,
  securityGroupRule,
  ingressRule,
  egressRule,
  subnet,
  defaultSubnet,
  routeTable,
  defaultRouteTable,
  route,
  routeTableAssociation,
  mainRouteTableAssociation,
  internetGateway,
  internetGatewayAttachment,
  egressOnlyInternetGateway,
  natGateway,
  networkAcl,
  defaultNetworkAcl,
  networkAclRule,
  networkAclAssociation,
  eip,
  eipAssociation,
  vpcEndpoint,
  instance,
  volume,
  volumeAttachment,
  role,
  ...rolePolicies,
  user,
  ...userPolicies,
  accessKey,
  userGroupMembership,
  group,
  ...groupPolicies,
  groupMembership,
  policy,
  policyAttachment,
  instanceProfile,
  zone,
  record,
];

export const awsTypes = new Map(types.map((type) => [type.name, type]));
