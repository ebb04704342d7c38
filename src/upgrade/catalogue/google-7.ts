import { blocks, isEmpty } from '../../model/value.js';
import { matches, missingBeside } from './conditions.js';
import {
  change,
  dropped,
  meaning,
  newDefault,
  newDefaultOnCreate,
  readOnly,
  rejected,
  removed,
  removedType,
  renamed,
  required,
  reshaped,
  type Condition,
  type Release,
} from './entry.js';

const providers = ['google', 'google-beta'];
const iam = (prefix: string) => [
  `${prefix}_iam_binding`,
  `${prefix}_iam_member`,
  `${prefix}_iam_policy`,
  `data.${prefix}_iam_policy`,
];
const TEMPLATES = ['google_compute_instance_template', 'google_compute_region_instance_template'];
const PROTECTED = 'Terraform will refuse to destroy or replace it.';
const PUBLIC_REPOSITORIES = { docker: 'DOCKER_HUB', maven: 'MAVEN_CENTRAL', npm: 'NPMJS', python: 'PYPI' };
const TRANSFER_PATHS = ['transfer_spec', 'replication_spec'].flatMap((spec) => [
  `${spec}.gcs_data_sink.path`,
  `${spec}.gcs_data_source.path`,
]);

export const google7: Release = {
  providers,
  version: '7.0.0',
  source:
    'https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/version_7_upgrade.html.markdown',
  changes: [
    removedType(
      ['google_beyondcorp_application', ...iam('google_beyondcorp_application')],
      'Use google_beyondcorp_security_gateway_application and its IAM resources.',
    ),
    removedType('google_notebooks_location', 'Delete it: it never did anything.'),
    removedType('google_tpu_node', 'Use google_tpu_v2_vm.'),

    dropped('data.google_service_account_key', 'project', 'it had no effect'),
    newDefault('google_alloydb_cluster', 'deletion_protection', false, true, PROTECTED),
    readOnly('google_apigee_keystores_aliases_key_cert_file', 'certs_info'),
    ...Object.entries(PUBLIC_REPOSITORIES).map(([format, from]) =>
      change(
        'google_artifact_registry_repository',
        `remote_repository_config.${format}_repository.public_repository`,
        { kind: 'default', from, to: null, when: ({ block }) => isEmpty(block.custom_repository) },
        '',
      ),
    ),
    newDefaultOnCreate(
      'google_bigquery_table',
      'view.use_legacy_sql',
      true,
      null,
      'The API takes an unset value as true.',
    ),
    renamed(iam('google_bigtable_table'), 'instance', 'instance_name'),
    required(
      'google_cloudfunctions2_function',
      'event_trigger.event_type',
      'Name the type of event that triggers the function.',
    ),
    readOnly('google_cloudfunctions2_function', 'service_config.service'),
    // The guide lists disk.type and disk.mode too, but for those the API chooses what the provider did.
    newDefaultOnCreate(TEMPLATES, 'disk.interface', 'SCSI', null, 'The API now chooses.'),
    reshaped(
      'google_compute_packet_mirroring',
      ['mirrored_resources.instances', 'mirrored_resources.subnetworks'],
      'set',
    ),
    reshaped(['google_compute_router', 'data.google_compute_router'], 'bgp.advertised_ip_ranges', 'set'),
    removed(
      'google_compute_subnetwork',
      'enable_flow_logs',
      'Write a log_config block to turn flow logs on, and none to leave them off.',
    ),
    dropped('google_gke_hub_feature_membership', 'configmanagement.binauthz', 'the feature no longer takes it'),
    dropped(
      ['google_memorystore_instance', 'google_redis_cluster'],
      'allow_fewer_zones_deployment',
      'users cannot configure it',
    ),
    required(
      'google_network_services_lb_traffic_extension',
      'load_balancing_scheme',
      'Set it to the scheme of its forwarding rules.',
    ),
    newDefault(
      'google_project_service',
      'disable_on_destroy',
      true,
      null,
      'Destroying the resource will leave the API enabled.',
    ),
    rejected(
      'google_sql_user',
      'password_wo_version',
      missingBeside('password_wo'),
      'Set it, to 1 for example: password_wo now needs it.',
    ),
    newDefault(
      ['google_secure_source_manager_instance', 'google_secure_source_manager_repository'],
      'deletion_policy',
      'DELETE',
      'PREVENT',
      PROTECTED,
    ),
    rejected('google_storage_transfer_job', TRANSFER_PATHS, matches(/^\//), 'Drop the leading slash.'),
    reshaped(['google_storage_bucket', 'data.google_storage_bucket'], 'retention_policy.retention_period', 'string'),
    rejected(
      'google_storage_notification',
      'topic',
      matches(/^(?!projects\/[^/]+\/topics\/[^/]+$)/),
      "Write it as projects/PROJECT/topics/TOPIC, which is a google_pubsub_topic's id.",
    ),
    meaning(
      'google_storage_notification',
      'topic',
      'projects/PROJECT/topics/TOPIC, without //pubsub.googleapis.com/ in front',
    ),

    required('google_vertex_ai_index', ['metadata', 'metadata.config'], 'The API has always needed it.'),
  ],
};

const injectedHeaderInState: Condition = ({ value, state }) =>
  value != null &&
  blocks(state?.http_target).some((target) => !isEmpty(target.oidc_token) || !isEmpty(target.oauth_token));

const DELETED_BY_DEFAULT = [
  'bigtable_gc_policy',
  'secret_manager_regional_secret_version',
  'secret_manager_secret_version',
  'service_networking_connection',
  'sql_user',
  'storage_bucket_object',
].map((name) => `google_${name}`);
const NODE_POOLS = ['google_container_cluster', 'google_container_node_pool'];
const source = 'https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md';
const minor = (version: string, ...changes: Release['changes']): Release => ({ providers, source, version, changes });

export const google7Changelog: Release[] = [
  minor(
    '7.5.0',
    reshaped(
      'google_netapp_volume',
      'hybrid_replication_parameters.peer_ip_addresses',
      'other',
      'It is a list of strings now.',
    ),
  ),
  minor('7.6.0', newDefaultOnCreate(NODE_POOLS, 'node_config.kubelet_config.cpu_cfs_quota', false, true)),
  minor(
    '7.9.0',
    required('google_beyondcorp_security_gateway_application', 'endpoint_matchers.ports', 'The API now needs it.'),
  ),
  minor(
    '7.18.0',
    dropped(
      ['google_backup_dr_backup_plan_association', 'data.google_backup_dr_backup_plan_association'],
      'last_successful_backup_consistency_time',
      'it was always empty',
    ),
  ),
  minor('7.30.0', required('google_apigee_env_keystore', 'name', 'The API has always needed it.')),
  minor(
    '7.33.0',
    change(DELETED_BY_DEFAULT, 'deletion_policy', { kind: 'same-default' }, 'Unset, it has always meant "DELETE".'),
  ),
  minor(
    '7.31.0',
    change(
      'google_cloud_scheduler_job',
      'http_target.headers.Authorization',
      { kind: 'cured', when: injectedHeaderInState },
      'The provider stops storing the Authorization header that Cloud Scheduler adds to signed requests, so plans stop removing it and the token leaves the state.',
    ),
  ),
];

/** What the guide lists for all, but holds for only one of the two providers, or was taken back. */
export const google7Exceptions: Release[] = [
  {
    ...google7,
    providers: ['google'],
    changes: [
      removed(
        'google_vertex_ai_endpoint',
        'private_service_connect_config.enable_secure_private_service_connect',
        'Delete it, or manage the endpoint with google-beta.',
      ),
    ],
  },
  {
    ...google7,
    providers: ['google-beta'],
    changes: [dropped('google_gke_hub_membership', 'description', 'memberships no longer take one')],
  },
  {
    ...google7,
    until: '7.10.0',
    changes: [
      removed(
        'google_cloud_run_v2_worker_pool',
        'template.containers.depends_on',
        'Go to 7.10 or later, which has it again.',
      ),
    ],
  },
  {
    ...google7,
    until: '7.14.0',
    changes: [
      removed(
        'google_colab_runtime_template',
        'software_config.post_startup_script_config',
        'Go to 7.14 or later, which has it again.',
      ),
    ],
  },
];
