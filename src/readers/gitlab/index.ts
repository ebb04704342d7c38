import type { Service } from '../service.js';

export const gitlab: Service = {
  providers: ['gitlab'],
  types: {
    gitlab_user_runner: {
      // The API lists a runner's projects only as far as the token may see them, and does not say which one owns it.
      unreadable: ['project_id'],
      computed: [
        'access_level',
        'description',
        'locked',
        'maintenance_note',
        'maximum_timeout',
        'paused',
        'tag_list',
        'untagged',
      ],
    },
  },
  read: async (resources, runtime) => (await import('./read.js')).readRunners(resources, runtime),
  discover: async (resources, runtime) => (await import('./discover.js')).discoverRunners(resources, runtime),
  misplaced: async (resources, runtime) => (await import('./host.js')).withoutHost(resources, runtime),
};
