import type { Finding } from './finding.js';
import type { Report } from './report.js';

/** A report as the user gets it: after the ignores, the baseline and `--fix`. */
export interface Outcome extends Report {
  /** The inputs with a scanned resource or a finding. */
  inputs?: string[];
  /** What `--baseline` already held. */
  baselined?: Finding[];
  /** What `--fix` settled. These are no longer in `findings`. */
  fixed?: Finding[];
  /** What `--fix --dry-run` would write, as a unified diff. */
  patch?: string;
}
