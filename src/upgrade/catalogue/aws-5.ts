import { is, isSet } from './conditions.js';
import {
  behaviour,
  deprecated,
  deprecatedFor,
  dropped,
  meaning,
  newDefault,
  newDefaultOnCreate,
  rejected,
  removed,
  removedType,
  renamed,
  required,
  reshaped,
  withData,
  type Release,
} from './entry.js';

const CLASSIC = 'EC2-Classic is retired';
const PEERING = [
  'aws_vpc_peering_connection',
  'aws_vpc_peering_connection_accepter',
  'aws_vpc_peering_connection_options',
];
const CLASSIC_PEERING = ['accepter', 'requester'].flatMap((side) => [
  `${side}.allow_classic_link_to_remote_vpc`,
  `${side}.allow_vpc_to_remote_classic_link`,
]);
const FIREHOSE = 'aws_kinesis_firehose_delivery_stream';
const FIREHOSE_BACKUPS = [
  'extended_s3_configuration.s3_backup_configuration',
  'redshift_configuration.s3_backup_configuration',
];
const REPLICATION_GROUP = 'aws_elasticache_replication_group';

export const aws5: Release = {
  providers: ['aws'],
  version: '5.0.0',
  source:
    'https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/guides/version-5-upgrade.html.markdown',
  changes: [
    removed(
      'provider',
      ['assume_role.duration_seconds', 'assume_role_with_web_identity.duration_seconds'],
      'Use duration, with a unit: "3600s".',
    ),
    renamed('provider', 's3_force_path_style', 's3_use_path_style'),
    removed('provider', 'shared_credentials_file', 'Put the path in the list shared_credentials_files.'),
    dropped('provider', 'skip_get_ec2_platforms', CLASSIC),

    removedType(
      ['aws_db_security_group', 'aws_elasticache_security_group', 'aws_redshift_security_group'],
      `Use aws_security_group: ${CLASSIC}.`,
    ),
    removedType(
      ['aws_macie_member_account_association', 'aws_macie_s3_bucket_association'],
      'Macie Classic is retired; the aws_macie2 resources manage its successor.',
    ),
    removedType('data.aws_subnet_ids', 'Use the aws_subnets data source, with a vpc-id filter.'),

    dropped(['aws_db_instance', ...withData('aws_elasticache_cluster')], 'security_group_names', CLASSIC),
    dropped('data.aws_db_instance', 'db_security_groups', CLASSIC),
    dropped(withData('aws_redshift_cluster'), 'cluster_security_groups', CLASSIC),
    dropped(withData('aws_launch_configuration'), ['vpc_classic_link_id', 'vpc_classic_link_security_groups'], CLASSIC),
    dropped(['aws_vpc', 'aws_default_vpc'], ['enable_classiclink', 'enable_classiclink_dns_support'], CLASSIC),
    dropped([...PEERING, 'data.aws_vpc_peering_connection'], CLASSIC_PEERING, CLASSIC),

    removed(
      ['aws_acmpca_certificate_authority', 'aws_ec2_client_vpn_endpoint', 'aws_ec2_client_vpn_network_association'],
      'status',
      'Stop reading it: the provider no longer stores it.',
    ),
    reshaped(withData('aws_api_gateway_rest_api'), 'minimum_compression_size', 'string'),
    renamed('aws_autoscaling_attachment', 'alb_target_group_arn', 'lb_target_group_arn'),
    removed('aws_autoscaling_group', 'tags', 'Write one tag block for each tag, or a dynamic "tag" block.'),
    removed('aws_budgets_budget', 'cost_filters', 'Write one cost_filter block for each filter.'),
    removed('aws_ce_anomaly_subscription', 'threshold', 'Use a threshold_expression block.'),
    newDefault(
      'aws_cloudwatch_event_target',
      'ecs_target.propagate_tags',
      'TASK_DEFINITION',
      null,
      'Unset, tags are not propagated.',
    ),
    dropped(
      'aws_codebuild_project',
      ['source.auth', 'secondary_sources.auth'],
      'aws_codebuild_source_credential holds the credentials',
    ),
    renamed(withData('aws_connect_hours_of_operation'), 'hours_of_operation_arn', 'arn'),
    removed('aws_connect_queue', 'quick_connect_ids_associated', 'Read quick_connect_ids.'),
    removed('aws_connect_routing_profile', 'queue_configs_associated', 'Read queue_configs.'),
    meaning('aws_db_instance', 'id', "the instance's resource id (db-…), not its identifier", 'identifier'),
    renamed('aws_db_instance', 'name', 'db_name'),
    removed(
      'aws_dms_endpoint',
      's3_settings.ignore_headers_row',
      'Delete it; ignore_header_rows is the argument that works.',
    ),
    behaviour(
      ['aws_docdb_cluster', 'aws_neptune_cluster', 'aws_rds_cluster'],
      'snapshot_identifier',
      isSet,
      'Changing it now replaces the cluster, and deletes its automated snapshots. Add it to ignore_changes if its value can move.',
    ),
    deprecatedFor('aws_dx_gateway_association', 'vpn_gateway_id', 'associated_gateway_id'),
    removed(
      'aws_ec2_client_vpn_network_association',
      'security_groups',
      'Set security_group_ids on the aws_ec2_client_vpn_endpoint.',
    ),
    removed(
      'aws_ecs_cluster',
      ['capacity_providers', 'default_capacity_provider_strategy'],
      'Move it to an aws_ecs_cluster_capacity_providers resource.',
    ),
    deprecated('aws_eip', 'vpc', 'Use domain = "vpc".'),
    deprecated(
      'aws_eks_addon',
      'resolve_conflicts',
      'Use resolve_conflicts_on_create and resolve_conflicts_on_update.',
    ),
    removed(REPLICATION_GROUP, 'cluster_mode.num_node_groups', 'Move it out of cluster_mode, to the top level.'),
    removed(
      REPLICATION_GROUP,
      'cluster_mode.replicas_per_node_group',
      'Move it out of cluster_mode, to the top level.',
    ),
    renamed(REPLICATION_GROUP, 'availability_zones', 'preferred_cache_cluster_azs'),
    renamed(withData(REPLICATION_GROUP), 'number_cache_clusters', 'num_cache_clusters'),
    renamed(withData(REPLICATION_GROUP), 'replication_group_description', 'description'),
    deprecated('aws_flow_log', 'log_group_name', "Use log_destination, with the log group's ARN."),
    deprecated('aws_guardduty_organization_configuration', 'auto_enable', 'Use auto_enable_organization_members.'),
    removed(
      FIREHOSE,
      's3_configuration',
      "Move the block into the destination's own block, and rename buffer_size and buffer_interval in it to buffering_size and buffering_interval.",
    ),
    rejected(FIREHOSE, 'destination', is('s3'), 'Use "extended_s3", with an extended_s3_configuration block.'),
    renamed(
      FIREHOSE,
      FIREHOSE_BACKUPS.map((block) => `${block}.buffer_size`),
      'buffering_size',
    ),
    renamed(
      FIREHOSE,
      FIREHOSE_BACKUPS.map((block) => `${block}.buffer_interval`),
      'buffering_interval',
    ),
    behaviour(
      'aws_launch_template',
      'metadata_options',
      isSet,
      'The provider no longer fills in options that the block leaves out; AWS decides them. Set each one that you rely on.',
    ),
    removed('aws_lightsail_instance', 'ipv6_address', 'Read the list ipv6_addresses.'),
    renamed(
      'aws_medialive_multiplex_program',
      'multiplex_program_settings.video_settings.statemux_settings',
      'statmux_settings',
    ),
    removed(
      'aws_msk_cluster',
      'broker_node_group_info.ebs_volume_size',
      'Use storage_info.ebs_storage_info.volume_size.',
    ),
    removed(
      'aws_networkmanager_core_network',
      'policy_document',
      'Move it to an aws_networkmanager_core_network_policy_attachment resource.',
    ),
    deprecated(withData('aws_opensearch_domain'), 'kibana_endpoint', 'Read dashboard_endpoint.'),
    newDefaultOnCreate(
      'aws_opensearch_domain',
      'engine_version',
      'OpenSearch_1.1',
      null,
      'Unset, a new domain gets the latest version.',
    ),
    required(['aws_rds_cluster', 'aws_rds_cluster_instance'], 'engine', 'Left out, it meant "aurora".', 'aurora'),
    removed(
      'aws_route',
      'instance_id',
      "Use network_interface_id, with the instance's primary_network_interface_id.",
      'network_interface_id',
    ),
    removed(
      'aws_route_table',
      'route.instance_id',
      "Use network_interface_id, with the instance's primary_network_interface_id.",
    ),
    newDefaultOnCreate(['aws_s3_object', 'aws_s3_object_copy'], 'acl', 'private', null),
    removed(
      withData('aws_secretsmanager_secret'),
      ['rotation_enabled', 'rotation_lambda_arn', 'rotation_rules'],
      'Use aws_secretsmanager_secret_rotation.',
    ),
    behaviour(
      'aws_servicecatalog_product',
      'provisioning_artifact_parameters',
      isSet,
      'Any change in this block now replaces the product.',
    ),
    deprecated('aws_ssm_association', 'instance_id', 'Use a targets block with the key "InstanceIds".'),
    removed(
      'aws_wafv2_web_acl',
      ['managed_rule_group_statement', 'rule_group_reference_statement'].map(
        (name) => `rule.statement.${name}.excluded_rule`,
      ),
      'Use a rule_action_override block whose action is count.',
    ),
    dropped(
      'aws_wafv2_web_acl_logging_configuration',
      ['all_query_arguments', 'body', 'single_query_argument'].map((name) => `redacted_fields.${name}`),
      'that field cannot be redacted',
    ),

    removed('data.aws_iam_policy_document', 'source_json', 'Put the document in the list source_policy_documents.'),
    removed('data.aws_iam_policy_document', 'override_json', 'Put the document in the list override_policy_documents.'),
    deprecated(['data.aws_quicksight_data_set', 'data.aws_service_discovery_service'], 'tags_all', 'Read tags.'),
    deprecated(
      'data.aws_redshift_service_account',
      '',
      'Grant access to the service principal redshift.amazonaws.com.',
    ),
  ],
};
