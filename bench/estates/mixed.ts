import { EC2 } from '@aws-sdk/client-ec2';
import { IAM } from '@aws-sdk/client-iam';
import { Route53 } from '@aws-sdk/client-route-53';
import { createGroup, groupsHcl } from './groups.js';
import { grow } from './grow.js';

const PORTS = [443, 8080];

const NATIVE = `
resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route53_zone" "main" {
  name = "bench.example"
}

resource "aws_iam_policy" "read" {
  name   = "read"
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
}

resource "aws_subnet" "unit" {
  count             = var.units
  vpc_id            = aws_vpc.main.id
  availability_zone = "us-east-1a"
  cidr_block        = cidrsubnet("10.0.0.0/16", 10, count.index)
}

resource "aws_route_table" "unit" {
  count  = var.units
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "unit" {
  count                  = var.units
  route_table_id         = aws_route_table.unit[count.index].id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_route_table_association" "unit" {
  count          = var.units
  route_table_id = aws_route_table.unit[count.index].id
  subnet_id      = aws_subnet.unit[count.index].id
}

resource "aws_iam_role" "unit" {
  count = var.units
  name  = "unit-\${count.index}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_role_policy_attachment" "unit" {
  count      = var.units
  role       = aws_iam_role.unit[count.index].name
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_route53_record" "unit" {
  count   = var.units
  zone_id = aws_route53_zone.main.zone_id
  name    = "unit-\${count.index}.bench.example"
  type    = "A"
  ttl     = 300
  records = ["10.0.0.1"]
}
`;

/** Five types with no native reader, `each` of each. */
const bridged = (each) =>
  Object.entries({
    aws_s3_bucket: 'bucket = NAME',
    aws_sns_topic: 'name = NAME',
    aws_cloudwatch_log_group: 'name = NAME',
    aws_ecr_repository: 'name = NAME',
    aws_ssm_parameter: 'name = NAME\n  type = "String"\n  value = "on"',
  })
    .map(
      ([type, body]) =>
        `resource "${type}" "app" {\n  count = ${each}\n  ${body.replace('NAME', '"app-${count.index}"')}\n}\n`,
    )
    .join('\n');

/** Ten natively read resources in each unit, over EC2, IAM and Route 53. */
export function mixedEstate(moto, units, bridgedOfEachType = 0) {
  const [ec2, iam, route53] = [EC2, IAM, Route53].map((Client) => new Client(moto.client()));

  async function createNetwork(i, first) {
    const { id: VpcId } = first('aws_vpc.main');
    const cidr = `10.0.${i >> 2}.${(i % 4) * 64}/26`;
    const { SubnetId } = (await ec2.createSubnet({ VpcId, CidrBlock: cidr, AvailabilityZone: 'us-east-1a' })).Subnet;
    const { RouteTableId } = (await ec2.createRouteTable({ VpcId })).RouteTable;
    await ec2.createRoute({
      RouteTableId,
      DestinationCidrBlock: '0.0.0.0/0',
      GatewayId: first('aws_internet_gateway.main').id,
    });
    const { AssociationId } = await ec2.associateRouteTable({ RouteTableId, SubnetId });
    const route = first('aws_route.unit');
    return {
      'aws_subnet.unit': { id: SubnetId, cidr_block: cidr },
      'aws_route_table.unit': { id: RouteTableId },
      'aws_route.unit': { id: route.id.replace(route.route_table_id, RouteTableId), route_table_id: RouteTableId },
      'aws_route_table_association.unit': { id: AssociationId, route_table_id: RouteTableId, subnet_id: SubnetId },
    };
  }

  async function createRole(name, first) {
    const { Role } = await iam.createRole({
      RoleName: name,
      AssumeRolePolicyDocument: first('aws_iam_role.unit').assume_role_policy,
    });
    const { arn } = first('aws_iam_policy.read');
    await iam.attachRolePolicy({ RoleName: name, PolicyArn: arn });
    return {
      'aws_iam_role.unit': { id: name, name, unique_id: Role.RoleId },
      'aws_iam_role_policy_attachment.unit': { id: `${name}/${arn}`, role: name },
    };
  }

  async function createRecord(name, first) {
    const zone = first('aws_route53_zone.main').id;
    const ResourceRecordSet = { Name: name, Type: 'A', TTL: 300, ResourceRecords: [{ Value: '10.0.0.1' }] };
    await route53.changeResourceRecordSets({
      HostedZoneId: zone,
      ChangeBatch: { Changes: [{ Action: 'CREATE', ResourceRecordSet }] },
    });
    return { 'aws_route53_record.unit': { id: `${zone}_${name}_A`, name, fqdn: name } };
  }

  return grow(moto, {
    hcl: groupsHcl(PORTS) + NATIVE + (bridgedOfEachType ? bridged(bridgedOfEachType) : ''),
    units,
    createUnit: async (i, first) => ({
      ...(await createGroup(ec2, PORTS, i, first)),
      ...(await createNetwork(i, first)),
      ...(await createRole(`unit-${i}`, first)),
      ...(await createRecord(`unit-${i}.bench.example`, first)),
    }),
  });
}
