import type { Service } from '../service.js';

const everything = { unreadable: [] };

export const teleport: Service = {
  providers: ['teleport'],
  types: {
    teleport_role: everything,
    teleport_provision_token: everything,
    teleport_auth_preference: everything,
    teleport_session_recording_config: everything,
  },
  read: async (resources, runtime) => (await import('./read.js')).readCluster(resources, runtime),
};
