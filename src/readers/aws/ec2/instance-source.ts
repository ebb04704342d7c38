import type { Instance } from '@aws-sdk/client-ec2';
import { byId, described } from './api.js';

const notTerminated = byId<Instance>('InstanceId', ({ State }) => State?.Name !== 'terminated');

export const instances = described('DescribeInstances', 'Reservations', {
  filter: 'instance-id',
  entries: (reservations) => notTerminated(reservations.flatMap(({ Instances = [] }) => Instances)),
});
