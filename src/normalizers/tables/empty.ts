import type { Places } from '../places.js';

/** Where leaving a value out is not the same as its zero: the default is true or non-zero, or presence is the switch. */
export const UNSET_IS_NOT_ZERO: Places = {
  teleport_role: ['spec.options'],
  aws_vpc: ['enable_dns_support'],
  aws_instance: ['source_dest_check'],
  gitlab_user_runner: ['untagged'],
  kubernetes_manifest: ['{manifest,object}.**'],
  'kubernetes_*': [
    '**.{automount_service_account_token,enable_service_links,allow_privilege_escalation,replicas,storage_class_name}',
  ],
  'cloudflare_*': ['**.{everyone,certificate,any_valid_service_token}'],
  'azapi_*': ['body.**'],
  terraform_data: ['**'],
  google_container_cluster: ['addons_config.*.disabled'],
  '*': ['**>**.{ResultPath,InputPath,OutputPath,default,const}', '{,**.}{input,payload}>**'],
};

/** Names that often default to true, so that setting one to false says something. */
export const DOUBTFUL_DEFAULTS: Places = {
  '*': [
    '**.{enabled,enable,active,is_enabled,is_active,*_enabled,enable_*,allow_*,auto_*,automatic*,*verify*,validate*}',
    '**.{*_protection,*_protected,*encrypt*,require*,*_required,include_*,use_*,has_*,is_*,can_*,create_*,send_*}',
    '**.{notify_*,wait*,visible,public*,*_public,secure,*ssl*,*tls*,*_check,delete_on_termination,essential,follow_*}',
    '**.{cpu_cfs_quota,cpu_idle,boot,atomic,read_only,inherit*,propagate*,persist*,*_access,show_*,keep_*}',
  ],
};

/** Where the default is known to be the zero value, whatever the name suggests. */
export const UNSET_IS_ZERO: Places = {
  gitlab_user_runner: ['maximum_timeout'],
  'aws_*': [
    '**.{from_port,to_port,icmp_code,icmp_type,self,ipv6_address_count,bucket_key_enabled,allow_overwrite,publish}',
  ],
  google_cloud_scheduler_job: ['retry_config.retry_count'],
  'aws_{instance,launch_template,launch_configuration}': [
    '{monitoring,hibernation,get_password_data,user_data_replace_on_change}',
  ],
  'aws_{db_instance,rds_cluster,rds_cluster_instance}': [
    '{multi_az,publicly_accessible,copy_tags_to_snapshot,storage_encrypted,iam_database_authentication_enabled}',
  ],
  'aws_{sqs_queue,sns_topic,sns_topic_subscription}': [
    '{fifo_*,content_based_deduplication,raw_message_delivery,delay_seconds}',
  ],
  aws_subnet: ['{map_*_on_launch,assign_ipv6_address_on_creation,ipv6_native,enable_dns64}'],
  cloudflare_ruleset: ['**.{preserve_query_string,requests_to_origin}'],
  'kubernetes_*': ['**.{suspend,host_network,host_pid,host_ipc,stdin,stdin_once,tty,optional,read_only}'],
  datadog_monitor: ['{notify_no_data,notify_audit,locked,renotify_interval,timeout_h,evaluation_delay}'],
  'github_*': ['**.{is_template,strict,lock_branch,dismiss_stale_reviews,enforce_admins,require_*}'],
  '*': [
    '**.{*skip_*,*disable*,*insecure*,bypass_*,force_*,*_force,ignore_*,negate*,invert*,paused,suspended,archived,privileged,dry_run}',
  ],
  'cloudflare_{,dns_}record': ['{proxied,allow_overwrite}', 'settings.*'],
  'azurerm_kubernetes_cluster{,_node_pool}': ['**.upgrade_settings.*_in_minutes'],
  'azurerm_*': ['**.retention_policy.days'],
  'cloudflare_*access_*': [
    '{*_required,enable_binding_cookie,auto_redirect_to_identity,allow_authenticate_via_warp,allow_iframe}',
    '{service_auth_401_redirect,options_preflight_bypass,path_cookie_attribute,is_ui_read_only,is_default}',
    'cors_headers.allow_*',
  ],
  'aws_{db_instance,rds_cluster,docdb_cluster,neptune_cluster,dynamodb_table,lb,alb,ecs_service,cognito_user_pool_client}':
    [
      '{*deletion_protection*,allow_major_version_upgrade,wait_for_steady_state,enable_execute_command,enable_http_endpoint}',
    ],
  google_cloud_run_v2_service: ['**.scaling.*_count'],
  'google_{privateca_*,colab_runtime_template}': ['**.{key_usage,euc_config,shielded_vm_config}.**'],
};

/** Where a provider is known to store one of null and empty while the configuration says the other. */
export const READS_BACK_EMPTY: Places = {
  aws_lambda_function: ['{environment,vpc_config,dead_letter_config,image_config}'],
  cloudflare_zone: ['vanity_name_servers'],
  aws_launch_template: ['{placement,iam_instance_profile}'],
};

/** Blocks that mean nothing when they set nothing. Many others, such as `allow {}`, are switches. */
export const OPTIONAL_BLOCKS: Places = {
  '*': ['timeouts'],
  aws_lambda_function: ['{environment,vpc_config,dead_letter_config,image_config}'],
  aws_lambda_alias: ['routing_config'],
  'aws_lambda_{event_source_mapping,function_event_invoke_config}': [
    '{destination_config,filter_criteria,scaling_config}',
  ],
  aws_launch_template: ['{placement,iam_instance_profile,credit_specification,cpu_options}'],
  aws_s3_bucket_lifecycle_configuration: ['rule.{filter,abort_incomplete_multipart_upload,*expiration}'],
  aws_s3_bucket_replication_configuration: ['rule.source_selection_criteria'],
  aws_cognito_user_pool: ['{lambda_config,schema.*_attribute_constraints}'],
  aws_codebuild_project: ['vpc_config'],
  'aws_{elasticsearch,opensearch}_domain': ['{cognito_options,vpc_options}'],
  aws_ecs_service: ['deployment_circuit_breaker'],
  aws_cloudwatch_event_target: ['dead_letter_config'],
  aws_api_gateway_usage_plan: ['throttle_settings'],
  google_storage_bucket: ['{website,cors,versioning}'],
  google_pubsub_subscription: ['push_config'],
  google_cloud_run_v2_service: ['{scaling,template.scaling}'],
  'google_compute_{,region_}backend_service': ['{iap,log_config}'],
  google_monitoring_alert_policy: ['{documentation,alert_strategy,conditions.*.trigger}'],
  'azurerm_*_{app,app_slot,app_service}': ['site_config.cors'],
  'kubernetes_*': ['**.{security_context,resources,affinity,lifecycle,dns_config}'],
  google_colab_runtime_template: ['{euc_config,shielded_vm_config}'],
  google_dataproc_cluster: ['cluster_config.autoscaling_config'],
  google_privateca_ca_pool: ['publishing_options'],
  'google_privateca_*': ['**.key_usage.*_key_usage'],
  google_cloud_tasks_queue: ['http_target.uri_override.query_override'],
  google_bigquery_table: ['encryption_configuration'],
  google_container_cluster: ['fleet'],
  'google_container_{cluster,node_pool}': ['**.linux_node_config'],
  google_workbench_instance: ['gce_setup.accelerator_configs'],
  aws_lambda_function_url: ['cors'],
  aws_apigatewayv2_api: ['cors_configuration'],
  'aws_{glue,batch,athena,pipes,scheduler}_*': ['**.{*_config,*_configuration,*_options,*_settings,*_parameters}'],
  'aws_cloudfront_*_policy': ['{custom,remove,security}_headers_config', '**.{cookies,headers,query_strings}'],
  aws_mq_broker: ['logs'],
  aws_ecr_repository: ['image_scanning_configuration'],
  aws_eks_node_group: ['update_config'],
  aws_elb: ['access_logs'],
  aws_msk_cluster: ['{logging_info,open_monitoring,client_authentication.tls}'],
  aws_api_gateway_stage: ['access_log_settings'],
  aws_backup_plan: ['rule.{,copy_action.}lifecycle'],
  aws_backup_selection: ['condition'],
  aws_budgets_budget: ['cost_filter'],
  aws_wafv2_web_acl: ['association_config'],
  aws_ssm_maintenance_window_task: ['**.{notification_config,cloudwatch_config}'],
  google_identity_platform_config: ['{multi_tenant,monitoring,quota,client}'],
  google_sql_database_instance: ['settings.{insights_config,data_cache_config}'],
  'google_compute_instance{,_template}': ['{advanced_machine_features,confidential_instance_config}'],
  google_cloudbuild_trigger: ['{approval_config,build.options}'],
  'azurerm_*_{web,function}_app{,_slot}': ['sticky_settings'],
  zitadel_login_texts: ['*_text'],
  aws_cloudfront_distribution: ['origin.s3_origin_config'],
  aws_s3_bucket_metric: ['**.filter'],
  cyral_identity_map: ['access_duration'],
  platform_permission: ['{artifact,build,destination,pipeline_source,release_bundle}'],
};

/** Documents that the service parses into a fixed structure, and returns with empty fields added or dropped. */
export const STRUCTURED_DOCUMENTS: Places = {
  'aws_{ecs_task,batch_job}_definition': [
    'container_*>*',
    'container_*>{portMappings,mountPoints,volumesFrom,linuxParameters,linuxParameters.capabilities,healthCheck}.*',
    'container_*>{logConfiguration,firelensConfiguration}.*',
  ],
  aws_emr_cluster: ['configurations_json>**.{Properties,Configurations}'],
  'aws_sns_topic{,_subscription}': ['delivery_policy>**.{*ThrottlePolicy,throttlePolicy,*RetryPolicy,requestPolicy}'],
  google_bigquery_table: ['schema>**.{description,fields,policyTags,names}'],
  google_monitoring_dashboard: [
    'dashboard_json>**.{xPos,yPos,label,title,thresholds,groupByFields,dashboardFilters,labels}',
  ],
  'datadog_{dashboard,monitor}_json': ['*>{description,notify_list,template_variables,restricted_roles,tags,priority}'],
  sumologic_content: ['config>**.transient'],
  datadog_service_definition_yaml: ['service_definition>{ci-pipeline-fingerprints,tags,links,contacts,languages}'],
};

/** Names whose default is so seldom false or zero that removing that value from a configuration is a change too. */
export const LIKELY_ON: Places = {
  '*': [
    '**.{enabled,enable,active,is_enabled,is_active,*verify*,validate*,*_protection,auto_*,automount_*,allow_*,wait*,visible}',
    '**.{delete_on_termination,essential,*_check,cpu_cfs_quota,cpu_idle,follow_*,include_tags,require_full_window}',
    '**.{*replicas,*ttl,*timeout*,*retries,*attempts,*weight,*version,run_as_*,fs_group,uid,gid,*concurren*}',
    '**.{critical,warning,ok,*_recovery,*threshold}',
  ],
};

/** Lists of references from which a provider drops `""`, which `split()` makes of an empty string. */
export const BLANK_IS_DROPPED: Places = { 'aws_*': ['**.{*_ids,*_arns,*_actions,roles,users,*groups}'] };

/** Blocks that read back as absent while `enabled` is false, whatever else they set. */
export const DROPPED_WHEN_OFF: Places = {
  'azurerm_*_{app,app_slot,app_service}': ['{auth_settings,backup}'],
  'aws_{,a}lb': ['{access,connection}_logs'],
  aws_elb: ['access_logs'],
  'aws_{elasticsearch,opensearch}_domain': ['{cognito_options,advanced_security_options}'],
  'google_compute_{,region_}backend_service': ['{iap,log_config}'],
  aws_cloudfront_distribution: ['origin.origin_shield'],
  'aws_{,a}lb_listener{,_rule}': ['*action.forward.stickiness'],
  aws_dynamodb_table: ['{ttl,server_side_encryption}'],
  aws_ecs_service: ['{service_connect_configuration,alarms}'],
};
