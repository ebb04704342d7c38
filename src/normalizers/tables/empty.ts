import type { Places } from '../places.js';

/** Where leaving a value out is not the same as its zero: the default is true or non-zero, or presence is the switch. */
export const UNSET_IS_NOT_ZERO: Places = {
  teleport_provision_token: ['spec.gitlab.allow.{ref_protected,environment_protected}'],
  teleport_role: [
    'spec.options',
    'spec.options.{desktop_clipboard,desktop_directory_sharing,ssh_file_copy,port_forwarding,create_host_user}',
    'spec.options.{record_session.desktop,idp.saml.enabled,ssh_port_forwarding.*.enabled}',
  ],
  teleport_auth_preference: ['spec.{allow_local_auth,idp.saml.enabled,allow_passwordless,allow_headless}'],
  teleport_session_recording_config: ['spec.proxy_checks_host_keys'],
  aws_vpc: ['enable_dns_support'],
  aws_instance: ['source_dest_check'],
  gitlab_user_runner: ['untagged'],
  kubernetes_manifest: ['{manifest,object}.**'],
  'kubernetes_*': ['**.{automount_service_account_token,enable_service_links,allow_privilege_escalation,replicas}'],
  'cloudflare_*': ['**.{everyone,certificate,any_valid_service_token}'],
  'azapi_*': ['body.**'],
  terraform_data: ['**'],
};

/**
 * Names that often default to true or to a number other than zero. A refresh that turns null into zero shows what the
 * service holds, but a plan that does so may be changing it.
 */
export const DOUBTFUL_DEFAULTS: Places = {
  '*': [
    '**.{enabled,enable,active,is_enabled,is_active,*_enabled,enable_*,allow_*,auto_*,automatic*,*verify*,validate*}',
    '**.{*_protection,*_protected,*encrypt*,require*,*_required,include_*,use_*,has_*,is_*,can_*,create_*,send_*}',
    '**.{notify_*,wait*,visible,public*,*_public,secure,*ssl*,*tls*,*_check,delete_on_termination,essential,follow_*}',
    '**.{*replicas,*count,*size,*capacity,*ttl,*timeout*,*retries,*retry*,*attempts,*weight,*priority,*version,*limit}',
    '**.{min_*,max_*,minimum_*,maximum_*,*_days,*_seconds,*_period,*_interval,*_delay,*percent*,*threshold*,*port}',
    '**.{run_as_*,fs_group,uid,gid,critical,warning,ok,*_recovery,*concurren*}',
  ],
};

/** Where the default is known to be the zero value, whatever the name suggests. */
export const UNSET_IS_ZERO: Places = {
  gitlab_user_runner: ['maximum_timeout'],
  google_cloud_scheduler_job: ['retry_config.retry_count'],
  '*': ['**.{*skip_*,*disable*,*insecure*,force_*,*_force}'],
};

/** Where a provider is known to store one of null and empty while the configuration says the other. */
export const READS_BACK_EMPTY: Places = {
  aws_lambda_function: ['{environment,vpc_config,dead_letter_config,image_config}'],
  cloudflare_zone: ['vanity_name_servers'],
};

/** Blocks that mean nothing when they set nothing. Many others, such as `allow {}`, are switches. */
export const OPTIONAL_BLOCKS: Places = {
  '*': ['timeouts'],
  aws_lambda_function: ['{environment,vpc_config,dead_letter_config,image_config}'],
};

/** Documents that the service parses into a fixed structure, and returns with empty fields added or dropped. */
export const STRUCTURED_DOCUMENTS: Places = {
  aws_ecs_task_definition: [
    'container_definitions>*',
    'container_definitions>{portMappings,mountPoints,volumesFrom,linuxParameters,linuxParameters.capabilities,logConfiguration}.*',
  ],
};
