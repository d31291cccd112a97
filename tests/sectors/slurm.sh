#!/usr/bin/env bash
# Builds a level on Slurm while one task is killed, and compares it with one built on threads.
# Run it through scripts/with_slurm.sh: slurm.sh BITUMEN SOURCE [OPTION...]
set -euo pipefail
bitumen=$1
shift

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
level="$work/it's a \$level 100%j"
fail() { echo "$1" >&2 && exit 1; }

"$bitumen" build "$@" --sectors -o "$work/threads" >/dev/null
sectors=$(find "$work/threads/sectors" -name '[0-9]*.glb' | wc -l)

if SBATCH_PARTITION=nowhere "$bitumen" build "$@" --slurm -o "$level" 2>"$work/refusal"; then
  fail "a build passed that Slurm had refused"
fi
grep -q "^error: Slurm did not take the jobs: .*partition" "$work/refusal" || fail "$(cat "$work/refusal")"

# Nothing runs until the partition is up, so the task is sure to be cancelled before it is done.
scontrol update PartitionName=all State=DOWN
"$bitumen" build "$@" --slurm -o "$level" &
build=$!
until array=$(squeue --noheader --format=%F) && [[ $array ]]; do
  kill -0 "$build"
  sleep 0.1
done
scancel "${array}_1"
scontrol update PartitionName=all State=UP
wait "$build"

diff -r "$work/threads" "$level"
completed=$(squeue --noheader --array --states=COMPLETED | wc -l)
((completed == sectors)) || fail "$completed tasks ran for $sectors sectors"
echo "$sectors sectors, each built once, have the same bytes from Slurm as from threads"
