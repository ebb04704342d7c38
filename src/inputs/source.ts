import { InputError } from '../model/errors.js';
import type { Runtime } from '../model/runtime.js';
import type { Document } from './formats/document.js';

/** One state or plan that an input stands for, not read yet. */
export interface Source {
  input: string;
  directory: string | undefined;
  workspace: string;
  /** The same for two sources that read the same state. Never shown: it may hold credentials. */
  identity: string;
  /** Variables that the root is run with, beside the user's environment. */
  env?: Runtime['env'];
  read(): Promise<Document>;
}

/** The root has no state, or none that can be reached. Its configuration can still be audited. */
export class NoState extends InputError {}
