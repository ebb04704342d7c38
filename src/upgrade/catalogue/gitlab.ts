import { isSet, matches } from './conditions.js';
import {
  behaviour,
  dropped,
  rejected,
  removed,
  removedType,
  renamed,
  required,
  reshaped,
  type Release,
} from './entry.js';

const providers = ['gitlab'];
const CHANGELOG = 'https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/CHANGELOG.md';
const PROJECT = ['gitlab_project', 'data.gitlab_project'];
const INVERTED = 'Use emails_enabled, with the opposite value.';
const ENABLED = { true: 'enabled', false: 'disabled' };
const SERVICES = 'custom_issue_tracker emails_on_push external_wiki github jira microsoft_teams pipelines_email slack';
const INTEGRATIONS =
  'custom_issue_tracker emails_on_push external_wiki github harbor jenkins jira mattermost microsoft_teams pipelines_email redmine telegram';

const ACCESS_LEVELS = {
  issues: 'issues',
  merge_requests: 'merge_requests',
  pipelines: 'builds',
  snippets: 'snippets',
  wiki: 'wiki',
};

const movedType = (from: string, to: string) =>
  removedType(from, `Rename it to ${to} with a moved block, which needs Terraform 1.8 and provider 18.9 or newer.`);

const gitlab17: Release = {
  providers,
  version: '17.0.0',
  source: CHANGELOG,
  changes: [
    removed(
      ['gitlab_group_protected_environment', 'gitlab_project_protected_environment'],
      'required_approval_count',
      'Set required_approvals in approval_rules.',
    ),
    renamed(['gitlab_group', ...PROJECT], 'emails_disabled', 'emails_enabled', { true: false, false: true }),
    removed('data.gitlab_projects', 'projects.emails_disabled', INVERTED),
    removed('data.gitlab_group_subgroups', 'subgroups.emails_disabled', INVERTED),
    removed('data.gitlab_projects', 'projects.public', 'Read visibility.'),
    rejected(
      'gitlab_pipeline_schedule',
      'ref',
      matches(/^(?!refs\/)/),
      'Write the full ref: refs/heads/main for the branch main.',
    ),
    behaviour(
      'gitlab_pipeline_trigger',
      'project',
      isSet,
      'Changing it now replaces the trigger, and with it the token.',
    ),
  ],
};

const gitlab18: Release = {
  providers,
  version: '18.0.0',
  source: CHANGELOG,
  changes: [
    ...SERVICES.split(' ').map((name) =>
      removedType(`gitlab_service_${name}`, `Import it as gitlab_integration_${name}.`),
    ),
    removedType('gitlab_project_compliance_framework', 'Use gitlab_project_compliance_frameworks.'),
    required('gitlab_repository_file', 'encoding', 'Left out, it meant "base64".', 'base64'),
    removed('gitlab_integration_jira', 'project_key', 'Put the key in the list project_keys.'),
    renamed(PROJECT, 'container_expiration_policy.name_regex', 'name_regex_delete'),
    renamed('data.gitlab_projects', 'projects.container_expiration_policy.name_regex', 'name_regex_delete'),
    dropped('gitlab_project', 'build_coverage_regex', 'GitLab no longer has that setting'),
    renamed('gitlab_group_ldap_link', 'access_level', 'group_access'),
    dropped('gitlab_topic', 'soft_destroy', 'topics are now always deleted'),
    removed('gitlab_user', ['extern_uid', 'external_provider'], 'Move it to a gitlab_user_identity resource.'),
    removed(
      'gitlab_application_settings',
      ['full_repack', 'gc', 'incremental_repack'].map((task) => `housekeeping_${task}_period`),
      'Use housekeeping_optimize_repository_period.',
    ),
    removed('gitlab_application_settings', 'repository_storages', 'Use the map repository_storages_weighted.'),
    dropped('gitlab_application_settings', 'hashed_storage_enabled', 'the provider no longer manages that setting'),
  ],
};

const gitlab19: Release = {
  providers,
  version: '19.0.0',
  source: 'https://github.com/gitlabhq/terraform-provider-gitlab/blob/main/docs/guides/version-19.0-upgrade.md',
  changes: [
    ...INTEGRATIONS.split(' ').map((name) =>
      movedType(`gitlab_integration_${name}`, `gitlab_project_integration_${name}`),
    ),
    movedType('gitlab_deploy_token', 'gitlab_project_deploy_token'),
    movedType('gitlab_label', 'gitlab_project_label'),
    movedType('gitlab_project_mirror', 'gitlab_project_push_mirror'),
    removedType('gitlab_runner', 'Use gitlab_user_runner, and register the runner again with its new token.'),

    renamed('data.gitlab_projects', 'projects._links', 'links'),
    renamed('gitlab_integration_slack', 'notify_only_default_branch', 'branches_to_be_notified', {
      true: 'default',
      false: 'all',
    }),
    renamed('gitlab_project_share_group', 'access_level', 'group_access'),
    ...Object.entries(ACCESS_LEVELS).map(([from, to]) =>
      renamed(PROJECT, `${from}_enabled`, `${to}_access_level`, ENABLED),
    ),
    renamed('gitlab_project', 'container_registry_enabled', 'container_registry_access_level', ENABLED),
    renamed(PROJECT, 'restrict_user_defined_variables', 'ci_pipeline_variables_minimum_override_role', {
      true: 'maintainer',
      false: 'developer',
    }),
    renamed('gitlab_project', 'tags', 'topics'),
    renamed('data.gitlab_project', 'public_builds', 'public_jobs'),
    renamed('data.gitlab_project_membership', ['project_id', 'full_path'], 'project'),
    renamed('data.gitlab_repository_tree', 'tree.id', 'node_id'),
    removed(
      'gitlab_project_protected_environment',
      'deploy_access_levels',
      'Write the blocks as a list of objects in deploy_access_levels_attribute.',
      'deploy_access_levels_attribute',
    ),
    removed(
      'gitlab_application_settings',
      'default_branch_protection',
      'Use a default_branch_protection_defaults block.',
    ),
    reshaped(
      'gitlab_branch_protection',
      ['allowed_to_merge', 'allowed_to_push', 'allowed_to_unprotect'],
      'argument',
      'On Premium and Ultimate, push_access_level and merge_access_level move into these lists as { access_level = … }.',
    ),
    removed('gitlab_branch_protection', 'unprotect_access_level', 'Add { access_level = … } to allowed_to_unprotect.'),
    removed(
      'gitlab_project',
      'approvals_before_merge',
      'Set approvals_required in a gitlab_project_approval_rule resource. During that apply the project briefly needs no approval.',
    ),
    removed(
      'gitlab_project',
      ['mirror', 'mirror_overwrites_diverged_branches', 'mirror_trigger_builds', 'only_mirror_protected_branches'],
      'Move it, with import_url and its credentials, to a gitlab_project_pull_mirror resource.',
    ),
  ],
};

const gitlab19Changelog: Release = {
  providers,
  version: '19.0.0',
  source: CHANGELOG,
  changes: [
    renamed('gitlab_project_job_token_scopes', 'project_id', 'project'),
    dropped(['data.gitlab_group_hook', 'data.gitlab_project_hook'], 'token', 'it was always empty'),
    dropped(['data.gitlab_group_hooks', 'data.gitlab_project_hooks'], 'hooks.token', 'it was always empty'),
  ],
};

export const gitlab = [gitlab17, gitlab18, gitlab19, gitlab19Changelog];
