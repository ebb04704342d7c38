import { runTerraform, type Tool } from '../../services/terraform.js';
import type { Backend, BackendContext } from './backend.js';

/** Any backend, through the user's own program. `state pull` takes no lock and prints the state decrypted. */
export function pullBackend({ directory, runtime }: BackendContext, tools?: Tool[]): Backend {
  const run = (args: string[], workspace?: string) =>
    runTerraform(args, { cwd: directory, tools, env: workspace ? { TF_WORKSPACE: workspace } : {} }, runtime);
  return {
    identify: (workspace) => `${directory}\n${workspace}`,
    read: async (workspace) => (await run(['state', 'pull'], workspace)).trim() || undefined,
    async workspaces() {
      const lines = (await run(['workspace', 'list'])).matchAll(/^[* ] (\S+)\s*$/gm);
      return [...lines].map(([, workspace = '']) => workspace);
    },
  };
}
