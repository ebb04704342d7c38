locals {
  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
  read = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject"], Resource = "arn:aws:s3:::logs/*" }]
  })
}

resource "aws_iam_policy" "all" {
  for_each    = toset(["read", "shared", "spare"])
  name        = each.key
  description = "Reads the logs"
  policy      = local.read
}

resource "aws_iam_role" "app" {
  name               = "app"
  description        = "Runs the app"
  assume_role_policy = local.trust
}

resource "aws_iam_instance_profile" "app" {
  name = "app"
  role = aws_iam_role.app.name
}

resource "aws_iam_role_policy" "app" {
  name   = "logs"
  role   = aws_iam_role.app.name
  policy = local.read
}

resource "aws_iam_role_policy_attachment" "app" {
  role       = aws_iam_role.app.name
  policy_arn = aws_iam_policy.all["read"].arn
}

resource "aws_iam_user" "dev" {
  name = "dev"
}

resource "aws_iam_access_key" "dev" {
  user = aws_iam_user.dev.name
}

resource "aws_iam_user_policy" "dev" {
  name   = "logs"
  user   = aws_iam_user.dev.name
  policy = local.read
}

resource "aws_iam_user_policy_attachment" "dev" {
  user       = aws_iam_user.dev.name
  policy_arn = aws_iam_policy.all["read"].arn
}

resource "aws_iam_group" "devs" {
  name = "devs"
}

resource "aws_iam_user_group_membership" "dev" {
  user   = aws_iam_user.dev.name
  groups = [aws_iam_group.devs.name]
}

resource "aws_iam_group_policy" "devs" {
  name   = "logs"
  group  = aws_iam_group.devs.name
  policy = local.read
}

resource "aws_iam_group_policy_attachment" "devs" {
  group      = aws_iam_group.devs.name
  policy_arn = aws_iam_policy.all["read"].arn
}

resource "aws_iam_policy_attachment" "shared" {
  name       = "shared"
  policy_arn = aws_iam_policy.all["shared"].arn
  roles      = [aws_iam_role.app.name]
  users      = [aws_iam_user.dev.name]
}

resource "aws_iam_role" "locked" {
  name               = "locked"
  assume_role_policy = local.trust
}

resource "aws_iam_user" "locked" {
  name = "locked"
}

resource "aws_iam_group" "empty" {
  name = "empty"
}

resource "aws_iam_group" "locked" {
  name = "locked"
}

resource "aws_iam_group_membership" "locked" {
  name  = "locked"
  group = aws_iam_group.locked.name
  users = [aws_iam_user.locked.name]
}

resource "aws_iam_role_policy" "locked" {
  name   = "logs"
  role   = aws_iam_role.locked.name
  policy = local.read
}

resource "aws_iam_role_policies_exclusive" "locked" {
  role_name    = aws_iam_role.locked.name
  policy_names = [aws_iam_role_policy.locked.name]
}

resource "aws_iam_role_policy_attachments_exclusive" "locked" {
  role_name   = aws_iam_role.locked.name
  policy_arns = [aws_iam_policy.all["spare"].arn]
}

resource "aws_iam_user_policy" "locked" {
  name   = "logs"
  user   = aws_iam_user.locked.name
  policy = local.read
}

resource "aws_iam_user_policies_exclusive" "locked" {
  user_name    = aws_iam_user.locked.name
  policy_names = [aws_iam_user_policy.locked.name]
}

resource "aws_iam_user_policy_attachments_exclusive" "locked" {
  user_name   = aws_iam_user.locked.name
  policy_arns = [aws_iam_policy.all["spare"].arn]
}

resource "aws_iam_group_policy" "locked" {
  name   = "logs"
  group  = aws_iam_group.locked.name
  policy = local.read
}

resource "aws_iam_group_policies_exclusive" "locked" {
  group_name   = aws_iam_group.locked.name
  policy_names = [aws_iam_group_policy.locked.name]
}

resource "aws_iam_group_policy_attachments_exclusive" "locked" {
  group_name  = aws_iam_group.locked.name
  policy_arns = [aws_iam_policy.all["spare"].arn]
}
