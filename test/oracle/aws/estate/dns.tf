resource "aws_route53_zone" "main" {
  name = "example.test"
}

resource "aws_route53_zone" "private" {
  name = "internal.test."
  vpc {
    vpc_id = aws_vpc.main.id
  }
}

resource "aws_route53_record" "www" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "www"
  type    = "A"
  ttl     = 300
  records = ["192.0.2.2", "192.0.2.1"]
}

resource "aws_route53_record" "wildcard" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "*.example.test"
  type    = "TXT"
  ttl     = 60
  records = ["v=spf1 -all"]
}

resource "aws_route53_record" "weighted" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "API.example.test."
  type           = "A"
  set_identifier = "blue"
  weighted_routing_policy {
    weight = 10
  }
  alias {
    name                   = "www.example.test"
    zone_id                = aws_route53_zone.main.zone_id
    evaluate_target_health = false
  }
}
