import {
  GetHostedZoneCommand,
  ListHostedZonesCommand,
  ListResourceRecordSetsCommand,
  ListTagsForResourcesCommand,
} from '@aws-sdk/client-route-53';

export { Route53Client as Client } from '@aws-sdk/client-route-53';

/** Every call that the readers can make. The bundle keeps only these, and the least policy is made from them. */
export const commands = {
  GetHostedZone: GetHostedZoneCommand,
  ListHostedZones: ListHostedZonesCommand,
  ListResourceRecordSets: ListResourceRecordSetsCommand,
  ListTagsForResources: ListTagsForResourcesCommand,
};
