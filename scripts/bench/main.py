"""Times bitumen's commands on one core and on two, and prints Markdown tables. scripts/bench.sh runs it."""
import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import edits
import inputs
from inputs import Box
from shapes import SHAPES, Sketch
from timing import COST_COLUMNS, Command, Cost, Failure, Stopwatch, cost_table, print_row, run, table

ROOT = Path(__file__).resolve().parents[2]
BITUMEN = ROOT / "build/bitumen"
# A check that finds a fault has still done its job.
FOUND_OR_NOT = (0, 1)


class Extract:
    """An extract, and what is made of it when first needed."""

    def __init__(self, path: Path, folder: Path) -> None:
        self.path = path.resolve()
        self.name = path.name.split(".")[0]
        self.folder = folder
        folder.mkdir()

    @cached_property
    def level(self) -> Path:
        run([BITUMEN, "build", self.path, "-o", self.folder / "level"])
        return self.folder / "level"

    @cached_property
    def box(self) -> Box:
        return Box(*json.loads((self.level / "level.json").read_text(encoding="utf-8"))["bounds"])


class Bench:
    """Each section prints one table."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.stopwatch = Stopwatch(options.runs)
        self.terrain: Path | None = options.terrain
        self.scratch = scratch
        self.extracts = [Extract(path, scratch / f"extract_{i}") for i, path in enumerate(options.extracts)]
        self.failed = False

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            print(f"error: {failure}", file=sys.stderr)
            self.failed = True

    def each_extract(self, job: Callable[[Extract], None]) -> None:
        for extract in self.extracts:
            with self.carrying_on():
                job(extract)

    @cached_property
    def cars(self) -> Path:
        run([BITUMEN, "cars", "-o", self.scratch / "cars"], ROOT)
        return self.scratch / "cars"

    def build_command(self, source: Path, *options: str | Path) -> Command:
        return [BITUMEN, "build", source, "-o", self.scratch / "level", *options]

    def beside_netconvert(self, name: str, xml: Path, commands: Mapping[str, Command]) -> None:
        peer: Command = ["netconvert", "--xml-validation", "never", "--osm-files", xml,
                         "-o", self.scratch / "roads.net.xml"]
        self.stopwatch.rows_beside(name, "netconvert", peer, commands)

    def build(self) -> None:
        """each extract from PBF, XML and JSON and with terrain, beside netconvert"""
        def job(extract: Extract) -> None:
            pbf, xml = (inputs.convert(extract.path, extract.folder / name) for name in ("in.osm.pbf", "in.osm"))
            overpass = inputs.overpass_json(xml, extract.folder / "in.json")
            terrain = self.terrain or inputs.hills(extract.box, extract.folder / "hills")
            self.beside_netconvert(extract.name, xml, {
                "PBF": self.build_command(pbf), "XML": self.build_command(xml),
                "JSON": self.build_command(overpass, f"--bbox={extract.box}"),
                "PBF with terrain": self.build_command(pbf, "--terrain", terrain)})

        cost_table("Building", "Of netconvert's time")
        self.each_extract(job)

    def boxes(self) -> None:
        """two boxes of each extract, cut out beforehand and by --bbox, beside netconvert"""
        def job(extract: Extract) -> None:
            for place, box in {"middle ninth": extract.box.part(1 / 3, 1 / 3, 2 / 3, 2 / 3),
                               "south-west quarter": extract.box.part(0, 0, 0.5, 0.5)}.items():
                name = f"{extract.name}, {place}"
                pbf = inputs.cut(extract.path, box, extract.folder / "box.osm.pbf")
                with self.carrying_on():
                    self.beside_netconvert(name, inputs.convert(pbf, extract.folder / "box.osm"), {
                        "cut out": self.build_command(pbf),
                        "by --bbox": self.build_command(extract.path, f"--bbox={box}")})

        cost_table("Boxes", "Of netconvert's time")
        self.each_extract(job)

    def growth_row(self, name: str, size: int, command: Command, smaller: tuple[int, Cost] | None) -> tuple[int, Cost]:
        """Growth is the cost for each unit of size, over that of the row before: above 1 is faster than the input."""
        cost = self.stopwatch.measure(command)
        growth = ["", ""]
        if smaller:
            times, before = size / smaller[0], smaller[1]
            growth = [f"{cost.cpu / before.cpu / times:.2f}", f"{cost.megabytes / before.megabytes / times:.2f}"]
        print_row(name, f"{size:,}", *cost.cells(), *growth)
        return size, cost

    def tiled(self) -> None:
        """one copy of the last extract against ten side by side"""
        table("Tiled copies", "Extract", "Copies", *COST_COLUMNS, "Growth of CPU", "Growth of memory")
        extract, smaller = self.extracts[-1], None
        for columns, rows in ((1, 1), (2, 5) if extract.box.is_wide() else (5, 2)):
            copies = extract.folder / "copies.osm.pbf"
            box = inputs.tiled(inputs.convert(extract.path, extract.folder / "in.osm.pbf"), extract.box, columns, rows,
                               copies)
            smaller = self.growth_row(extract.name, columns * rows, self.build_command(copies, f"--bbox={box}"),
                                      smaller)

    def shapes(self) -> None:
        """long ways, huge multipolygons and an empty box, each at three sizes"""
        table("Awkward shapes", "Shape", "Size", *COST_COLUMNS, "Growth of CPU", "Growth of memory")
        for shape in SHAPES:
            with self.carrying_on():
                smaller = None
                for size in shape.sizes:
                    sketch = Sketch()
                    shape.draw(sketch, size)
                    box = sketch.write(self.scratch / "shape.opl")
                    pbf = inputs.convert(self.scratch / "shape.opl", self.scratch / "shape.osm.pbf")
                    smaller = self.growth_row(shape.name, size, self.build_command(pbf, f"--bbox={box}"), smaller)

    def watch(self) -> None:
        """rebuilds by --watch after a building or a street of each extract is moved"""
        def job(extract: Extract) -> None:
            with edits.watching(BITUMEN, extract.path, extract.box, extract.folder) as watcher:
                for kind, tag in edits.TAGS.items():
                    rebuilds = [watcher.edit(tag) for _ in range(self.stopwatch.runs)]
                    wall, cpu, tiles, cold = map(statistics.median, zip(*rebuilds))
                    print_row(f"{extract.name}, a {kind}", f"{wall:.2f}", f"{max(rebuilds).wall:.2f}", f"{cpu:.2f}",
                              f"{tiles:g}", f"{cold:.2f}")

        table("Rebuilding", "Edit", "Wall (s)", "Slowest (s)", "CPU (s)", "Tiles meshed", "Cold build (s)")
        self.each_extract(job)

    def levels(self) -> None:
        """verify, tune, sim and shot on each extract's level"""
        def job(extract: Extract) -> None:
            name, level = extract.name, extract.level
            self.stopwatch.row(f"{name}, verify", [BITUMEN, "verify", level], allowed=FOUND_OR_NOT)
            events = len(json.loads((level / "junctions.json").read_text(encoding="utf-8"))["events"])
            game: Command = [level, "--cars", self.cars]
            self.stopwatch.row(f"{name}, tune of {events} events", [BITUMEN, "tune", *game])
            self.stopwatch.row(f"{name}, sim of 120 s", [BITUMEN, "sim", *game, "--seconds", "120"])
            self.stopwatch.row(f"{name}, shot", self.shot_command(extract))

        cost_table("Commands on a level")
        self.each_extract(job)

    def shot_command(self, extract: Extract, *options: str) -> Command:
        return [BITUMEN, "shot", extract.level, "--cars", self.cars, "-o", self.scratch / "shot.png", *options]

    def frames(self) -> None:
        """the player's time to load each extract's level and to draw a frame, and a step of its simulation"""
        def job(extract: Extract) -> None:
            steps = run([ROOT / "build/bench_sim", extract.level, self.cars]).splitlines()
            step = next(line for line in steps if line.startswith("frame, with traffic")).split("mean ")[1].split()[0]
            for quality in ("high", "low"):
                command = self.shot_command(extract, "--quality", quality, "--json", "--redraws", "10")
                two, one = (json.loads(self.stopwatch.measure(command, cores).output) for cores in (2, 1))
                print_row(f"{extract.name}, {quality} quality", *(f"{shot['load_seconds']:.2f}" for shot in (two, one)),
                          *(f"{1000 * shot['frame_seconds']:.0f}" for shot in (two, one)), step)

        table("The player, at 1280x720", "Level", "Load (s)", "On one core", "Frame (ms)", "On one core", "Step (ms)")
        self.each_extract(job)

    def project(self) -> None:
        """build --all, check, cars and textures on the bundled specs"""
        cost_table("Commands on the project")
        for job in ("build --all", "cars", "textures", "textures --check"):
            with self.carrying_on():
                self.stopwatch.row(job, [BITUMEN, *job.split(), "-o", self.scratch / job.split()[0]], folder=ROOT)
        self.stopwatch.row("check", [BITUMEN, "check"], folder=ROOT, allowed=FOUND_OR_NOT)


SECTIONS = {section.__name__: section for section in (
    Bench.build, Bench.boxes, Bench.tiled, Bench.shapes, Bench.watch, Bench.levels, Bench.frames, Bench.project)}
NEED_NO_EXTRACT = {"shapes", "project"}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench.sh", formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="sections:\n" + "\n".join(f"  {name:8} {section.__doc__}" for name, section in SECTIONS.items()))
    parser.add_argument("extracts", type=Path, nargs="*", metavar="EXTRACT", help="in a format that osmium reads")
    parser.add_argument("--only", type=lambda names: names.split(","), default=list(SECTIONS), metavar="SECTION,...")
    parser.add_argument("--runs", type=int, default=os.environ.get("RUNS", "5"), help="of each command; by default 5")
    parser.add_argument("--terrain", type=Path, help="tiles for every extract, in place of invented hills")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.only if name not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}'; the sections are: {', '.join(SECTIONS)}")
    if not options.extracts and not NEED_NO_EXTRACT.issuperset(options.only):
        parser.error("name an extract, or give --only shapes,project")
    if missing := [path for path in options.extracts if not path.is_file()]:
        parser.error(f"{missing[0]} is not a file")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("it needs two cores")
    return options


def main() -> int:
    options = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for name in options.only:
            with bench.carrying_on():
                SECTIONS[name](bench)
    return int(bench.failed)


if __name__ == "__main__":
    sys.exit(main())
