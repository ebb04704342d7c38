import type { Places } from '../places.js';

/** Lists that the service returns in an order of its own. */
export const REORDERED: Places = {
  aws_acm_certificate: ['subject_alternative_names'],
  aws_ecs_task_definition: ['container_definitions>{environment,secrets}'],
  aws_batch_job_definition: ['container_properties>{environment,secrets,resourceRequirements}'],
  aws_cloudfront_distribution: [
    '{origin,custom_error_response}',
    '**.{allowed_methods,cached_methods,headers,whitelisted_names}',
  ],
  aws_cognito_user_pool_client: [
    '{allowed_oauth_*,callback_urls,logout_urls,supported_identity_providers,explicit_auth_flows}',
  ],
  aws_dynamodb_table: ['{attribute,global_secondary_index,local_secondary_index,replica}', '*.non_key_attributes'],
  aws_iam_openid_connect_provider: ['{client_id_list,thumbprint_list}'],
  'aws_{db_instance,rds_cluster,docdb_cluster}': ['enabled_cloudwatch_logs_exports'],
  'google_*_iam_policy': ['policy_data>{bindings,bindings.members,auditConfigs,auditConfigs.auditLogConfigs}'],
  google_bigquery_dataset: ['access'],
  google_compute_subnetwork: ['secondary_ip_range'],
  google_sql_database_instance: ['settings.{database_flags,ip_configuration.authorized_networks}'],
  google_container_cluster: ['*_config.enable_components', 'master_authorized_networks_config.cidr_blocks'],
  'google_access_context_manager_*': ['**.{resources,restricted_services,access_levels,identities,allowed_services}'],
  'google_cloudfunctions{,2}_function': ['**.{secret_environment_variables,event_filters}'],
  'azurerm_key_vault{,_access_policy}': ['access_policy', '**.*_permissions'],
  azurerm_monitor_diagnostic_setting: ['{log,enabled_log,metric}'],
  'azurerm_{application_gateway,frontdoor}': [
    '{backend_*,frontend_*,http_listener,probe,ssl_certificate,redirect_configuration}',
  ],
  azurerm_monitor_action_group: ['*_receiver'],
  'azuread_*': ['required_resource_access{,.resource_access}', 'conditions.*.{included_*,excluded_*}'],
  'cloudflare_{api,account}_token': ['policies', 'policies.permission_groups'],
  'cloudflare_*access_{policy,group}': ['{include,exclude,require}'],
  'cloudflare_{worker,workers}_script': ['bindings'],
  'cloudflare_{list,zero_trust_list,teams_list}': ['{item,items}'],
  'datadog_*': ['{tags,notify_list,locations,restricted_roles,permission}'],
  'kubernetes_horizontal_pod_autoscaler*': ['spec.metric'],
  google_org_policy_policy: ['{spec,dry_run_spec}.rules'],
  aws_s3_bucket_lifecycle_configuration: ['rule', 'rule.{,noncurrent_version_}transition'],
  aws_s3_bucket_notification: ['{lambda_function,queue,topic}'],
  aws_ssm_association: ['targets'],
  aws_glue_crawler: ['*_target'],
  aws_backup_plan: ['rule'],
  aws_eks_node_group: ['taint'],
  'google_container_{cluster,node_pool}': ['**.node_config.taint'],
  google_billing_budget: ['threshold_rules'],
  google_logging_metric: ['metric_descriptor.labels'],
  'azurerm_*_{app,app_slot,app_service}': ['connection_string'],
  azurerm_container_app: ['{secret,registry}'],
  'azurerm_api_management*': ['**.{template_parameter,query_parameter,representation}'],
  azurerm_monitor_autoscale_setting: ['profile.rule'],
  cloudflare_load_balancer_pool: ['origins'],
  'cloudflare_managed_{headers,transforms}': ['managed_*_headers'],
  aws_ecr_lifecycle_policy: ['policy>{rules,rules.selection.tagPrefixList,rules.selection.tagPatternList}'],
  google_compute_router: ['bgp.advertised_ip_ranges'],
  google_compute_router_peer: ['advertised_ip_ranges'],
  google_compute_router_nat: ['{nat_ips,subnetwork}'],
  'google_compute_{,region_}instance_group_manager': ['{stateful_*,named_port}'],
  google_apigee_organization: ['properties.property'],
  google_access_context_manager_service_perimeters: ['service_perimeters'],
  google_artifact_registry_repository: ['virtual_repository_config.upstream_policies'],
  google_bigquery_table: ['schema>**.policyTags.names'],
  okta_authenticator: ['settings>**'],
  okta_app_group_assignments: ['group'],
  grafana_cloud_access_policy: ['realm'],
  'github_*_ruleset': ['bypass_actors'],
  azurerm_frontdoor: ['routing_rule'],
  azurerm_mssql_managed_instance_start_stop_schedule: ['schedule'],
};

/** Sets, and lists whose order means nothing to the service. */
export const UNORDERED: Places = {
  'aws_{,default_}{security_group,network_acl}': ['{ingress,egress}', '{ingress,egress}.*'],
  'aws_{,default_}route_table': ['{route,propagating_vgws}'],
  aws_instance: ['{ebs_block_device,ephemeral_block_device,network_interface,secondary_private_ips,ipv6_addresses}'],
  aws_vpc_endpoint: ['{subnet_configuration,dns_entry}'],
  'aws_iam_*': ['{inline_policy,policy_names}'],
  aws_route53_zone: ['{vpc,name_servers}'],
  'aws_*_{parameter,option}_group': ['{parameter,option,option.option_settings}'],
  aws_elastic_beanstalk_environment: ['{setting,all_settings}'],
  aws_autoscaling_group: ['{tag,vpc_zone_identifier,enabled_metrics,suspended_processes,load_balancers}'],
  aws_cloudwatch_metric_alarm: ['{*_actions,metric_query}'],
  aws_cognito_user_pool: ['{schema,*_attributes}'],
  'aws_{,a}lb_listener{,_rule}': ['condition', 'condition.*.values', '*action.forward.target_group'],
  aws_codebuild_project: ['{secondary_sources,secondary_artifacts,environment.environment_variable}'],
  aws_ecs_task_definition: [
    '{volume,requires_compatibilities}',
    'container_definitions>{portMappings,mountPoints,ulimits,dependsOn}',
  ],
  aws_cloudwatch_event_rule: ['event_pattern>**'],
  aws_sns_topic_subscription: ['filter_policy>**'],
  'aws_{elasticsearch,opensearch}_domain': ['log_publishing_options'],
  google_compute_firewall: ['{allow,deny}', '*.ports'],
  'google_compute_{,region_}backend_service': ['backend'],
  'google_cloud_run_*': ['**.env'],
  'azurerm_network_security_{group,rule}': ['security_rule', '**.*_{ranges,prefixes}'],
  azurerm_virtual_network: ['{subnet,address_space}'],
  azurerm_route_table: ['route'],
  azurerm_subnet: ['{service_endpoints,delegation.service_delegation.actions}'],
  azurerm_role_definition: ['permissions.*'],
  'kubernetes_{,cluster_}role{,_binding}{,_v1}': ['{rule,subject}', 'rule.*'],
  'kubernetes_*': ['**.{toleration,access_modes}', '**.capabilities.{add,drop}'],
  'github_*': ['**.{contexts,checks,required_check,bypass_actors,team,user,label}'],
  'gitlab_*': ['{allowed_to_*,deploy_access_levels}'],
  '{digitalocean,hcloud}_firewall': ['{rule,inbound_rule,outbound_rule}'],
  'teleport_*': ['spec.{allow,deny}.**', 'spec.{allow,deny}.*_labels.**'],
  '*{_record,_record_set,_recordset,_recordset_v2}': ['{records,rrdatas,record,addresses,values}'],
  aws_cloudtrail: ['advanced_event_selector{,.field_selector}', 'event_selector.data_resource{,.values}'],
  aws_wafv2_web_acl: ['**.{rule_action_override,excluded_rule}'],
  aws_ecs_service: ['{load_balancer,capacity_provider_strategy,placement_constraints}'],
  aws_budgets_budget: ['{notification,cost_filter,cost_filter.values}'],
  aws_s3_bucket_acl: ['access_control_policy.grant'],
  aws_ecr_registry_scanning_configuration: ['rule{,.repository_filter}'],
  aws_codebuild_webhook: ['filter_group{,.filter}'],
  azurerm_lb: ['frontend_ip_configuration'],
};

/** Names of things that are granted, allowed or matched, for types that no table lists. */
export const SET_NAMES: Places = {
  '*': [
    '**.{*_ids,*_arns,*cidr_blocks,*cidrs,*_ranges,*security_groups,subnets,*zones,*regions,*locations,*countries}',
    '**.{tags,*_tags,tag_list,labels,topics,*members,owners,users,*_users,groups,*_groups,teams,roles,*_roles,*principals}',
    '**.{*scopes,*permissions,privileges,policies,*_policies,*events,*event_types,*log_types,*grant_types,response_types}',
    '**.{*emails,*email_addresses,*recipients,*domains,*hostnames,aliases,*audiences,*service_accounts,*repositories}',
    '**.{allowed_*,exposed_headers,expose_headers,*_origins,*redirect_uris,callbacks,*logout_urls,*_ips,ip_addresses,ip_rules}',
    '**.{*allowlist,*whitelist,*_days,days_of_week,weekdays,*methods,*protocols,*capabilities,*features,*services,*channels}',
    '**.{*exclu*,*inclu*,*cache_keys,*signers,*ports,*namespaces,*accounts,*projects,*subscribers,*reviewers,*approvers}',
    '**.{matcher,matchers,match_expressions,*dimensions,*_urls,*_uris,*origins,*ssh_keys,*usages,*usage,*_flows,*claims}',
    '**.{*alternative_names,*_sans,alt_names,dns_names,*_categories,categories,*status_codes,*mime_types,content_types*}',
    '**.{header,headers,*_header,*_headers,tag,*_role_names,*_group_names,usernames,*environments,*entitlements,notify_list}',
    '*>**.{tags,notify_list,required,enum}',
    '**.{supported_*,enabled_*,disabled_*,*_prefixes,*identities,*_certificates,*_thumbprints}',
  ],
};

/** Lists whose order matters, although their name or their items suggest a set. */
export const ORDERED: Places = {
  '*': [
    '**.{rule,rules,steps,stages,targets,participants,actions,*origin,upstream*,*middlewares,*_policy_ids}',
    '**.{*ordered*,*preferred*,*priorit*,*fallback*,*failover*,dns,*nameserver*,*resolver*,*search*,*servers,*cipher*,layers,*layer_arns,*pool*}',
    '**.{network_interface_ids,private_ip_list,ipv6_address_list,termination_policies,*chain*,*_order,command,args}',
    '**.{*alpn*,ssl_certificates,*dns_ip*,*dns_address*,networks,*interfaces,*disks,*volumes,sources,jar_file_uris}',
  ],
  '{pagerduty,opsgenie,grafana_oncall,squadcast,incident}_*{schedule,rotation,shift,escalation}*': [
    '**.{layer,users,rolling_users,participant,target,*_ids}',
  ],
  'cloudflare_*access_application': ['policies'],
  'aws_elasticache_*': ['*availability_zones'],
  'azurerm_cosmosdb_*': ['**.*locations'],
  'okta_app_*': ['*redirect_uris'],
  auth0_client: ['{callbacks,allowed_logout_urls}'],
  'google_compute_instance*': ['network_interface'],
  '{artifactory,nexus}_*': ['**.{repositories,member_names}'],
  'azurerm_*': [
    '**.{*ip_configuration,network_interface,*_rule,*_rules,*column,*columns,field,*action,step,index,*container,*key,*path*,*activity,*operation,*_layer,*processor,tier,*handler*,*extension,tag,*output,*input,branch,stage,group,part,*_pattern}',
  ],
};

/** Strings that hold a set, with commas, semicolons or spaces between its items. */
export const DELIMITED_SETS: Places = {
  '*': [
    '**.{*scope,*scopes,ip_range_filter,*_ids,*_cidrs,*_ips,*whitelist,*allowlist,*emails,*recipients,*regions,*zones}',
  ],
  'aws_{,a}lb_target_group': ['health_check.matcher'],
  aws_msk_cluster: ['bootstrap_brokers*'],
  kafka_topic: ['config.cleanup.policy'],
  rabbitmq_user: ['tags'],
};

/** Settings, in a block with a `name` and a `value`, whose value is such a string. In lower case. */
export const DELIMITED_OPTIONS = [
  'subnets',
  'elbsubnets',
  'dbsubnets',
  'securitygroups',
  'managedsecuritygroup',
  'custom availability zones',
  'rules',
  'sql_mode',
  'log_output',
  'server_audit_events',
  'pgaudit.log',
  'rds.allowed_extensions',
  'azure.extensions',
  'tls_version',
];

/** Services that keep blocks under their names, so that blocks with distinct names are a set unless listed as ordered. */
export const NAMED_CHILDREN: Places = { 'azurerm_*': ['**'] };
