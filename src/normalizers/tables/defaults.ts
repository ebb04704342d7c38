import type { Value } from '../../model/value.js';
import type { Places } from '../places.js';

/** What the service uses for a value that is left out: by resource type, then by trail. */
export const DEFAULTS: Record<string, Record<string, Value>> = {
  aws_ecs_task_definition: {
    'container_definitions>essential': true,
    'container_definitions>portMappings.protocol': 'tcp',
    'container_definitions>healthCheck.interval': 30,
    'container_definitions>healthCheck.timeout': 5,
    'container_definitions>healthCheck.retries': 3,
    'container_definitions>versionConsistency': 'enabled',
  },
  aws_batch_job_definition: {
    'container_properties>fargatePlatformConfiguration.platformVersion': 'LATEST',
    'container_properties>networkConfiguration.assignPublicIp': 'DISABLED',
  },
  aws_ecs_service: { propagate_tags: 'NONE', 'deployment_controller.type': 'ECS', scheduling_strategy: 'REPLICA' },
  aws_lambda_function: {
    'tracing_config.mode': 'PassThrough',
    'ephemeral_storage.size': 512,
    architectures: ['x86_64'],
    package_type: 'Zip',
  },
  'aws_sns_topic{,_subscription}': {
    'delivery_policy>**.backoffFunction': 'linear',
    'delivery_policy>**.{numNoDelayRetries,numMinDelayRetries,numMaxDelayRetries}': 0,
    'delivery_policy>**.{disableSubscriptionOverrides,guaranteed}': false,
    'delivery_policy>**.headerContentType': 'text/plain; charset=UTF-8',
    filter_policy_scope: 'MessageAttributes',
  },
  aws_s3_bucket_server_side_encryption_configuration: { 'rule.bucket_key_enabled': false },
  aws_api_gateway_integration: {
    passthrough_behavior: 'WHEN_NO_MATCH',
    connection_type: 'INTERNET',
    timeout_milliseconds: 29000,
  },
  'aws_{,a}lb_listener{,_rule}': { '*action.forward.target_group.weight': 1 },
  aws_cloudwatch_metric_alarm: { treat_missing_data: 'missing' },
  'aws_cloudwatch_event_{rule,target}': { event_bus_name: 'default' },
  aws_cloudwatch_log_metric_filter: { 'metric_transformation.unit': 'None' },
  aws_cloudfront_distribution: { 'origin.connection_attempts': 3, 'origin.connection_timeout': 10 },
  aws_codebuild_project: {
    'cache.type': 'NO_CACHE',
    'environment.environment_variable.type': 'PLAINTEXT',
    'artifacts.{packaging,namespace_type}': 'NONE',
  },
  'aws_{elasticsearch,opensearch}_domain': {
    'advanced_options.rest.action.multi.allow_explicit_index': 'true',
    'advanced_options.override_main_response_version': 'false',
  },
  aws_sfn_state_machine: { 'logging_configuration.level': 'OFF' },
  aws_iam_role: { max_session_duration: 3600, path: '/' },
  google_bigquery_table: { 'schema>**.mode': 'NULLABLE' },
  google_cloud_scheduler_job: {
    attempt_deadline: '180s',
    time_zone: 'Etc/UTC',
    '{,app_engine_}http_target.http_method': 'POST',
    'http_target.oauth_token.scope': 'https://www.googleapis.com/auth/cloud-platform',
    'retry_config.max_retry_duration': '0s',
    'retry_config.min_backoff_duration': '5s',
    'retry_config.max_backoff_duration': '3600s',
    'retry_config.max_doublings': 5,
  },
  google_pubsub_subscription: {
    message_retention_duration: '604800s',
    ack_deadline_seconds: 10,
    'retry_policy.minimum_backoff': '10s',
    'retry_policy.maximum_backoff': '600s',
    'push_config.attributes.x-goog-version': 'v1',
  },
  google_compute_firewall: { direction: 'INGRESS', priority: 1000 },
  'google_compute_{,region_}backend_service': { session_affinity: 'NONE', timeout_sec: 30 },
  google_cloud_run_service: {
    'metadata.annotations.run.googleapis.com/ingress': 'all',
    'template.metadata.annotations.autoscaling.knative.dev/maxScale': '100',
    'template.metadata.labels.run.googleapis.com/startupProbeType': 'Default',
  },
  google_monitoring_dashboard: {
    'dashboard_json>**.targetAxis': 'Y1',
    'dashboard_json>**.plotType': 'LINE',
    'dashboard_json>**.scale': 'LINEAR',
    'dashboard_json>**.timeshiftDuration': '0s',
  },
  google_monitoring_uptime_check_config: { 'http_check.path': '/', 'http_check.request_method': 'GET' },
  'kubernetes_*': {
    '**.{port,ports}.protocol': 'TCP',
    '**.{termination_message_path,terminationMessagePath}': '/dev/termination-log',
    '**.{termination_message_policy,terminationMessagePolicy}': 'File',
    '**.{dns_policy,dnsPolicy}': 'ClusterFirst',
    '**.{scheduler_name,schedulerName}': 'default-scheduler',
    '**.{session_affinity,sessionAffinity}': 'None',
    '**.{mount_propagation,mountPropagation}': 'None',
    '**.{http_get,httpGet}.scheme': 'HTTP',
    '**.{field_ref.api_version,fieldRef.apiVersion}': 'v1',
    '**.toleration.operator': 'Equal',
  },
  'cloudflare_{,dns_}record': { ttl: 1 },
  cloudflare_ruleset: { 'rules.enabled': true },
  datadog_dashboard_json: { 'dashboard>is_read_only': false },
  'github_{repository,organization}_webhook': { 'configuration.content_type': 'form' },
  docker_container: { network_mode: 'bridge' },
};

/** Blocks that the service fills in, so that their absence equals a block of defaults. */
export const DEFAULT_BLOCKS: Places = {
  aws_lambda_function: ['{tracing_config,ephemeral_storage}'],
  aws_ecs_service: ['deployment_controller'],
  aws_codebuild_project: ['cache'],
  aws_sfn_state_machine: ['logging_configuration'],
  google_cloud_scheduler_job: ['retry_config'],
};
