import type { Value } from '../../model/value.js';
import type { Places } from '../places.js';

/** EC2 takes ports only for TCP, UDP and ICMP. */
const PORTLESS = '-1 all 2 4 41 47 50 51 89 94 103 112 132 igmp ipip gre esp ah vrrp sctp'.split(' ');

/** Arguments that accept a value which the provider then reads back into another one. */
export const MISPLACED: { at: Places; to: string }[] = [
  { at: { 'aws_{instance,spot_instance_request}': ['security_groups'] }, to: 'vpc_security_group_ids' },
  {
    at: {
      'aws_{db_instance,rds_cluster}': ['security_group_names'],
      aws_redshift_cluster: ['cluster_security_groups'],
    },
    to: 'vpc_security_group_ids',
  },
  { at: { 'aws_elasticache_{cluster,replication_group}': ['security_group_names'] }, to: 'security_group_ids' },
  { at: { 'aws_{instance,launch_configuration}': ['user_data'] }, to: 'user_data_base64' },
  { at: { aws_autoscaling_group: ['load_balancers'] }, to: 'target_group_arns' },
  { at: { azurerm_subnet: ['address_prefix'] }, to: 'address_prefixes' },
  { at: { datadog_dashboard: ['template_variable.defaults'] }, to: 'default' },
  { at: { cloudflare_record: ['value'] }, to: 'content' },
  ...['source_port_range', 'destination_port_range', 'source_address_prefix', 'destination_address_prefix'].flatMap(
    (one) => {
      const many = one.endsWith('x') ? `${one}es` : `${one}s`;
      const at = (name: string) => ({ 'azurerm_network_security_{rule,group}': [`{,security_rule.}${name}`] });
      return [
        { at: at(one), to: many },
        { at: at(many), to: one },
      ];
    },
  ),
];

/** Arguments that hold one id each, of which the provider picks by the id's prefix when it reads. */
export const TARGET_ARGUMENTS: { at: Places; byPrefix: Record<string, string> } = {
  at: { aws_route: ['*_id'], 'aws_{,default_}route_table': ['route.*_id'] },
  byPrefix: {
    igw: 'gateway_id',
    vgw: 'gateway_id',
    nat: 'nat_gateway_id',
    tgw: 'transit_gateway_id',
    pcx: 'vpc_peering_connection_id',
    eigw: 'egress_only_gateway_id',
    vpce: 'vpc_endpoint_id',
    eni: 'network_interface_id',
    lgw: 'local_gateway_id',
    cagw: 'carrier_gateway_id',
  },
};

/**
 * Fields that the service ignores while a sibling, unchanged, has one of these values (or any, if none is listed).
 * `moves` marks those that it then sets by itself.
 */
export const IGNORED_FIELDS: { at: Places; sibling: string; when?: Value[]; moves?: true }[] = [
  {
    at: { 'aws_{db,rds_cluster,docdb_cluster,neptune,neptune_cluster}_parameter_group': ['parameter.apply_method'] },
    sibling: 'value',
    moves: true,
  },
  {
    at: { 'aws_{,default_}{security_group,network_acl}{,_rule}': ['{,ingress.,egress.}{from,to}_port'] },
    sibling: 'protocol',
    when: PORTLESS,
  },
  { at: { 'aws_vpc_security_group_*_rule': ['{from,to}_port'] }, sibling: 'ip_protocol', when: PORTLESS },
  {
    at: { aws_dynamodb_table: ['{,global_secondary_index.}{read,write}_capacity'] },
    sibling: 'billing_mode',
    when: ['PAY_PER_REQUEST'],
  },
  {
    at: {
      aws_dynamodb_table: ['ttl.attribute_name'],
      'aws_{,a}lb': ['{access,connection}_logs.{bucket,prefix}'],
      'aws_{,a}lb_target_group': ['stickiness.{type,cookie_duration,cookie_name}'],
      'aws_{,a}lb_listener{,_rule}': ['*action.forward.stickiness.duration'],
    },
    sibling: 'enabled',
    when: [false],
  },
  { at: { 'aws_{,a}lb_target_group': ['health_check.{path,matcher}'] }, sibling: 'protocol', when: ['TCP'] },
  { at: { 'aws_{,a}lb_target_group': ['{port,protocol,vpc_id}'] }, sibling: 'target_type', when: ['lambda'] },
  {
    at: { 'aws_{,a}lb': ['{idle_timeout,enable_http2,drop_invalid_header_fields}'] },
    sibling: 'load_balancer_type',
    when: ['network', 'gateway'],
  },
  {
    at: { aws_ebs_volume: ['{iops,throughput}'] },
    sibling: 'type',
    when: ['gp2', 'standard', 'st1', 'sc1'],
    moves: true,
  },
  {
    at: { 'aws_{instance,spot_instance_request,launch_configuration}': ['{root,ebs}_block_device.{iops,throughput}'] },
    sibling: 'volume_type',
    moves: true,
    when: ['gp2', 'standard', 'st1', 'sc1'],
  },
  { at: { aws_ecs_service: ['desired_count'] }, sibling: 'scheduling_strategy', when: ['DAEMON'], moves: true },
  {
    at: { 'aws_{db_instance,rds_cluster,rds_cluster_instance}': ['performance_insights_retention_period'] },
    sibling: 'performance_insights_enabled',
    when: [false],
  },
  {
    at: { aws_cloudfront_distribution: ['viewer_certificate.{minimum_protocol_version,ssl_support_method}'] },
    sibling: 'cloudfront_default_certificate',
    when: [true],
  },
  { at: { aws_cloudfront_distribution: ['*_cache_behavior.{min,default,max}_ttl'] }, sibling: 'cache_policy_id' },
  { at: { google_cloud_scheduler_job: ['attempt_deadline'] }, sibling: 'pubsub_target', moves: true },
  { at: { 'cloudflare_{,dns_}record': ['ttl'] }, sibling: 'proxied', when: [true], moves: true },
  { at: { 'azurerm_*': ['**.{retention_policy,retention}.days'] }, sibling: 'enabled', when: [false] },
  { at: { github_repository: ['vulnerability_alerts'] }, sibling: 'archived', when: [true] },
  {
    at: { datadog_logs_index: ['daily_limit{,_reset,_warning_threshold_percentage}'] },
    sibling: 'disable_daily_limit',
    when: [true],
  },
  { at: { datadog_monitor: ['no_data_timeframe'] }, sibling: 'notify_no_data', when: [false] },
  {
    at: { 'aws_{elasticsearch,opensearch}_domain': ['cluster_config.dedicated_master_{count,type}'] },
    sibling: 'dedicated_master_enabled',
    when: [false],
  },
  {
    at: { 'aws_{elasticsearch,opensearch}_domain': ['cluster_config.zone_awareness_config'] },
    sibling: 'zone_awareness_enabled',
    when: [false],
  },
  {
    at: { 'aws_{elasticsearch,opensearch}_domain': ['cluster_config.warm_{count,type}'] },
    sibling: 'warm_enabled',
    when: [false],
  },
  { at: { aws_cloudwatch_metric_alarm: ['evaluate_low_sample_count_percentiles'] }, sibling: 'statistic' },
  { at: { aws_sqs_queue: ['{deduplication_scope,fifo_throughput_limit}'] }, sibling: 'fifo_queue', when: [false] },
  {
    at: { aws_efs_file_system: ['provisioned_throughput_in_mibps'] },
    sibling: 'throughput_mode',
    when: ['bursting', 'elastic'],
  },
  { at: { 'google_compute_{,region_}backend_service': ['log_config.sample_rate'] }, sibling: 'enable', when: [false] },
  { at: { google_container_cluster: ['network_policy.provider'] }, sibling: 'enabled', when: [false] },
  { at: { 'kubernetes_service{,_v1}': ['spec.external_traffic_policy'] }, sibling: 'type', when: ['ClusterIP'] },
  { at: { aws_db_instance: ['{iops,storage_throughput}'] }, sibling: 'storage_type', when: ['gp2', 'standard'] },
  { at: { aws_lambda_function: ['{runtime,handler}'] }, sibling: 'package_type', when: ['Image'] },
  {
    at: { aws_route53_health_check: ['{resource_path,search_string,enable_sni}'] },
    sibling: 'type',
    when: ['TCP', 'CALCULATED', 'CLOUDWATCH_METRIC'],
  },
  { at: { 'aws_{,a}lb_listener': ['ssl_policy'] }, sibling: 'protocol', when: ['HTTP', 'TCP', 'UDP', 'TCP_UDP'] },
  { at: { 'aws_{,a}lb_target_group': ['stickiness.cookie_duration'] }, sibling: 'type', when: ['source_ip'] },
  { at: { aws_api_gateway_integration: ['integration_http_method'] }, sibling: 'type', when: ['MOCK'] },
  {
    at: { aws_cloudfront_distribution: ['*_cache_behavior.forwarded_values.cookies.whitelisted_names'] },
    sibling: 'forward',
    when: ['none', 'all'],
  },
  {
    at: { aws_cloudfront_distribution: ['restrictions.geo_restriction.locations'] },
    sibling: 'restriction_type',
    when: ['none'],
  },
  { at: { github_repository: ['squash_merge_commit_{title,message}'] }, sibling: 'allow_squash_merge', when: [false] },
  { at: { github_repository: ['merge_commit_{title,message}'] }, sibling: 'allow_merge_commit', when: [false] },
  {
    at: { 'google_compute_{,region_}backend_service': ['cdn_policy'], google_compute_backend_bucket: ['cdn_policy'] },
    sibling: 'enable_cdn',
    when: [false],
  },
  {
    at: { google_container_cluster: ['private_cluster_config.master_ipv4_cidr_block'] },
    sibling: 'enable_private_nodes',
    when: [false],
  },
  {
    at: { 'azurerm_kubernetes_cluster{,_node_pool}': ['**.{min,max}_count'] },
    sibling: 'auto_scaling_enabled',
    when: [false],
  },
  {
    at: { azurerm_cosmosdb_account: ['consistency_policy.max_{interval_in_seconds,staleness_prefix}'] },
    sibling: 'consistency_level',
    when: ['Session', 'Strong', 'Eventual', 'ConsistentPrefix'],
  },
  { at: { 'aws_{,a}lb': ['enable_cross_zone_load_balancing'] }, sibling: 'load_balancer_type', when: ['application'] },
  { at: { aws_dynamodb_table: ['stream_view_type'] }, sibling: 'stream_enabled', when: [false] },
  {
    at: { aws_autoscaling_policy: ['cooldown'] },
    sibling: 'policy_type',
    when: ['StepScaling', 'TargetTrackingScaling'],
  },
  {
    at: { 'aws_{db_instance,rds_cluster_instance}': ['performance_insights_kms_key_id'] },
    sibling: 'performance_insights_enabled',
    when: [false],
  },
  {
    at: { 'aws_{elasticsearch,opensearch}_domain': ['ebs_options.{iops,throughput}'] },
    sibling: 'volume_type',
    when: ['gp2', 'standard'],
  },
  { at: { aws_sqs_queue: ['kms_data_key_reuse_period_seconds'] }, sibling: 'sqs_managed_sse_enabled', when: [true] },
];
