import { embeddedJson } from '../../model/document.js';
import { blocks, isEmpty } from '../../model/value.js';
import { isSet, setWith } from './conditions.js';
import {
  behaviour,
  change,
  dropped,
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
const CLOUD_RUN = ['google_cloud_run_v2_job', 'google_cloud_run_v2_service'];
const BACKENDS = ['google_compute_backend_service', 'google_compute_region_backend_service'];
const FROM_TEMPLATE = ['google_compute_instance_from_template', 'google_compute_instance_from_machine_image'];
const PROTECTED = 'Terraform will refuse to destroy or replace it.';
const NO_ACCELERATOR = 'For none, write one block with count = 0.';

const OUTLIER_DEFAULTS = {
  consecutive_errors: 5,
  consecutive_gateway_failure: 5,
  enforcing_consecutive_errors: 100,
  enforcing_success_rate: 100,
  max_ejection_percent: 10,
  success_rate_minimum_hosts: 5,
  success_rate_request_volume: 100,
  success_rate_stdev_factor: 1900,
};

const viewWithRequiredField: Condition = ({ value, block }) =>
  !isEmpty(block.view) && blocks(embeddedJson(value)).some((column) => column.mode === 'REQUIRED');

export const google6: Release = {
  providers,
  version: '6.0.0',
  source:
    'https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/version_6_upgrade.html.markdown',
  changes: [
    newDefaultOnCreate(
      'provider',
      'add_terraform_attribution_label',
      false,
      true,
      'New objects get the label goog-terraform-provisioned.',
    ),
    removedType('google_datastore_index', 'Use google_firestore_index.'),
    removedType('google_identity_platform_project_default_config', 'Use google_identity_platform_config.'),

    newDefault(
      [...CLOUD_RUN, 'google_active_directory_domain', 'google_folder'],
      'deletion_protection',
      false,
      true,
      PROTECTED,
    ),
    newDefault('google_redis_cluster', 'deletion_protection_enabled', false, true, PROTECTED),
    change(
      'google_project',
      'deletion_policy',
      { kind: 'default', from: 'DELETE', to: 'PREVENT', when: ({ block }) => block.skip_delete == null },
      PROTECTED,
    ),
    renamed('google_project', 'skip_delete', 'deletion_policy', { true: 'ABANDON', false: 'DELETE' }),

    removed('google_alloydb_cluster', 'network', 'Move it into a network_config block.', 'network_config'),
    dropped('google_bigquery_reservation', 'multi_region_auxiliary', 'the API no longer supports it'),
    dropped('google_bigquery_table', 'allow_resource_tags_on_deletion', 'a table with tags can now always be deleted'),
    behaviour(
      'google_bigquery_table',
      'schema',
      viewWithRequiredField,
      'A view whose schema has a REQUIRED field can no longer be created. Make those fields NULLABLE.',
    ),
    reshaped('google_cloud_run_v2_job', 'template.template.containers.env', 'set'),
    reshaped('google_cloud_run_v2_service', 'template.containers.env', 'set'),
    behaviour(
      'google_cloud_run_v2_service',
      'template.containers.liveness_probe',
      ({ value, state }) =>
        isEmpty(value) &&
        blocks(blocks(state?.template)[0]?.containers).some((container) => !isEmpty(container.liveness_probe)),
      'The service has a probe that the configuration leaves out, and the next apply will remove it. Write it down to keep it.',
    ),
    reshaped(
      'google_composer_environment',
      'config.node_config.ip_allocation_policy',
      'blocks',
      'Delete an empty list.',
    ),
    required(BACKENDS, 'iap.enabled', 'An iap block used to imply true.', true),
    ...Object.entries(OUTLIER_DEFAULTS).map(([name, from]) =>
      newDefault(BACKENDS, `outlier_detection.${name}`, from, null),
    ),
    newDefault('google_compute_region_backend_service', 'connection_draining_timeout_sec', 0, 300),
    newDefault('google_compute_region_backend_service', 'backend.balancing_mode', 'CONNECTION', 'UTILIZATION'),
    reshaped('google_compute_instance', 'guest_accelerator', 'blocks', NO_ACCELERATOR),
    reshaped(
      ['google_container_cluster', 'google_container_node_pool'],
      'node_config.guest_accelerator',
      'blocks',
      NO_ACCELERATOR,
    ),
    reshaped(
      ['google_container_cluster', 'google_container_node_pool'],
      ['gpu_driver_installation_config', 'gpu_sharing_config'].map((name) => `node_config.guest_accelerator.${name}`),
      'blocks',
      'Delete an empty list.',
    ),
    reshaped(
      FROM_TEMPLATE,
      [
        'attached_disk',
        'guest_accelerator',
        'network_interface.access_config',
        'network_interface.alias_ip_range',
        'scratch_disk',
        'service_account',
      ],
      'blocks',
      'Delete an empty list.',
    ),
    reshaped(
      'google_compute_subnetwork',
      'secondary_ip_range',
      'blocks',
      'For none, set send_secondary_ip_range_if_empty = true.',
    ),
    renamed(
      'google_container_cluster',
      'monitoring_config.advanced_datapath_observability_config.relay_mode',
      'enable_relay',
      { DISABLED: false },
    ),
    required(
      'google_container_cluster',
      'monitoring_config.advanced_datapath_observability_config.enable_relay',
      'With true, you deploy the load balancer for the relay yourself.',
    ),
    behaviour(
      'google_container_cluster',
      'resource_labels',
      isSet,
      'It now manages only the labels that it names. Read effective_labels for all of them.',
    ),
    behaviour(
      ['google_edgenetwork_network', 'google_edgenetwork_subnet'],
      'labels',
      isSet,
      'It now manages only the labels that it names. Read effective_labels for all of them.',
    ),
    renamed('google_integrations_client', 'create_sample_workflows', 'create_sample_integrations'),
    removed('google_integrations_client', 'provision_gmek', 'Delete it; create_sample_integrations is what remains.'),
    behaviour(
      'google_pubsub_topic',
      'schema_settings',
      ({ value, state }) => isEmpty(value) && !isEmpty(state?.schema_settings),
      'The topic has a schema that the configuration leaves out, and the next apply will remove it. Write it down to keep it.',
    ),
    removed(
      'google_storage_bucket',
      'lifecycle_rule.condition.no_age',
      'Delete it: an unset age is no longer sent as 0. To send 0, set send_age_if_zero = true.',
    ),
    change(
      'google_storage_bucket',
      'lifecycle_rule.condition.send_age_if_zero',
      { kind: 'default', from: true, to: false, when: ({ block }) => block.no_age == null && !block.age },
      'The condition age = 0 will be dropped from the rule.',
    ),
    rejected(
      'google_vpc_access_connector',
      'min_throughput',
      setWith('min_instances'),
      'Delete it: min_instances decides, and the two now conflict.',
    ),
    rejected(
      'google_vpc_access_connector',
      'max_throughput',
      setWith('max_instances'),
      'Delete it: max_instances decides, and the two now conflict.',
    ),
    change(
      'google_vpc_access_connector',
      'min_throughput',
      { kind: 'default', from: 200, to: null, newOnly: true, when: ({ block }) => block.min_instances == null },
      '',
    ),
    change(
      'google_vpc_access_connector',
      'max_throughput',
      { kind: 'default', from: 300, to: null, newOnly: true, when: ({ block }) => block.max_instances == null },
      '',
    ),
    newDefault('google_workstations_workstation_config', 'host.gce_instance.disable_ssh', false, true),
  ],
};

const source = 'https://github.com/hashicorp/terraform-provider-google/blob/main/CHANGELOG.md';

export const google6Changelog: Release[] = [
  {
    providers,
    source,
    version: '6.0.0',
    changes: [readOnly('google_compute_managed_ssl_certificate', 'certificate_id')],
  },
  {
    providers,
    source,
    version: '6.0.1',
    changes: [removed('google_sql_database_instance', 'settings.ip_configuration.require_ssl', 'Use ssl_mode.')],
  },
];
