// What the audit must find in fixtures/upgrade-*. A finding that needs a repair has it: a pattern and what replaces it.

const STAGE = `
import {
  to = aws_api_gateway_stage.live
  id = "\${aws_api_gateway_rest_api.main.id}/live"
}

resource "aws_api_gateway_stage" "live" {
  rest_api_id   = aws_api_gateway_rest_api.main.id
  deployment_id = aws_api_gateway_deployment.main.id
  stage_name    = "live"
}
`;

export const ESTATES = {
  aws: {
    files: ['main.tf', 'indirect.tf', 'modules/edge/main.tf'],
    additions: { 'stage.tf': STAGE },
    findings: {
      'breaking aws_api_gateway_deployment.main stage_name': ['stage_name  = "live"', ''],
      'breaking aws_cognito_user_in_group.operator id': null,
      'breaking aws_eip.legacy vpc': ['vpc = true', 'domain = "vpc"'],
      'breaking aws_flow_log.main log_group_name': [
        /log_group_name = .*/,
        'log_destination = aws_cloudwatch_log_group.flow.arn',
      ],
      'breaking aws_instance.app user_data': null,
      'breaking aws_launch_template.batch ebs_optimized': ['ebs_optimized = "1"', 'ebs_optimized = true'],
      'breaking aws_launch_template.gpu elastic_inference_accelerator': [/elastic_inference_accelerator \{[^}]*\}/, ''],
      'breaking aws_ssm_parameter.api_url value': [
        'aws_api_gateway_deployment.main.invoke_url',
        'aws_api_gateway_stage.live.invoke_url',
      ],
      'breaking aws_ssm_parameter.boot_fingerprint value': [
        'aws_instance.app.user_data',
        'sha1(aws_instance.app.user_data)',
      ],
      'breaking aws_wafv2_web_acl.edge rule': null,
      'breaking data.aws_ami.latest most_recent': [
        /\n\ndata "aws_ami" "latest" \{/,
        '\ndata "aws_ami" "latest" {\n  owners = ["amazon"]',
      ],
      'breaking data.aws_redshift_service_account.audit': [
        /data "aws_redshift_service_account.*|(?<=value = )data.aws_redshift.*/g,
        (text) => (text.startsWith('data.') ? '"redshift.amazonaws.com"' : ''),
      ],
      'breaking module.edge.aws_eip.zone vpc': ['vpc   = true', 'domain = "vpc"'],
      'breaking module.edge.aws_launch_template.worker block_device_mappings[0].ebs[0].encrypted': [
        'encrypted = 1',
        'encrypted = true',
      ],
      'breaking module.edge.aws_launch_template.worker elastic_gpu_specifications': [
        /dynamic "elastic_gpu[^}]*\}\s*\}/,
        '',
      ],
      'breaking module.edge.aws_launch_template.worker lifecycle.ignore_changes': [
        '[elastic_inference_accelerator]',
        '[]',
      ],
      'breaking module.edge.output.execution_arn': ['var.deployment.execution_arn', 'null'],
      'breaking output.cores': ['instance.cpu_core_count', 'instance.cpu_options[*].core_count'],
      'breaking output.in_vpc': ['[*].vpc', '[*].domain'],
      'deprecated aws_config_aggregate_authorization.audit region': null,
      'deprecated output.region': null,
    },
  },
  google: {
    files: ['main.tf', 'modules/network/main.tf'],
    additions: {},
    findings: {
      'breaking google_artifact_registry_repository.hub remote_repository_config[0].docker_repository[0].public_repository':
        null,
      'breaking google_bigtable_table_iam_member.reader instance': ['instance = "events"', 'instance_name = "events"'],
      'breaking google_cloudfunctions2_function.resize event_trigger[0].event_type': [
        /pubsub_topic = .*/,
        'event_type = "google.cloud.pubsub.topic.v1.messagePublished"',
      ],
      'breaking google_cloudfunctions2_function.resize service_config[0].service': ['service = "resize"', ''],
      'breaking google_notebooks_location.central': [/resource "google_notebooks_location"[^}]*\}/, ''],
      'breaking google_project_service.run disable_on_destroy': null,
      'breaking google_secure_source_manager_instance.code deletion_policy': null,
      'breaking google_storage_notification.archive topic': ['//pubsub.googleapis.com/', ''],
      'breaking module.network.google_compute_subnetwork.main enable_flow_logs': ['enable_flow_logs = null', ''],
      'breaking output.first_range': [/module.*ranges\[0\]/, 'one(module.network.router.bgp[0].advertised_ip_ranges)'],
      'deprecated google_cloud_scheduler_job.nightly http_target[0].headers.Authorization': null,
      'deprecated provider.google': null,
    },
  },
};
