import type { ExpandedRunnerSchema } from '@gitbeaker/rest';
import { ReadFailure } from '../../model/errors.js';
import type { Attributes } from '../../model/value.js';
import type { Client } from './client.js';

export async function fetchRunner({ runners, host }: Client, id: number): Promise<ExpandedRunnerSchema> {
  const runner = (await runners.show(id)) as ExpandedRunnerSchema;
  if (Number(runner.id) === id) return runner;
  throw new ReadFailure(
    'service-error',
    `The answer from ${host} is not the runner that was asked for. Check base_url.`,
  );
}

/** A runner in the shape of `gitlab_user_runner`, without its group or project. */
export function runnerAttributes(runner: ExpandedRunnerSchema): Attributes {
  return {
    runner_type: runner.runner_type,
    description: runner.description ?? '',
    // GitLab before 14.8 has only `active`.
    paused: runner.paused ?? runner.active === false,
    locked: runner.locked ?? false,
    untagged: runner.run_untagged ?? false,
    tag_list: (runner.tag_list ?? []).toSorted(),
    access_level: runner.access_level ?? '',
    maximum_timeout: runner.maximum_timeout ?? 0,
    // It is null for a token that may not edit the runner, which must not read as a change.
    ...(typeof runner.maintenance_note === 'string' && { maintenance_note: runner.maintenance_note }),
  };
}
