import type { Places } from '../places.js';

/** Values that the service reads in any case, and returns in one. */
export const RECASED: Places = {
  gitlab_user_runner: ['{runner_type,access_level}'],
  'aws_{db,rds,docdb,neptune,redshift,elasticache,memorydb,dax,dms}_*': [
    '{identifier,*_identifier,cluster_id,replication_group_id,*_group_name,engine,family,*_window}',
    '{parameter.name,parameter.apply_method,replication_*_id,endpoint_id,user_id,user_group_id}',
  ],
  'aws_glue_catalog_{database,table}': [
    '{name,database_name}',
    '{partition_keys,storage_descriptor.columns}.{name,type}',
  ],
  aws_athena_database: ['name'],
  'aws_{,a}lb{,_listener,_target_group}': ['**.protocol'],
  'aws_{waf,wafregional,wafv2}_*': ['**.{single_header,single_query_argument}.name', '**.field_to_match.data'],
  aws_elb: ['listener.*_protocol'],
  'aws_{acm_certificate,ses_domain_identity}': ['{domain,subject_alternative_names}'],
  aws_batch_compute_environment: ['{type,state,compute_resources.type,compute_resources.allocation_strategy}'],
  'azurerm_*': [
    '**.{resource_group_name,*_resource_group,*_resource_group_name,location,*_location,locations}',
    '{role_definition_name,workspace_name,peering_location,sku_name,vm_size,size,collation,charset}',
  ],
  'azurerm_{resource_group,*dns_*_record,*dns_zone,*virtual_machine,*_app,*app_service,*service_plan,*_workspace}': [
    'name',
  ],
  'azurerm_{network_*,virtual_network,subnet,public_ip,lb,route_table,availability_set,managed_disk,key_vault}': [
    'name',
  ],
  'azurerm_key_vault{,_access_policy}': ['**.*_permissions'],
  'azuread_*': ['{user_principal_name,mail,mail_nickname}'],
  'github_*': ['**.{username,usernames,users,owner,organization,repository,assignees,team_slug}'],
  'gitlab_*': ['{username,email}'],
  okta_user: ['{login,email}'],
  google_bigquery_table: ['schema>**.{type,mode}'],
  'google_{storage_bucket,bigquery_*}': ['**.{location,replica_locations}'],
  google_sql_database: ['{charset,collation}'],
  'snowflake_*': ['**.{warehouse_size,data_type,return_type,privilege,privileges,login_name,language}'],
  '{postgresql,mysql}_{grant,default_privileges}': ['privileges'],
  'vault_{ldap_auth_backend,ldap_auth_backend_*}': ['{username,groupname,userattr}'],
  'databricks_*': ['{user_name,catalog_name,schema_name}'],
  'databricks_{catalog,schema}': ['name'],
  grafana_user: ['{email,login}'],
  'google_container_{cluster,node_pool}': ['**.{image_type,disk_type}'],
  'azurerm_*_template_deployment': ['template_content>{parameters,outputs}.*.type'],
  'okta_{domain,app_user}': ['{name,username}'],
  'digitalocean_*': ['region'],
  opc_compute_security_list: ['policy'],
  aws_identitystore_user: ['user_name'],
  aws_sagemaker_user_profile: ['user_profile_name'],
  'aws_{db,rds,docdb,neptune,redshift,elasticache,memorydb,dax}_*group': ['name'],
  databricks_pipeline: ['catalog'],
  snowflake_share: ['accounts'],
};

/** Values that ignore case by their very form, under names that say what they are. */
export const CASELESS_SHAPES: { at: Places; value: RegExp }[] = [
  // Blob and Cosmos DB names inside an Azure id do not ignore case.
  {
    at: { '*': ['**.*'] },
    value: /^\/(subscriptions|providers)\/(?!.*\/(blobs|sqlDatabases|mongodbDatabases)\/)\S+$/i,
  },
  {
    at: { '*': ['**.{id,ids,*_id,*_ids,*uuid,*guid,members,owners}'] },
    value: /^\{?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\}?$/i,
  },
  {
    at: {
      '*': [
        '**.{*email*,*mail,member,members,user,users,owner,owners,login,user_name,username,*recipients,*principal*,entity,group_key.id}',
      ],
    },
    value: /^(?!principal|serviceAccount:.*\[)([a-z]+:)?[^\s@/:]+@[\w.-]+$/i,
  },
  {
    at: {
      '*': ['**.{*enabled,enable_*,enforce,allow_*,deny_*,is_*}'],
      'aws_*_parameter_group': ['parameter.value'],
      aws_db_option_group: ['option.option_settings.value'],
      aws_elastic_beanstalk_environment: ['setting.value'],
    },
    value: /^(true|false)$/i,
  },
  {
    at: {
      'aws_*_parameter_group': ['parameter.value'],
      google_sql_database_instance: ['settings.database_flags.value'],
    },
    value: /^(on|off|file|table|none|all|ddl|mod|row|mixed|statement|enabled|disabled|utc)$/i,
  },
  {
    at: { '*': ['**.*'] },
    value: /^[\w.-]+\.(amazonaws\.com|cloudfront\.net|azure\.com|windows\.net|azurewebsites\.net|azurecr\.io)$/i,
  },
  // `Mb` is not `MB`.
  { at: { '*': ['**.{unit,*_unit}'] }, value: /^(?!.{1,2}(ps|it)?$)\w+$/i },
  { at: { 'azurerm_{mysql,postgresql,mariadb}*_configuration': ['value'] }, value: /^[\w,. -]+$/ },
  { at: { '*': ['**.{*color,*colour}'] }, value: /^#?[\da-f]{3,8}$/i },
  { at: { '*': ['**.{mac,*mac_address,*macaddr,hwaddr}'] }, value: /^[\da-f:-]+$/i },
  {
    at: { '*': ['**.{*header,header_name,*headers}'] },
    value: /^(x-[\w-]+|authorization|host|origin|accept[\w-]*|content-\w+|user-agent)$/i,
  },
  {
    at: {
      '*': [
        '**.{type,*_type,*_types,kind,mode,*_mode,*protocol,*protocols,tier,*_tier,sku,*_sku,sku.name,*_class,edition,engine}',
        '**.{action,*_action,effect,direction,access,*_level,level,severity,state,status,visibility,*_policy,*strategy}',
        '**.{*method,*methods,*algorithm,*format,*operator,*aggregation,statistic,frequency,*compression}',
        '**.{region,location,*country,*country_code,*countries,locale,language,*day,*days,day_of_week,days_of_week,caching}',
        '**.{*_option,*allocation,permission,permissions,permissions.*,*privileges,*_size,scheme,encoding,charset,order}',
        '**.{weekdays,months,*timezone,priority,*_behavior,*_kind,*_status,*_state,*_access,*_plan,plan,*architecture,platform,os}',
      ],
    },
    value: /^[a-z][\w-]{0,40}$/i,
  },
];

/** The values of a database's settings, and the names of those that take keywords rather than the user's own text. */
export const DATABASE_SETTINGS: { at: Places; keywords: RegExp } = {
  at: { 'aws_*_parameter_group': ['parameter.value'], google_sql_database_instance: ['settings.database_flags.value'] },
  keywords:
    /^(character_set|collation|log_min_(messages|error))|(format|mode|zone|encoding|isolation|level|track|method|policy|engine|style|image)$/i,
};

/** Names that suggest a fixed set of values, but hold the user's own. */
export const CASE_SENSITIVE: Places = {
  '*': [
    '**.{event,detail,message,entity,object,record,log,claim,source,custom,document}_type{,s}',
    '**.{date,time,*_date,*_time,timestamp,log}_format',
    '**.{*external_id,client_id,key_id,*grpc*.**,method_match.*}',
  ],
  '{kubernetes,kubectl,helm}_*': ['**'],
  'aws_{ses,sesv2}_email_identity': ['**'],
  '{postgresql_*,mysql_*,aws_cognito_user}': ['{owner,user,username,members}'],
};

export const HOST_NAMES: Places = {
  '*': [
    '**.{host,hosts,hostname,hostnames,*_hostname,host_name,host_names,fqdn,*_fqdn,*fqdns,dns_name,*_dns_name,dns_names}',
    '**.{domain_name,*_domain_name,domain_names,domain,domains,*_domain,*_domains,name_servers,nameservers,cname}',
  ],
  '*{_record,_record_set,_recordset,_recordset_v2,dns_zone,dns_zone_v2,route53_zone}': [
    '{name,zone,zone_name,alias.name}',
  ],
  cloudflare_zone: ['{zone,name}'],
  aws_acm_certificate: ['subject_alternative_names'],
  aws_cloudfront_distribution: ['aliases'],
  'aws_service_discovery_*_dns_namespace': ['name'],
  'aws_ses_*': ['recipients'],
  azurerm_traffic_manager_external_endpoint: ['target'],
};

/** Record data that gets the zone's name appended unless it ends in a dot, as in a zone file. */
export const RELATIVE_WITHOUT_DOT: Places = {
  '{hetznerdns,hcloud,gandi,ovh,scaleway,digitalocean,dns,dnsmadeeasy,dme,yandex,stackit,desec,oci}_*': [
    '{value,values,target,data,cname,records}',
  ],
};

/** URLs that are compared as text, or that have a path appended. */
export const EXACT_URLS: Places = {
  '*': [
    '**.{*issuer*,iss,*redirect*,*callback*,*logout*,*audience*,aud,*origins,*origin,*referrer*,*return_ur*,realm,*entity_id,*identifier*,*reply*,*acs_url,*sso_url}',
    '**.{*discovery*,*oidc*,*idp*,*authority*,recipient,destination,subject,resource,scope,scopes,value,values,description,name,*pattern*}',
  ],
  aws_iam_openid_connect_provider: ['**'],
};

export const SLASH_ADDED: Places = {
  google_cloud_scheduler_job: ['http_target.uri'],
  google_cloud_tasks_queue: ['**.uri'],
  azuread_application: ['web.homepage_url'],
  'azurerm_*': ['**.{key_vault_url,vault_uri,key_vault_uri,storage_endpoint,*_blob_endpoint,storage_account_uri}'],
  cloudflare_page_rule: ['target'],
};

/** Paths that the service stores with or without slashes around them. */
export const SLASH_TRIMMED_PATHS: Places = {
  'vault_*': ['{backend,mount,namespace}'],
  'vault_{mount,audit,namespace,auth_backend,*_auth_backend,*_secret_backend}': ['path'],
  'databricks_{external_location,catalog,schema,volume,metastore}': ['{url,storage_root,storage_location}'],
  'aws_datasync_location_*': ['subdirectory'],
  'azurerm_role_{assignment,definition}': ['{scope,assignable_scopes}'],
};

/** Ranges that are matched against, so that host bits and a missing `/32` change nothing. */
export const RANGES: Places = {
  '*': [
    '**.{*cidr,*cidrs,cidr_*,*_cidr_*,*_ranges,*ip_range,*address_prefix,*address_prefixes,ip_rules,*ip_prefix}',
    '**.{*allowlist*,*allow_list*,*whitelist*,allowed_ip*,*_allowed_ips,source_ips,destination_ips,*source_addresses,destination_addresses}',
    '**.{authorized_networks.value,ip_restriction.ip_address,ip_rule.*,ip_range_filter,request_ip.*,trusted_ips,ip.ip}',
    '**>Statement.Condition.*IpAddress*.*',
    '**.{allowed_prefixes,*_subnets,ip_allow*,source_ip,allowed_addresses}',
  ],
  aws_wafv2_ip_set: ['addresses'],
  'cloudflare_{list,list_item}': ['**.ip'],
  'mongodbatlas_*access_list*': ['ip_address'],
  okta_network_zone: ['{gateways,proxies}'],
  linode_firewall: ['*.{ipv4,ipv6}'],
  digitalocean_firewall: ['*.*_addresses'],
  'aws_{waf,wafregional}_ipset': ['*.value'],
};

/** An address on a link together with the link's prefix length: its host bits count. */
export const INTERFACE_ADDRESSES: Places = {
  '*': ['**.{*bridge_cidr,*interface*,*interface*.**,*gateway_cidr,*peer*address*}'],
  '*_{interface,router_peer,ip_address,interconnect_attachment}': ['**'],
  '{proxmox,routeros,vyos,unifi,libvirt,lxd,incus}_*': ['**.{cidr,*_cidr}'],
};
