#!/bin/sh
# Prints audit's --from and --to for each provider whose version in ./.terraform.lock.hcl differs from the one in COMMIT.
set -eu

before=$(git show --end-of-options "${1:?Usage: bumped-providers.sh COMMIT}:./.terraform.lock.hcl")

printf '%s\n' "$before" | awk -F '"' '
  /^provider / { name = $2; sub(/.*\//, "", name) }
  # The file may come from a pull request, so only a plain name and version are passed on.
  /^ *version *=/ && name ~ /^[a-z0-9-]+$/ && $2 ~ /^[0-9A-Za-z.+-]+$/ {
    if (NR == FNR) old[name] = $2
    else if (name in old && old[name] != $2) print "--from=" name "@" old[name], "--to=" name "@" $2
  }
' - .terraform.lock.hcl
