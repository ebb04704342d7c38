import type { Places } from '../places.js';

/** Lists that the service returns in an order of its own. */
export const REORDERED: Places = {
  aws_acm_certificate: ['subject_alternative_names'],
  aws_ecs_task_definition: ['container_definitions>{environment,secrets}'],
  'cloudflare_{api,account}_token': ['policies', 'policies.permission_groups'],
};

/** Sets, and lists whose order means nothing to the service. */
export const UNORDERED: Places = {
  'aws_{,default_}{security_group,network_acl}': ['{ingress,egress}', '{ingress,egress}.*'],
  'aws_{,default_}route_table': ['{route,propagating_vgws}'],
  aws_instance: ['{ebs_block_device,ephemeral_block_device,network_interface,secondary_private_ips,ipv6_addresses}'],
  aws_vpc_endpoint: ['{subnet_configuration,dns_entry}'],
  'aws_iam_*': ['{inline_policy,roles,users,groups,policy_names}'],
  aws_route53_record: ['records'],
  aws_route53_zone: ['{vpc,name_servers}'],
  gitlab_user_runner: ['tag_list'],
  'teleport_*': ['spec.{roles,allow,gitlab.allow}', 'spec.{allow,deny}.**'],
  '*': ['**.{*_ids,*_arns,*cidr_blocks,security_groups,availability_zones}'],
};

/** Lists whose order matters, although their name or their items suggest a set. */
export const ORDERED: Places = {
  'azurerm_*virtual_machine*': ['network_interface_ids'],
};
