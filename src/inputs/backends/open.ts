import type { Backend, BackendContext } from './backend.js';
import { localBackend } from './local.js';
import { pullBackend } from './pull.js';

export async function openBackend(type: string, context: BackendContext): Promise<Backend> {
  return type === 'local' ? localBackend(context) : pullBackend(context);
}
