import type { Places } from '../places.js';

/** Attributes that no configuration sets. They tell an unknown's meaning where the configuration is not at hand. */
export const READ_ONLY: Places = {
  '*': [
    '{id,arn,urn,etag,uid,self_link,fingerprint,*_fingerprint,generation,revision,resource_version,version_id}',
    '{latest_version,latest_revision,hash,checksum,status,fqdn,html_url,web_url,unique_id,node_id,owner_id}',
    '**.{created,updated,modified,changed,*_created,*_updated,*_modified,creation,update,create,modification}_{at,on,by,date,time,timestamp}',
    '**.{created,updated,modified,last_modified,last_updated,last_update,date_created,date_updated,date_modified}',
  ],
  aws_lambda_function: ['{version,qualified_arn,qualified_invoke_arn,code_sha256,source_code_size}'],
  aws_ssm_parameter: ['{version,has_value_wo}'],
  aws_ssm_document: ['{default_version,document_version,parameter,schema_version}'],
  aws_launch_template: ['default_version'],
  'aws_{ecs_task_definition,batch_job_definition}': ['{arn_without_revision,arn_prefix}'],
  aws_cloudfront_distribution: ['{in_progress_validation_batches,trusted_signers,trusted_key_groups,domain_name}'],
  aws_cloudformation_stack: ['outputs'],
  aws_sfn_state_machine: ['{revision_id,state_machine_version_arn}'],
  'aws_wafv2_*': ['{lock_token,capacity}'],
  'cloudflare_*': [
    '{meta,proxiable,version,issued_on,last_used_on,name_servers,original_*,owner,permissions,plan,verification_key}',
    '{activated_on,development_mode,editable,aud,zone_name,num_items,num_referencing_filters,tenant,tenant_unit}',
    'rules.{id,version,categories}',
    'policies.permission_groups.{name,meta}',
  ],
  'cloudflare_{api,account}_token': ['{policies.id,value}'],
  'grafana_*': ['{version,url,dashboard_id}'],
  'datadog_dashboard*': ['{url,dashboard_lists_removed}'],
  'kubernetes_*': ['metadata.{generation,resource_version,uid}'],
  'azapi_*': ['output'],
  'restapi_*': ['{api_data,api_response,create_response}'],
};

/** Computed, but from the provider block's settings, which an unknown here may be changing. */
export const MERGED_FROM_CONFIGURATION: Places = {
  'aws_*': ['**.tags_all', '**.tags_all.**'],
  'google_*': ['**.{effective_labels,terraform_labels}', '**.{effective_labels,terraform_labels}.**'],
};
