#!/usr/bin/env bash
# Plays the real window with key presses, and prints what the player reported. Run under an X server: drive.sh BITUMEN
# The current folder has out/levels/yard, whose spawn faces a wall, and rebuilt.glb to replace its level with.
set -euo pipefail

touch events
"$1" play --events --size 320x180 --quality low --traffic 0 >events &
player=$!
trap 'kill "$player" 2>/dev/null || true; cat events' EXIT

# Waits for the Nth line, by default the first, that starts with a word.
await() {
  local deadline=$((SECONDS + 60))
  until (($(grep -c "^$1" events) >= ${2:-1})); do
    kill -0 "$player"
    ((SECONDS < deadline)) || { echo "the player never reported: $1" >&2 && exit 1; }
    sleep 0.05
  done
}

await menu
xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name '^bitumen$')"
xdotool key Return
await drive
xdotool keydown w keydown space
await impact
xdotool keyup w keyup space

echo 'half a file' >out/levels/yard/level.glb
await refuse
mv rebuilt.glb out/levels/yard/level.glb
await reload
xdotool key c F1 r
await reset

xdotool key Escape
await menu 2
xdotool key Up Right Return
await lost
xdotool key p
await replay
xdotool key BackSpace
await restart

xdotool key Escape
await menu 3
xdotool key Down Down Return
timeout 60 tail --pid "$player" --sleep-interval 0.05 -f /dev/null
wait "$player"
