"""Makes the benchmark's inputs from a real extract: other formats, hills, boxes and copies."""
import json
import math
import re
import struct
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from timing import run

REFERENCE = re.compile(r"(?<=[NM,][nwr])\d+")  # in a way's nodes or a relation's members


class Box(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    def __str__(self) -> str:
        return ",".join(f"{degrees:.7f}" for degrees in self)

    def part(self, west: float, south: float, east: float, north: float) -> "Box":
        """The box between these shares of its width and height, which may pass 1."""
        width, height = self.east - self.west, self.north - self.south
        return Box(self.west + west * width, self.south + south * height,
                   self.west + east * width, self.south + north * height)

    def is_wide(self) -> bool:
        return (self.east - self.west) * math.cos(math.radians(self.south)) > self.north - self.south


def convert(source: Path, target: Path) -> Path:
    run(["osmium", "cat", "--overwrite", source, "-o", target])
    return target


def cut(source: Path, box: Box, target: Path, strategy: str = "smart") -> Path:
    run(["osmium", "extract", "--overwrite", "--set-bounds", "-s", strategy, f"--bbox={box}", source, "-o", target])
    return target


def overpass_element(element: ElementTree.Element) -> dict[str, Any]:
    item: dict[str, Any] = {"type": element.tag, "id": int(element.attrib["id"])}
    if element.tag == "node":
        item |= {"lat": float(element.attrib["lat"]), "lon": float(element.attrib["lon"])}
    elif element.tag == "way":
        item["nodes"] = [int(node.attrib["ref"]) for node in element.iter("nd")]
    else:
        item["members"] = [member.attrib | {"ref": int(member.attrib["ref"])} for member in element.iter("member")]
    tags = {tag.attrib["k"]: tag.attrib["v"] for tag in element.iter("tag")}
    return item | {"tags": tags} if tags else item


def overpass_json(xml: Path, target: Path) -> Path:
    """It has no bounds, so build it with a box."""
    elements = []
    for _, element in ElementTree.iterparse(xml):
        if element.tag in ("node", "way", "relation"):
            elements.append(json.dumps(overpass_element(element), ensure_ascii=False))
            element.clear()
    target.write_text('{"version": 0.6, "elements": [\n' + ",\n".join(elements) + "\n]}\n", encoding="utf-8")
    return target


def hills(box: Box, folder: Path) -> Path:
    """SRTM tiles for a box, of hills 40 m high and about 1.5 km apart."""
    side, waves, margin = 1201, 60, 0.05
    ripple = [math.sin(2 * math.pi * waves * i / (side - 1)) for i in range(side)]
    tile = b"".join(struct.pack(f">{side}h", *(round(100 + 20 * row * column) for column in ripple)) for row in ripple)
    folder.mkdir(exist_ok=True)
    for lat in range(math.floor(box.south - margin), math.floor(box.north + margin) + 1):
        for lon in range(math.floor(box.west - margin), math.floor(box.east + margin) + 1):
            name = f"{'S' if lat < 0 else 'N'}{abs(lat):02}{'W' if lon < 0 else 'E'}{abs(lon):03}.hgt"
            (folder / name).write_bytes(tile)
    return folder


def moved_object(line: str, first_id: int, east: float, north: float) -> str:
    """A line of OPL with no metadata, whose id and references are raised by `first_id`."""
    name, tags, *rest = line.rstrip("\n").split(" ")
    if name[0] == "n":
        rest = [f"x{float(rest[0][1:]) + east:.7f}", f"y{float(rest[1][1:]) + north:.7f}"]
    else:
        rest = [REFERENCE.sub(lambda ref: str(int(ref[0]) + first_id), rest[0])]
    return " ".join([f"{name[0]}{int(name[1:]) + first_id}", tags, *rest]) + "\n"


def tiled(source: Path, box: Box, columns: int, rows: int, target: Path) -> Box:
    """Writes copies of what lies in a box side by side, and returns the box round them. Their streets do not join."""
    ids_a_copy = 10 ** 11
    one = cut(source, box, target, "simple")
    lines = run(["osmium", "cat", one, "-f", "opl,add_metadata=false"]).splitlines()
    corners = [box.part(column, row, 0, 0) for row in range(rows) for column in range(columns)]
    text = target.with_name("copies.opl")
    with text.open("w", encoding="utf-8") as file:
        for kind in "nwr":
            objects = [line for line in lines if line[0] == kind]
            for copy, corner in enumerate(corners):
                shift = (copy * ids_a_copy, corner.west - box.west, corner.south - box.south)
                file.writelines(moved_object(line, *shift) for line in objects)
    convert(text, target)
    text.unlink()
    return box.part(0, 0, columns, rows)
