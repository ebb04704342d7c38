resource "aws_vpc" "main" {
  cidr_block           = "10.0.0.0/16"
  enable_dns_hostnames = true
  tags                 = { Name = "main" }
}

resource "aws_vpc" "side" {
  cidr_block                       = "10.1.0.0/16"
  assign_generated_ipv6_cidr_block = true
}

resource "aws_default_vpc" "west" {
  provider = aws.west
}

resource "aws_default_subnet" "west" {
  provider          = aws.west
  availability_zone = "us-west-2a"
}

resource "aws_subnet" "main" {
  count      = 4
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.${count.index}.0/24"
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_internet_gateway" "side" {}

resource "aws_internet_gateway_attachment" "side" {
  internet_gateway_id = aws_internet_gateway.side.id
  vpc_id              = aws_vpc.side.id
}

resource "aws_egress_only_internet_gateway" "side" {
  vpc_id = aws_vpc.side.id
}

resource "aws_eip" "nat" {
  domain = "vpc"
}

resource "aws_nat_gateway" "main" {
  subnet_id     = aws_subnet.main[0].id
  allocation_id = aws_eip.nat.id
}

resource "aws_route_table" "inline" {
  vpc_id = aws_vpc.main.id
  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.main.id
  }
}

resource "aws_route_table" "standalone" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "out" {
  count                  = 2
  route_table_id         = aws_route_table.standalone.id
  destination_cidr_block = "192.168.${count.index}.0/24"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_route_table_association" "main" {
  count          = 2
  subnet_id      = aws_subnet.main[count.index].id
  route_table_id = aws_route_table.standalone.id
}

resource "aws_default_route_table" "main" {
  default_route_table_id = aws_vpc.main.default_route_table_id
}

resource "aws_route_table" "side" {
  vpc_id = aws_vpc.side.id
}

resource "aws_main_route_table_association" "side" {
  vpc_id         = aws_vpc.side.id
  route_table_id = aws_route_table.side.id
}

resource "aws_network_acl" "inline" {
  vpc_id     = aws_vpc.main.id
  subnet_ids = [aws_subnet.main[0].id]
  ingress {
    rule_no    = 100
    action     = "allow"
    protocol   = "tcp"
    cidr_block = "10.0.0.0/8"
    from_port  = 443
    to_port    = 443
  }
  egress {
    rule_no    = 100
    action     = "allow"
    protocol   = "-1"
    cidr_block = "0.0.0.0/0"
    from_port  = 0
    to_port    = 0
  }
}

resource "aws_network_acl" "standalone" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "web" {
  network_acl_id = aws_network_acl.standalone.id
  rule_number    = 100
  rule_action    = "allow"
  protocol       = "tcp"
  cidr_block     = "10.0.0.0/8"
  from_port      = 80
  to_port        = 80
}

resource "aws_network_acl_rule" "out" {
  network_acl_id = aws_network_acl.standalone.id
  rule_number    = 100
  egress         = true
  rule_action    = "allow"
  protocol       = "all"
  cidr_block     = "0.0.0.0/0"
}

resource "aws_network_acl_association" "main" {
  network_acl_id = aws_network_acl.standalone.id
  subnet_id      = aws_subnet.main[1].id
}

resource "aws_default_network_acl" "side" {
  default_network_acl_id = aws_vpc.side.default_network_acl_id
}

resource "aws_vpc_endpoint" "s3" {
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.s3"
}

resource "aws_vpc_endpoint" "ssm" {
  vpc_id             = aws_vpc.main.id
  service_name       = "com.amazonaws.us-east-1.ssm"
  vpc_endpoint_type  = "Interface"
  subnet_ids         = [aws_subnet.main[0].id]
  security_group_ids = [aws_security_group.inline.id]
}
