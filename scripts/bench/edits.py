"""Times `build --watch` over seeded edits of an extract, and compares each level with a cold build."""
import filecmp
import json
import os
import random
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import inputs
from timing import Command, Failure, on_cores, run

NUDGE_DEGREES = 2e-5
TAGS = {"building": "building=", "street": "highway=(primary|secondary|tertiary|residential)"}


class Rebuild(NamedTuple):
    wall: float  # seconds from the save to the report
    cpu: float
    tiles: int
    cold: float  # seconds, as a cold build of the same file reports them


class Watcher:
    """A running `build --watch`, and the extract that it watches."""

    def __init__(self, process: "subprocess.Popen[str]", build: Command, watched: Path) -> None:
        self.process = process
        self.build = build
        self.watched = watched
        self.lines = run(["osmium", "cat", watched, "-f", "opl"]).splitlines()
        self.rows = {line.split()[0]: row for row, line in enumerate(self.lines)}
        self.chance = random.Random(1)
        self.next_report()

    def next_report(self) -> Any:
        for line in self.process.stdout or ():
            if line.startswith("{"):
                return json.loads(line)
            if line.startswith("error:"):
                raise Failure(f"`build --watch` says: {line.strip()}")
        raise Failure("`build --watch` has stopped")

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(stat.read_text().split()[0]) for stat in threads) / 1e9

    def nudged(self, tag: str) -> Path:
        """A new file, in which one more node of a way with that tag has moved about 2 m north."""
        ways = [line for line in self.lines if line.startswith("w") and re.search("[T,]" + tag, line)]
        if not ways:
            raise Failure(f"the extract has no way with {tag}")
        nodes = self.chance.choice(ways).split()[-1][1:].split(",")
        row = self.rows[self.chance.choice([node for node in nodes if node in self.rows])]
        rest, latitude = self.lines[row].rsplit(" y", 1)
        self.lines[row] = f"{rest} y{float(latitude) + NUDGE_DEGREES:.7f}"
        text = self.watched.with_name("draft.opl")
        text.write_text("\n".join([*self.lines, ""]), encoding="utf-8")
        return inputs.convert(text, self.watched.with_name("draft.osm.pbf"))

    def edit(self, tag: str) -> Rebuild:
        draft = self.nudged(tag)
        start, start_cpu = time.perf_counter(), self.cpu_seconds()
        os.replace(draft, self.watched)
        report = self.next_report()
        wall, cpu = time.perf_counter() - start, self.cpu_seconds() - start_cpu
        cold = self.watched.with_name("cold")
        cold_seconds = json.loads(run([*self.build, "-o", cold]))["seconds"]
        _, different, unread = filecmp.cmpfiles(report["folder"], cold, os.listdir(cold), shallow=False)
        if different or unread:
            raise Failure(f"a rebuild is not the same as a cold build: {', '.join(different + unread)}")
        return Rebuild(wall, cpu, report["tiles_meshed"], cold_seconds)


@contextmanager
def watching(bitumen: Path, extract: Path, box: inputs.Box, folder: Path) -> Iterator[Watcher]:
    """Watches a copy of the extract, on two cores."""
    watched = inputs.convert(extract, folder / "watched.osm.pbf")
    build = on_cores(2, [bitumen, "build", watched, f"--bbox={box}", "--json"])
    with subprocess.Popen([*build, "--watch", "-o", folder / "warm"], text=True, errors="replace",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            yield Watcher(process, build, watched)
        finally:
            process.terminate()
