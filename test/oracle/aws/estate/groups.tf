resource "aws_security_group" "inline" {
  name   = "inline"
  vpc_id = aws_vpc.main.id
  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["10.2.0.0/16", "10.1.0.0/16"]
  }
  ingress {
    protocol    = "6"
    from_port   = 443
    to_port     = 443
    self        = true
    description = "peers"
  }
  egress {
    protocol    = "-1"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "aws_security_group" "web" {
  name_prefix = "web-"
  vpc_id      = aws_vpc.main.id
}

# EC2 merges this and the next into one permission.
resource "aws_security_group_rule" "offices" {
  security_group_id = aws_security_group.web.id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443
  cidr_blocks       = ["10.3.0.0/16", "10.2.0.0/16"]
  ipv6_cidr_blocks  = ["2001:db8::/48"]
}

resource "aws_security_group_rule" "partner" {
  security_group_id = aws_security_group.web.id
  type              = "ingress"
  protocol          = "6"
  from_port         = 443
  to_port           = 443
  cidr_blocks       = ["10.4.0.0/16"]
  description       = "partner"
}

resource "aws_security_group_rule" "ping" {
  security_group_id = aws_security_group.web.id
  type              = "ingress"
  protocol          = "icmp"
  from_port         = 8
  to_port           = -1
  self              = true
}

resource "aws_security_group_rule" "peer" {
  security_group_id        = aws_security_group.web.id
  type                     = "ingress"
  protocol                 = "udp"
  from_port                = 53
  to_port                  = 53
  source_security_group_id = aws_security_group.inline.id
}

resource "aws_security_group_rule" "out" {
  security_group_id = aws_security_group.web.id
  type              = "egress"
  protocol          = "all"
  from_port         = 0
  to_port           = 65535
  cidr_blocks       = ["10.0.0.0/8"]
}

resource "aws_security_group" "db" {
  name   = "db"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_ingress_rule" "postgres" {
  security_group_id = aws_security_group.db.id
  ip_protocol       = "tcp"
  from_port         = 5432
  to_port           = 5432
  cidr_ipv4         = "10.0.0.0/16"
  description       = "postgres"
  tags              = { Name = "postgres" }
}

resource "aws_vpc_security_group_ingress_rule" "web" {
  security_group_id            = aws_security_group.db.id
  ip_protocol                  = "tcp"
  from_port                    = 6432
  to_port                      = 6432
  referenced_security_group_id = aws_security_group.web.id
}

resource "aws_vpc_security_group_egress_rule" "out" {
  security_group_id = aws_security_group.db.id
  ip_protocol       = "-1"
  cidr_ipv4         = "10.0.0.0/16"
}

resource "aws_default_security_group" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group" "west" {
  provider = aws.west
  name     = "west"
  vpc_id   = aws_default_vpc.west.id
}

resource "aws_security_group_rule" "west" {
  provider          = aws.west
  security_group_id = aws_security_group.west.id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_blocks       = ["10.0.0.0/8"]
}
