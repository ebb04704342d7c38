resource "aws_instance" "app" {
  ami                    = "ami-12c6146b"
  instance_type          = "t3.micro"
  subnet_id              = aws_subnet.main[0].id
  vpc_security_group_ids = [aws_security_group.web.id]
  iam_instance_profile   = aws_iam_instance_profile.app.name
  user_data              = "#!/bin/sh\necho started\n"
  tags                   = { Name = "app" }
}

resource "aws_ebs_volume" "data" {
  availability_zone = aws_subnet.main[0].availability_zone
  type              = "gp3"
  size              = 10
}

resource "aws_volume_attachment" "data" {
  instance_id = aws_instance.app.id
  volume_id   = aws_ebs_volume.data.id
  device_name = "/dev/sdf"
}

resource "aws_eip" "app" {
  domain = "vpc"
}

resource "aws_eip_association" "app" {
  allocation_id = aws_eip.app.id
  instance_id   = aws_instance.app.id
}
