#!/usr/bin/env bash
# Changes each file of the level in the current folder while `build --watch` runs: watch.sh BITUMEN
set -euo pipefail
bitumen=$1

touch log
"$bitumen" build town.toml --watch -o warm >>log 2>&1 &
watcher=$!
trap 'kill "$watcher"; cat log' EXIT

await() {
  local deadline=$((SECONDS + 60))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || { echo "never true: $*" >&2 && exit 1; }
    sleep 0.05
  done
}

# The change must show in the level, just as it does in a cold build.
await_new_level() {
  rm -rf last
  [[ ! -d cold ]] || mv cold last
  "$bitumen" build town.toml -o cold &>/dev/null
  ! diff -r last cold &>/dev/null || { echo "the change did nothing" >&2 && exit 1; }
  await diff -r warm cold
}

await_new_level
mv taller.osm town.osm
await_new_level
echo "base = 'brisbane'" >own.toml
await_new_level
cp cold/map.png textures/asphalt.png
await_new_level

echo "detail = " >>town.toml
await grep "^error: town.toml" log
sed -i "s/detail = /detail = 'low'/" town.toml
await_new_level
