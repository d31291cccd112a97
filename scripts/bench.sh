#!/usr/bin/env bash
# Times whole `bitumen build` processes beside SUMO's netconvert, which builds only a road network and reads only XML.
# Prints a Markdown table of medians. Run it on an idle machine, and compare only times from one run.
#
#   [RUNS=5] scripts/bench.sh monaco.osm.pbf helsinki.osm.pbf ...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
source "$root/scripts/packages.sh"

if (($# == 0)); then
  echo "usage: $0 EXTRACT.osm.pbf..." >&2
  exit 2
fi
install_packages "${bench_packages[@]}" >&2
"$root/scripts/setup.sh" >&2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ln -s "$root/build/bitumen" "$scratch/bitumen"

# Prints the cells of one row, for in.osm.pbf and in.osm in the current folder.
measure() {
  hyperfine --shell=none --style=none --warmup 1 --runs "${RUNS:-5}" --export-json times.json \
    './bitumen build in.osm.pbf -o level' \
    './bitumen build in.osm -o level' \
    'netconvert --xml-validation never --osm-files in.osm -o in.net.xml' >&2
  /usr/bin/time --format %M --output kilobytes ./bitumen build in.osm.pbf -o level >/dev/null 2>&1
  jq --raw-output --argjson kilobytes "$(<kilobytes)" \
    '[.results[].median] | [.[0], .[1], .[2], .[0] / .[2], $kilobytes * 1024 / 1e6] | @tsv' times.json
}

echo "| Extract | bitumen, PBF (s) | bitumen, XML (s) | netconvert (s) | PBF / netconvert | Peak memory (MB) |"
echo "|---|---:|---:|---:|---:|---:|"
for extract in "$@"; do
  osmium cat --no-progress --overwrite "$extract" -o "$scratch/in.osm"
  cp -f "$extract" "$scratch/in.osm.pbf"
  row=$(cd "$scratch" && measure)
  read -ra cells <<<"$row"
  LC_NUMERIC=C printf '| %s | %.2f | %.2f | %.2f | %.2f | %.0f |\n' "$(basename "$extract" .osm.pbf)" "${cells[@]}"
done
