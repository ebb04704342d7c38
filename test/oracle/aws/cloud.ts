import { EC2 } from '@aws-sdk/client-ec2';
import { IAM } from '@aws-sdk/client-iam';
import { Route53 } from '@aws-sdk/client-route-53';

/** What a case works with: clients, and the attributes in a state by address. */
export function cloudOf(client, state) {
  const byAddress = new Map(
    state.resources.flatMap(({ type, name, instances }) =>
      instances.map(({ index_key: key, attributes }) => [
        `${type}.${name}${key === undefined ? '' : `[${JSON.stringify(key)}]`}`,
        attributes,
      ]),
    ),
  );
  return {
    ec2: new EC2(client()),
    west: new EC2(client('us-west-2')),
    iam: new IAM(client()),
    route53: new Route53(client()),
    stored: (address) => byAddress.get(address),
    id: (address) => byAddress.get(address).id,
  };
}
