#!/usr/bin/env python3
"""Times `build --watch` over seeded edits of an extract, and compares each level with a cold build.

Usage: bench_watch.py BITUMEN EXTRACT.osm.pbf [EDITS]. Needs osmium-tool.
"""
import filecmp
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NUDGE_DEGREES = 2e-5
KINDS = {"building": "building=", "street": "highway=(primary|secondary|tertiary|residential)"}


def nudge(lines: list[str], tag: str, chance: random.Random) -> None:
    """Moves one node of one way with that tag about 2 m north."""
    rows = {line.split()[0]: row for row, line in enumerate(lines)}
    way = chance.choice([line for line in lines if line.startswith("w") and re.search("[T,]" + tag, line)])
    row = rows[chance.choice([node for node in way.split()[-1][1:].split(",") if node in rows])]
    rest, latitude = lines[row].rsplit(" y", 1)
    lines[row] = f"{rest} y{float(latitude) + NUDGE_DEGREES:.7f}"


def osmium(*arguments: str | Path, text: str | None = None) -> str:
    return subprocess.run(["osmium", *arguments], input=text, text=True, check=True, stdout=subprocess.PIPE).stdout


def cpu_seconds(pid: int) -> float:
    return sum(int(stat.read_text().split()[0]) for stat in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def measure(bitumen: str, extract: str, edits: int, work: Path) -> None:
    lines = osmium("cat", extract, "-f", "opl").splitlines()
    boxes = json.loads(osmium("fileinfo", "--json", extract))["header"]["boxes"]
    watched, draft = work / "level.osm.pbf", work / "draft.osm.pbf"
    osmium("cat", extract, "-o", watched)
    build = [bitumen, "build", str(watched), "--json", *(f"--bbox={','.join(map(str, box))}" for box in boxes[:1])]
    chance = random.Random(1)
    with subprocess.Popen([*build, "--watch", "-o", work / "warm"], stdout=subprocess.PIPE) as watcher:
        try:
            assert watcher.stdout
            watcher.stdout.readline()
            for kind, tag in KINDS.items():
                samples = []
                for _ in range(edits):
                    nudge(lines, tag, chance)
                    osmium("cat", "-F", "opl", "-o", draft, "--overwrite", text="\n".join(lines))
                    start, start_cpu = time.monotonic(), cpu_seconds(watcher.pid)
                    os.replace(draft, watched)
                    tiles = json.loads(watcher.stdout.readline())["tiles_meshed"]
                    warm, cpu = time.monotonic() - start, cpu_seconds(watcher.pid) - start_cpu
                    cold = json.loads(subprocess.check_output([*build, "-o", work / "cold"]))["seconds"]
                    _, different, unread = filecmp.cmpfiles(work / "warm", work / "cold", os.listdir(work / "cold"),
                                                            shallow=False)
                    if different or unread:
                        sys.exit(f"not the same as a cold build: {different + unread}")
                    samples.append((warm, cpu, tiles, cold))
                warm, cpu, tiles, cold = (statistics.median(column) for column in zip(*samples))
                print(f"{kind}: median {warm:.3f} s, slowest {max(samples)[0]:.3f} s, {cpu:.3f} s of CPU, "
                      f"{tiles} tiles; cold {cold:.3f} s")
        finally:
            watcher.terminate()


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        measure(sys.argv[1], sys.argv[2], int(sys.argv[3]) if len(sys.argv) == 4 else 10, Path(folder))
