import type { Places } from '../places.js';

/** JSON that the service parses and prints again. */
export const REWRITTEN_JSON: Places = {
  'aws_*': ['**.{policy,*_policy,policy_document,access_policies}'],
  aws_ssm_document: ['content'],
  aws_ecs_task_definition: ['container_definitions'],
};
