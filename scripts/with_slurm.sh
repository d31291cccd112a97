#!/usr/bin/env bash
# Runs a command beside a private Slurm of one node, and then stops it: with_slurm.sh COMMAND [ARGUMENT...]
# The cluster has a network and a key of its own, so it touches no other. Exits with 77 where it cannot be started.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

skip() {
  echo "skipped: Slurm cannot be started here: $1" >&2
  exit 77
}

if [[ ${1:-} != --inside ]]; then
  for program in ip munged sbatch slurmctld slurmd unshare; do
    command -v "$program" >/dev/null || skip "there is no $program"
  done
  ((EUID == 0)) || skip "it needs root"
  unshare --net ip link add probe type veth peer name probe-peer || skip "it needs a network namespace with a veth"
  exec unshare --net "$0" --inside "$@"
fi
shift

# With loopback alone, every lookup of a name fails. The veth leads nowhere.
ip link set lo up
ip link add node type veth peer name node-peer
ip address add 192.0.2.1/24 dev node
ip link set node up

cluster=$(mktemp -d)
daemons=()
stop() {
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$cluster"
}
trap stop EXIT

chmod 755 "$cluster"
mkdir "$cluster/state" "$cluster/spool"
(umask 077 && head -c 128 /dev/urandom >"$cluster/munge.key")
export SLURM_CONF=$cluster/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=bitumen
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$cluster/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
NodeName=node NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=all Nodes=node Default=YES
CONF

# Waits for a command to succeed.
await() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || { cat "$cluster"/*.log >&2 && echo "Slurm did not start" >&2 && exit 1; }
    sleep 0.1
  done
}
node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }

munged --foreground --force --socket="$cluster/munge.socket" --key-file="$cluster/munge.key" \
  --pid-file="$cluster/munged.pid" --seed-file="$cluster/munged.seed" &>"$cluster/munged.log" &
daemons+=($!)
await test -S "$cluster/munge.socket"
slurmctld -D &>"$cluster/slurmctld.log" &
daemons+=($!)
slurmd -D -N node &>"$cluster/slurmd.log" &
daemons+=($!)
await node_is_idle
"$@"
