import type { Places } from '../places.js';

/** JSON that the service parses and prints again. */
export const REWRITTEN_JSON: Places = {
  'aws_*': [
    '**.{policy,*_policy,policy_document,access_policies,event_pattern,*_json,container_definitions,*_properties}',
    '{dashboard_body,routing_rules,*_settings,table_mappings}',
  ],
  aws_ssm_document: ['content'],
  'azurerm_*': [
    '{parameters,parameters_content,template_content,policy_rule,metadata,settings,body,schema,*_json,*_properties}',
  ],
  'google_*': ['{schema,policy_data,*_json,external_data_configuration.schema}'],
  '{grafana,datadog,vault,okta,elasticstack,elasticsearch,opensearch,databricks,newrelic,auth0,keycloak}_*': [
    '**.{*json,*json_encoded,model,dashboard,monitor,body,mappings,settings,profile,definition,policy,metadata}',
  ],
};

export const REWRITTEN_YAML: Places = {
  'harness_*': ['yaml'],
  aws_ssm_document: ['content'],
  'aws_cloudformation_stack{,_set}': ['template_body'],
  'kubernetes_config_map{,_v1,_v1_data}': ['data.{mapRoles,mapUsers,mapAccounts}'],
  'rancher2_*': ['**.{*_yaml,values,chart_values,machine_global_config}'],
  datadog_service_definition_yaml: ['service_definition'],
  '{harness_yaml_config,kestra_flow,kestra_template}': ['content'],
};

/** Names under which text is YAML. Any text with a colon in it parses as YAML, so its shape alone says nothing. */
export const YAML: Places = {
  '*': [
    '**.{*yaml*,*yml*,values,*_values,manifest,*_manifest,buildspec,build_spec,spec,*_spec,definition,*_definition}',
    '**.{config,*_config,configuration,pipeline,steps,template_body,source_contents,openapi*,rules,*_rules}',
    '**.{document,policy,settings,kubeconfig,workflow,*compose*}',
  ],
  'aws_{api_gateway_rest_api,apigatewayv2_api}': ['body'],
  'aws_{imagebuilder_component,imagebuilder_workflow,prometheus_rule_group_namespace}': ['data'],
  azurerm_api_management_api_schema: ['value'],
  'google_compute_instance*': ['metadata.gce-container-declaration'],
};
