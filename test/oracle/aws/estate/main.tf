terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

provider "aws" {
  default_tags {
    tags = { team = "platform" }
  }
  ignore_tags {
    key_prefixes = ["scanner:"]
  }
}

provider "aws" {
  alias  = "west"
  region = "us-west-2"
}
