#!/usr/bin/env bash
# Imports a level in Debian's Godot 3 with no display, and checks that there is collision under its spawn.
#
#   scripts/check_godot.sh out/levels/ibis_reach
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/packages.sh
source "$scripts/packages.sh"

level=${1:?usage: $0 LEVEL_DIR}
install_packages godot3-server
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp "$level/level.glb" "$scripts/godot_probe.gd" "$project"
cd "$project"
export XDG_CONFIG_HOME=$project/.home XDG_DATA_HOME=$project/.home XDG_CACHE_HOME=$project/.home
echo "config_version=4" >project.godot

# The editor imports in the background, and has no option to quit once it has.
godot3-server --editor >import.log 2>&1 &
editor=$!
for _ in $(seq 600); do
  compgen -G '.import/level.glb-*.md5' >/dev/null && break
  sleep 0.5
done
kill "$editor"
wait "$editor" || true
if ! timeout 120 godot3-server --script godot_probe.gd 2>>import.log | grep "The spawn stands"; then
  cat import.log >&2
  exit 1
fi
