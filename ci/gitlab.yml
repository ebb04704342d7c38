# Job templates for GitLab CI. Include this file, and extend the ones you want:
#
#   drift:
#     extends: .terraform-drift-scan
#     before_script: [terraform -chdir="$TERRAFORM_DRIFT_DIRECTORY" init -input=false]
#
# Set TERRAFORM_DRIFT_PACKAGE to a tarball from `npm pack`, or to a Git URL. The image needs Node 20.19 or newer, and
# for a scan or an audit also terraform or tofu.

.terraform-drift:
  image: node:22
  variables:
    TERRAFORM_DRIFT_DIRECTORY: .
    TERRAFORM_DRIFT_ARGUMENTS: ''
  artifacts:
    when: always
    paths: [terraform-drift/]
    reports:
      codequality: terraform-drift/code-quality.json
      junit: terraform-drift/junit.xml
  script: &prepare |
    tool=$(mktemp -d)
    npm install --prefix "$tool" --no-audit --no-fund "${TERRAFORM_DRIFT_PACKAGE:?}"
    reports="$CI_PROJECT_DIR/terraform-drift"
    cd "$TERRAFORM_DRIFT_DIRECTORY"
    set -f
    drift() {
      "$tool/node_modules/.bin/terraform-drift" "$@" $TERRAFORM_DRIFT_ARGUMENTS \
        --output "gitlab=$reports/code-quality.json" --output "junit=$reports/junit.xml" \
        --output "json=$reports/report.json" --output "markdown=$reports/report.md"
    }

# For a scheduled pipeline.
.terraform-drift-scan:
  extends: .terraform-drift
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - *prepare
    - drift scan

# Needs an earlier job's `terraform show -json` as an artifact. Findings warn; an incomplete run fails.
.terraform-drift-plan:
  extends: .terraform-drift
  variables:
    TERRAFORM_DRIFT_PLAN: plan.json
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  allow_failure:
    exit_codes: [2]
  script:
    - *prepare
    - drift scan "$TERRAFORM_DRIFT_PLAN" --offline

# For a merge request that changes provider versions in the lock file.
.terraform-drift-audit:
  extends: .terraform-drift
  variables:
    GIT_DEPTH: '0'
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      changes: ['**/.terraform.lock.hcl']
  script:
    - *prepare
    - bumps=$(sh "$tool/node_modules/terraform-drift/ci/bumped-providers.sh" "$CI_MERGE_REQUEST_DIFF_BASE_SHA")
    - if [ -n "$bumps" ]; then drift audit $bumps; fi
