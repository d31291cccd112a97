#!/usr/bin/env bash
# Builds bitumen, compiles every level that has its extract into out/levels, and proves that each can be driven.
# It also builds the fleet into out/cars, and measures the medals of each crash junction.
# With --fetch it first downloads the extracts that are missing; otherwise it needs no OSM server.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $# -gt 1 || ${1:---fetch} != --fetch ]]; then
  echo "usage: $0 [--fetch]" >&2
  exit 2
fi

scripts/setup.sh
status=0
if (($# == 1)); then build/bitumen fetch --all || status=1; fi
build/bitumen build --all || status=1
build/bitumen cars || status=1
for spec in specs/*.toml; do
  level=out/levels/$(basename "$spec" .toml)
  [[ -f $level/level.glb ]] || continue
  printf '%s: ' "$level"
  build/bitumen verify "$level" || status=1
  build/bitumen tune "$level" || status=1
done
exit "$status"
