import { audit } from '../../src/audit.js';
import { testRuntime } from '../support/runtime.js';
import { scratch } from '../support/scratch.js';

/** An audit of these files with no binary to be had, so by the catalogue alone. */
export function auditFiles(files, to = 'aws@6.46.0', from = '5.100.0', options = {}, env = {}) {
  const cwd = scratch(typeof files === 'string' ? { 'main.tf': files } : files);
  return audit({ to: [to], from: from ? [from] : [], offline: true, ...options }, testRuntime({ cwd, env }));
}

/** Each finding as `rule address path`, without the remark on constraints that most small examples earn. */
export function listed({ findings }) {
  const relevant = findings.filter(({ rule }) => rule !== 'unbounded-constraint');
  return relevant.map(({ rule, address, path }) => [rule, address, path].filter(Boolean).join(' ')).sort();
}
