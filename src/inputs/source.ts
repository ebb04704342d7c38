import { InputError } from '../model/errors.js';
import type { EarlyListener } from '../model/estate.js';
import type { InputOptions } from '../model/scan-options.js';
import type { Document } from './formats/document.js';

export interface LoadOptions extends InputOptions {
  /** A root module whose state is absent or out of reach loads with no resources, and a note says why. */
  stateOptional?: boolean;
  onResources?: EarlyListener;
}

/** One state or plan that an input stands for, not read yet. */
export interface Source {
  input: string;
  directory: string | undefined;
  workspace: string;
  /** The same for two sources that read the same state. Never shown: it may hold credentials. */
  identity: string;
  /** Undefined where there is no state. */
  read(): Promise<Document | undefined>;
}

/** The root's state cannot be reached. Its configuration can still be audited. */
export class StateOutOfReach extends InputError {}
