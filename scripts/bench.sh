#!/usr/bin/env bash
# Times bitumen's commands as whole processes, and prints Markdown tables of medians. Run it on an idle machine, and
# compare only times from one run. `--help` lists the sections.
#
#   scripts/bench.sh [--only SECTION,...] [--runs 5] monaco.osm.pbf helsinki.osm.pbf ...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/scripts/packages.sh"

install_packages "${bench_packages[@]}" >&2
"$root/scripts/setup.sh" >&2
cmake --build "$root/build" --target bench_sim >&2
exec python3 "$root/scripts/bench/main.py" "$@"
