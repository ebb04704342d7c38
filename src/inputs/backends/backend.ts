import type { Runtime } from '../../model/runtime.js';
import type { Attributes } from '../../model/value.js';

/** Where a root module keeps its states. No backend takes a lock or writes anything. */
export interface Backend {
  /** Names the state of a workspace; equal to the URL that reads it as an INPUT. */
  identify(workspace: string): string;
  /** The state's text, or undefined where the workspace has none. */
  read(workspace: string): Promise<string | undefined>;
  workspaces(): Promise<string[]>;
  /** Set where the backend's settings leave no choice of workspace. */
  onlyWorkspace?: string;
}

export interface BackendContext {
  /** The arguments of the backend block, with those of `-backend-config`. */
  settings: Attributes;
  directory: string;
  /** The input, for messages. */
  name: string;
  runtime: Runtime;
}

export const DEFAULT_WORKSPACE = 'default';

/** An object store that holds states. */
export interface Bucket {
  get(key: string): Promise<string | undefined>;
  list(prefix: string): Promise<string[]>;
}
