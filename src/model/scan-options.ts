import type { Resource } from './estate.js';

/** In command-line order, since a later one wins. */
export type VariableSource = { assignment: string } | { file: string };

export interface InputOptions {
  /** Default: the working directory. */
  inputs?: string[];
  configDir?: string;
  variables?: VariableSource[];
  workspace?: string;
  allWorkspaces?: boolean;
  recursive?: boolean;
  offline?: boolean;
}

export interface ScanOptions extends InputOptions {
  reader?: 'auto' | 'native' | 'provider';
  applied?: string;
  discover?: boolean;
  record?: string;
  replay?: string;
  /** Resources that it rejects are skipped before any read, and get no finding. */
  select?: (resource: Resource) => boolean;
}
