import type { Places } from '../places.js';

export const TIME_ZONES: Places = { '*': ['**.{*timezone,*time_zone,tz}'] };

/** `groups` are names of one value, in lower case. What `drop` matches may be written or left out. */
export const ALIASES: { at: Places; groups?: string[][]; drop?: RegExp; caseless?: true }[] = [
  { at: { 'datadog_monitor{,_json}': ['type', 'monitor>type'] }, groups: [['metric alert', 'query alert']] },
  {
    at: { 'github_*': ['**.permission'] },
    groups: [
      ['pull', 'read'],
      ['push', 'write'],
    ],
  },
  { at: { 'gitlab_*': ['**.*access_level', 'group_access'] }, groups: [['master', 'maintainer']] },
  {
    at: { google_bigquery_table: ['schema>**.type'] },
    groups: [
      ['integer', 'int64'],
      ['float', 'float64'],
      ['boolean', 'bool'],
      ['record', 'struct'],
      ['numeric', 'decimal'],
      ['bignumeric', 'bigdecimal'],
    ],
  },
  {
    at: { google_bigquery_dataset: ['access.role'], google_bigquery_dataset_access: ['role'] },
    groups: [
      ['owner', 'roles/bigquery.dataowner'],
      ['writer', 'roles/bigquery.dataeditor'],
      ['reader', 'roles/bigquery.dataviewer'],
    ],
  },
  {
    at: { 'google_*': ['**.{scopes,oauth_scopes,service_account_scopes}'] },
    drop: /^https:\/\/www\.googleapis\.com\/auth\//,
    groups: [
      ['storage-ro', 'devstorage.read_only'],
      ['storage-rw', 'devstorage.read_write'],
      ['storage-full', 'devstorage.full_control'],
      ['compute-ro', 'compute.readonly'],
      ['compute-rw', 'compute'],
      ['logging-write', 'logging.write'],
      ['monitoring-write', 'monitoring.write'],
      ['monitoring-read', 'monitoring.read'],
      ['userinfo-email', 'userinfo.email'],
      ['sql-admin', 'sqlservice.admin'],
      ['service-control', 'servicecontrol'],
      ['service-management', 'service.management.readonly'],
      ['trace', 'trace.append'],
    ],
  },
  {
    at: {
      'google_compute_*forwarding_rule': ['port_range'],
      google_compute_firewall: ['*.ports'],
      digitalocean_firewall: ['*.port_range'],
    },
    drop: /(?<=^(\d+))-\1$/,
  },
  { at: { digitalocean_firewall: ['*.port_range'] }, groups: [['all', '0', '1-65535']] },
  { at: { google_compute_route: ['next_hop_gateway'] }, drop: /^.*global\/gateways\// },
  {
    at: { 'aws_{db,rds_cluster}_parameter_group': ['parameter.value'] },
    groups: [
      ['1', 'on', 'true'],
      ['0', 'off', 'false'],
    ],
  },
  { at: { 'aws_*': ['**.{zone_id,hosted_zone_id}'] }, drop: /^\/hostedzone\// },
  { at: { aws_iam_openid_connect_provider: ['url'] }, drop: /^https:\/\// },
  {
    at: {
      'aws_{,default_}security_group': ['*.security_groups'],
      aws_security_group_rule: ['source_security_group_id'],
      'aws_vpc_security_group_*_rule': ['referenced_security_group_id'],
    },
    drop: /^\d{12}\/(?=sg-)/,
  },
  { at: { aws_glue_catalog_table: ['**.type'] }, groups: [['int', 'integer']] },
  {
    at: { 'azurerm_*': ['**.{location,*_location,locations,region}'], 'azapi_*': ['location'] },
    drop: / /g,
    caseless: true,
  },
  { at: { 'azurerm_*': ['**.identity.type'] }, drop: / /g },
  { at: { 'azurerm_postgresql*_database': ['collation'] }, groups: [['en-us', 'en_us']] },
  {
    at: {
      'azurerm_{mysql,mariadb}*_database': ['charset'],
      mysql_database: ['default_character_set'],
      google_sql_database: ['charset'],
    },
    groups: [['utf8', 'utf8mb3']],
  },
  {
    at: {
      'azurerm_{mysql,mariadb}*_database': ['collation'],
      mysql_database: ['default_collation'],
      google_sql_database: ['collation'],
    },
    drop: /(?<=^utf8)mb3/,
  },
  { at: { '{mysql_grant,postgresql_grant}': ['privileges'] }, groups: [['all', 'all privileges']] },
  {
    at: { '{azuredevops,azurerm,aws_codebuild,google_cloudbuild}_*': ['**.{branch,branch_name,default_branch}'] },
    drop: /^refs\/heads\//,
  },
  {
    at: { '{docker,kubernetes,nomad,azurerm}_*': ['**.image'] },
    drop: /^(index\.)?docker\.io\/(library\/)?|:latest$/g,
  },
  { at: { '{github,gitlab}_*label*': ['**.color'] }, drop: /^#/, caseless: true },
  {
    at: { snowflake_warehouse: ['warehouse_size'] },
    groups: [
      ['xsmall', 'x-small'],
      ['xlarge', 'x-large'],
      ['xxlarge', 'x2large', '2x-large'],
      ['xxxlarge', 'x3large', '3x-large'],
      ['x4large', '4x-large'],
    ],
  },
  {
    at: { 'snowflake_*': ['**.{type,data_type,return_type}'] },
    groups: [
      ['varchar', 'string', 'text', 'varchar(16777216)'],
      ['number', 'int', 'integer', 'bigint', 'decimal', 'numeric', 'number(38,0)'],
      ['float', 'double', 'real'],
      ['timestamp_ntz', 'timestamp_ntz(9)', 'datetime'],
    ],
  },
  { at: { vault_mount: ['type'] }, groups: [['kv', 'generic']] },
  { at: { aws_emr_cluster: ['log_uri'] }, drop: /(?<=^s3)n|\/$/g },
  { at: { google_monitoring_uptime_check_config: ['http_check.path'] }, drop: /^\// },
  {
    at: { 'azurerm_network_security_{rule,group}': ['**.{protocol,*_address_prefix}'] },
    groups: [['*', 'any', 'all']],
  },
  { at: { 'azurerm_network_security_{rule,group}': ['**.*_port_range'] }, groups: [['*', '0-65535']] },
  { at: { 'google_*': ['**.{bucket,bucket_name,*_bucket}'] }, drop: /^gs:\/\/|^b\/(?=[^/]+$)/ },
  { at: { digitalocean_database_cluster: ['engine'] }, groups: [['redis', 'valkey']] },
  { at: { aws_api_gateway_base_path_mapping: ['base_path'] }, groups: [['', '(none)']] },
  {
    at: {
      'aws_*': ['**.{*enabled,enable_*,encrypted,ebs_optimized,delete_on_termination,associate_*_ip_address}'],
      'datadog_*': ['**.palette_flip'],
    },
    groups: [
      ['1', 'true'],
      ['0', 'false'],
    ],
  },
  {
    at: { grafana_mute_timing: ['intervals.months'] },
    groups: 'january february march april may june july august september october november december'
      .split(' ')
      .map((month, i) => [month, String(i + 1)]),
  },
  { at: { 'snowflake_*': ['**.{type,data_type,return_type}'] }, drop: /^(varchar|string|text)(?=\(\d+\)$)/i },
  { at: { 'kubernetes_*': ['**.{default_mode,items.mode}'] }, drop: /^0(?=[0-7]{3}$)/ },
  {
    at: { 'gitlab_*': ['expires_at'], 'azurerm_consumption_budget_*': ['time_period.*_date'] },
    drop: /T00:00:00(\.0+)?Z$/,
  },
  { at: { gitlab_pipeline_schedule: ['ref'] }, drop: /^refs\/heads\// },
  {
    at: { google_binary_authorization_attestor: ['**.signature_algorithm'] },
    drop: /^(ECDSA|EC_SIGN)_|(?<=^RSA_)SIGN_(?=PSS)/,
  },
  {
    at: { 'aws_{,a}lb_target_group': ['health_check.matcher'], aws_elastic_beanstalk_environment: ['setting.value'] },
    drop: /(?<=,) +/g,
  },
  { at: { 'azurerm_*': ['**.subject'], '*': ['**.{*_dn,distinguished_name}'] }, drop: /(?<=[^\\],) +(?=[A-Za-z]+=)/g },
  { at: { 'aws_*': ['*_window'] }, drop: /(?<!\d)0(?=\d:)/g },
  { at: { aws_api_gateway_method_settings: ['method_path'] }, drop: /^\// },
  { at: { 'aws_s3_bucket{,_lifecycle_configuration}': ['*rule.*.date'] }, drop: /T00:00:00Z$/ },
  { at: { aws_ecs_service: ['*placement_strategy.field'] }, groups: [['host', 'instanceid'], ['cpu'], ['memory']] },
  { at: { datadog_monitor: ['query'] }, drop: /(?<=[<>=] ?-?\d+)\.0+$/ },
  {
    at: { 'google_*': ['**.{service_account,service_account_email}'] },
    drop: /^projects\/[^/]+\/serviceAccounts\/(?=.*@)/,
  },
  {
    at: { google_project_service: ['service'] },
    groups: [['bigquery.googleapis.com', 'bigquery-json.googleapis.com']],
  },
  {
    at: { 'postgresql_*': ['**.{type,returns}'] },
    groups: [
      ['int', 'int4', 'integer'],
      ['bool', 'boolean'],
      ['int8', 'bigint'],
      ['varchar', 'character varying'],
    ],
  },
  { at: { postgresql_database: ['encoding'] }, groups: [['utf8', 'utf-8']] },
];
