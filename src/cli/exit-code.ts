import type { Report } from '../model/report.js';
import { reaches, type Threshold } from '../model/settings.js';
import { isIncomplete } from '../reporters/verdict.js';

/** As `terraform plan -detailed-exitcode`. 1 wins, so that a job that tolerates findings notices expired credentials. */
export function exitCode(report: Report, failOn: Threshold): 0 | 1 | 2 {
  if (isIncomplete(report)) return 1;
  return report.findings.some(({ severity }) => reaches(severity, failOn)) ? 2 : 0;
}
