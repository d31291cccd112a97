"""Measures whole processes, and prints the results as Markdown."""
import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

LIMIT_SECONDS = 900
COST_COLUMNS = ("Wall (s)", "CPU (s)", "Peak (MB)")


class Failure(Exception):
    """A command that did not do its job, and so has no time."""


@dataclass(frozen=True)
class Cost:
    wall: float  # seconds
    cpu: float
    megabytes: float
    output: str  # of the last run

    def cells(self) -> list[str]:
        return [f"{self.wall:.2f}", f"{self.cpu:.2f}", f"{self.megabytes:.0f}"]


def run(command: Command, folder: Path | None = None, allowed: Sequence[int] = (0,)) -> str:
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if ran.returncode not in allowed:
        cause = (ran.stderr.strip().splitlines() or ["no message"])[-1]
        raise Failure(f"`{' '.join(map(str, command))}` exited with {ran.returncode}: {cause}")
    return ran.stdout


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def on_cores(count: int, command: Command) -> Command:
    return ["taskset", "--cpu-list", ",".join(map(str, sorted(os.sched_getaffinity(0))[:count])), *command]


def measure_once(command: Command, cores: int, folder: Path | None, allowed: Sequence[int]) -> Cost:
    """GNU time takes the memory, since a child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as kilobytes:
        harness = ["timeout", "--verbose", str(LIMIT_SECONDS), "time", "--quiet", "--format=%M", "-o", kilobytes.name]
        wall, cpu = time.perf_counter(), cpu_of_children()
        output = run([*harness, *on_cores(cores, command)], folder, allowed)
        return Cost(time.perf_counter() - wall, cpu_of_children() - cpu, int(kilobytes.read()) * 1024 / 1e6, output)


def median_of(costs: Sequence[Cost]) -> Cost:
    """Of each figure."""
    return Cost(statistics.median(cost.wall for cost in costs), statistics.median(cost.cpu for cost in costs),
                statistics.median(cost.megabytes for cost in costs), costs[-1].output)


def median_ratio(costs: Sequence[Cost], others: Sequence[Cost]) -> str:
    """Of the wall times of runs from the same round."""
    return f"{statistics.median(cost.wall / other.wall for cost, other in zip(costs, others)):.2f}"


def print_cost(name: str, two: Sequence[Cost], one: Sequence[Cost], *more: str) -> None:
    """A row of a `cost_table`, from runs on two cores and on one."""
    print_row(name, *median_of(two).cells(), f"{median_of(one).wall:.2f}", median_ratio(one, two), *more)


@dataclass(frozen=True)
class Stopwatch:
    """What is compared takes turns, round after round, since a shared machine's speed drifts."""
    runs: int

    def rounds(self, jobs: Sequence[tuple[Command, int]], folder: Path | None = None,
               allowed: Sequence[int] = (0,)) -> list[Sequence[Cost]]:
        """The runs of each command, on its number of cores."""
        return list(zip(*([measure_once(*job, folder, allowed) for job in jobs] for _ in range(self.runs))))

    def measure(self, command: Command, cores: int = 2, folder: Path | None = None,
                allowed: Sequence[int] = (0,)) -> Cost:
        return median_of(self.rounds([(command, cores)], folder, allowed)[0])

    def row(self, name: str, command: Command, folder: Path | None = None, allowed: Sequence[int] = (0,)) -> None:
        two, one = self.rounds([(command, 2), (command, 1)], folder, allowed)
        print_cost(name, two, one)

    def rows_beside(self, name: str, peer_name: str, peer: Command, commands: Mapping[str, Command]) -> None:
        """The peer has one thread."""
        peers, *runs = self.rounds([(peer, 2), *((each, cores) for each in commands.values() for cores in (2, 1))])
        print_row(f"{name}, {peer_name}", *median_of(peers).cells(), "", "", "1.00")
        for form, two, one in zip(commands, runs[::2], runs[1::2]):
            print_cost(f"{name}, {form}", two, one, median_ratio(two, peers))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print("|---|" + "---:|" * (len(columns) - 1))


def cost_table(title: str, *more: str) -> None:
    table(title, "Job", *COST_COLUMNS, "One core (s)", "Speed-up", *more)
