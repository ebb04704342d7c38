import { onTestFinished } from 'vitest';
import { startGitlab } from '../services/gitlab.js';
import { cli, report } from '../support/cli.js';
import { stateOf } from '../support/documents.js';
import { scratch, writeFiles } from '../support/scratch.js';

const RUNNER = { runner_type: 'instance_type', description: 'as applied', tag_list: ['linux'], maximum_timeout: 600 };

/** A root module with the runners `build` (id 1) and `deploy` (id 2), which a loopback GitLab holds as applied. */
export async function twoRunners(files = {}) {
  const gitlab = await startGitlab();
  onTestFinished(gitlab.close);
  const resources = {};
  for (const name of ['build', 'deploy']) {
    const { id, token } = await gitlab.create(RUNNER);
    resources[`gitlab_user_runner.${name}`] = { ...RUNNER, id: String(id), token };
  }
  const blocks = ['build', 'deploy'].map(
    (name) => `resource "gitlab_user_runner" "${name}" {
  runner_type     = "instance_type"
  description     = "as applied"
  tag_list        = ["linux"]
  maximum_timeout = 600
}
`,
  );
  const cwd = scratch({ 'terraform.tfstate': stateOf(resources), 'main.tf': blocks.join('\n'), ...files });
  gitlab.requests.length = 0;
  const options = { cwd, env: gitlab.env };
  return {
    gitlab,
    ...options,
    change: (id, fields) => Object.assign(gitlab.runners.get(id), fields),
    write: (more) => writeFiles(cwd, more),
    run: (...args) => cli(args, options),
    scan: (...args) => report(['scan', ...args], options),
    runnersRead: () => gitlab.requests.flatMap(({ url }) => /runners\/(\d+)/.exec(url)?.[1] ?? []).sort(),
  };
}
