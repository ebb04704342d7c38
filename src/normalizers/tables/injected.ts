import type { Places } from '../places.js';

const CLOUD_RUN_KEYS =
  '{serving.knative.dev/{creator,lastModifier},run.googleapis.com/{operation-id,ingress-status,urls},cloud.googleapis.com/location}';

const KUBERNETES_KEYS = [
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
  'kubernetes.io/metadata.name',
  'kubernetes.io/service-account.uid',
  'autoscaling.alpha.kubernetes.io/{conditions,current-metrics}',
  '{,batch.kubernetes.io/}{controller-uid,job-name}',
  'autopilot.gke.io/{resource-adjustment,warden-version}',
].join();

const RANCHER_KEYS = 'field.cattle.io/publicEndpoints,cattle.io/status,lifecycle.cattle.io/create.namespace-auth';

const CONTROLLER_KEYS = [
  'pv.kubernetes.io/{bind-completed,bound-by-controller,provisioned-by}',
  'volume.{,beta.}kubernetes.io/storage-provisioner',
  'cloud.google.com/neg-status',
  'ingress.kubernetes.io/{backends,forwarding-rule,https-forwarding-rule,target-proxy,https-target-proxy,url-map,ssl-cert}',
  'openshift.io/sa.scc.{mcs,supplemental-groups,uid-range}',
  RANCHER_KEYS,
].join();

const KUBERNETES_MAPS = '{,spec.template.,manifest.,object.}metadata.{annotations,labels}';

/** Keys that another system writes. They are nobody's edit, but an apply really takes them away. */
export const FOREIGN_KEYS: Places = {
  'kubernetes_*': [`${KUBERNETES_MAPS}.{${CONTROLLER_KEYS}}`],
  'google_cloud_run_*': [
    '**.{annotations,labels}.{run.googleapis.com/client-{name,version},client.knative.dev/{user-image,nonce}}',
  ],
  'google_cloudfunctions{,2}_function': ['labels.deployment-tool'],
  'google_compute_{,region_}disk': ['labels.goog-gke-volume'],
  'google_{bigquery_dataset,storage_bucket}': ['labels.goog-dataplex-{asset-id,lake-id,project-id,zone-id}'],
};

/** Keys that the service writes itself and restores. None is one that a user, or another system, relies on setting. */
export const INJECTED_KEYS: Places = {
  aws_cognito_identity_provider: [
    'provider_details.{attributes_url,attributes_url_add_attributes,authorize_url,oidc_issuer,token_request_method,token_url,jwks_uri}',
    'provider_details.{ActiveEncryptionCertificate,SLORedirectBindingURI,SSORedirectBindingURI}',
    'attribute_mapping.username',
  ],
  aws_glue_catalog_table: ['parameters.{transient_lastDdlTime,last_modified_time,last_modified_by}'],
  google_cloud_scheduler_job: ['{,app_engine_}http_target.headers.X-CloudScheduler{,-JobName,-ScheduleTime}'],
  'google_cloud_run_*': [`{,template.}{,metadata.}{annotations,labels}.${CLOUD_RUN_KEYS}`],
  'google_cloudfunctions{,2}_function': [
    '{,service_config.}environment_variables.LOG_EXECUTION_ID',
    '{build_environment_variables,build_config.environment_variables}.GOOGLE_FUNCTION_SOURCE',
  ],
  'google_dataproc_*': ['labels.goog-dataproc-{cluster-name,cluster-uuid,location,autozone,batch-id,batch-uuid}'],
  'google_dataflow_*job': ['labels.goog-dataflow-provided-template-{name,type,version}'],
  'google_container_{cluster,node_pool}': [
    '{,node_pool.}node_config.metadata.disable-legacy-endpoints',
    '{,node_pool.}node_config.resource_labels.goog-gke-{node-pool-provisioning-model,accelerator-type}',
  ],
  'google_*': ['{labels,resource_labels,effective_labels}.goog-terraform-provisioned'],
  google_monitoring_dashboard: ['dashboard_json>{etag,name}'],
  google_monitoring_uptime_check_config: ['monitored_resource.labels.project_id'],
  'kubernetes_*': [`${KUBERNETES_MAPS}.{${KUBERNETES_KEYS}}`],
  'rancher2_*': [
    `{annotations,labels}.{${KUBERNETES_KEYS},${RANCHER_KEYS},cattle.io/creator,field.cattle.io/creatorId}`,
  ],
  'tanzu-mission-control_*': ['meta.labels.tmc.cloud.vmware.com/{creator,cred-cloudformation-key}'],
  'grafana_{dashboard,library_panel}': ['{config,model}_json>{id,version,uid}'],
  'datadog_{dashboard,monitor}_json': [
    '{dashboard,monitor}>{id,url,author_handle,author_name,created_at,modified_at,created,modified,creator,org_id,overall_state}',
    'dashboard>**.widgets.id',
  ],
  'databricks_{cluster,instance_pool}': ['custom_tags.{Vendor,Creator,ClusterName,ClusterId}'],
  // Nobody but AWS can write or remove a tag with this prefix.
  'aws_*': ['{tags,tags_all}.aws:**'],
  'aws_dms_replication_{task,config}': ['*_settings>Logging.CloudWatchLog{Group,Stream}'],
  'azurerm_*policy_{definition,set_definition,assignment,exemption}': ['metadata>{created,updated}{By,On}'],
  'azurerm_*_template_deployment': ['parameters_content>*.type'],
  azurerm_kubernetes_cluster_node_pool: ['node_labels.kubernetes.azure.com/scalesetpriority'],
  google_cloud_run_domain_mapping: ['metadata.labels.run.googleapis.com/overrideAt'],
  'google_{notebooks,workbench}_instance': ['labels.goog-caip-notebook'],
  databricks_cluster: ['spark_conf.spark.databricks.delta.preview.enabled'],
};
