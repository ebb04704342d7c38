import type { Places } from '../places.js';

/** Values that the service reads in any case, and returns in one. */
export const RECASED: Places = {
  gitlab_user_runner: ['{runner_type,access_level}'],
  aws_route53_record: ['{name,alias.name}'],
  aws_route53_zone: ['name'],
  'github_*': ['**.{username,usernames,users}'],
  google_bigquery_table: ['schema>**.{type,mode}'],
};
