"""Invented extracts of awkward shapes. The area of each grows in step with its size."""
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from inputs import Box

Point = tuple[float, float]  # metres east and north of a corner on the equator

METRES_A_DEGREE = 111_320
MARGIN = 40  # metres round a shape, along whose southern side runs a street


class Sketch:
    def __init__(self) -> None:
        self.nodes: dict[Point, int] = {}
        self.ways: list[str] = []
        self.relations: list[str] = []

    def way(self, points: Sequence[Point], tags: str = "") -> int:
        """Tags are as in OPL."""
        nodes = ",".join(f"n{self.nodes.setdefault(point, len(self.nodes) + 1)}" for point in points)
        self.ways.append(f"w{len(self.ways) + 1} T{tags} N{nodes}")
        return len(self.ways)

    def multipolygon(self, outer: Sequence[Sequence[Point]], inner: Sequence[Sequence[Point]], tags: str) -> None:
        members = [f"w{self.way(line)}@{role}" for role, lines in (("outer", outer), ("inner", inner))
                   for line in lines]
        self.relations.append(f"r{len(self.relations) + 1} Ttype=multipolygon,{tags} M{','.join(members)}")

    def write(self, path: Path) -> Box:
        """Adds the street, and returns the box round it all."""
        west, south = (min(point[axis] for point in self.nodes) - MARGIN for axis in (0, 1))
        east, north = (max(point[axis] for point in self.nodes) + MARGIN for axis in (0, 1))
        self.way([(west + x, south + MARGIN / 2) for x in (10, 200)], "highway=residential")
        nodes = [f"n{number} x{x / METRES_A_DEGREE:.7f} y{y / METRES_A_DEGREE:.7f}"
                 for (x, y), number in self.nodes.items()]
        path.write_text("\n".join([*nodes, *self.ways, *self.relations, ""]), encoding="utf-8")
        return Box(*(metres / METRES_A_DEGREE for metres in (west, south, east, north)))


def spiral(nodes: int) -> list[Point]:
    """Its nodes are 10 m apart, and its turns 40 m."""
    step, growth = 10, 40 / (2 * math.pi)
    angles = (math.sqrt(50 + 2 * node * step / growth) for node in range(nodes))
    return [(growth * angle * math.cos(angle), growth * angle * math.sin(angle)) for angle in angles]


def cog(nodes: int) -> list[Point]:
    """A closed ring of square teeth 3 m deep, so that no node can be simplified away."""
    radius = 16 * math.sqrt(nodes)
    polar = ((radius + 3 * (node // 2 % 2), 2 * math.pi * ((node + 1) // 2) / (nodes // 2)) for node in range(nodes))
    ring = [(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in polar]
    return [*ring, ring[0]]


def square(west: float, south: float, side: float) -> list[Point]:
    return [(west, south), (west + side, south), (west + side, south + side), (west, south + side), (west, south)]


def one_way(line: Callable[[int], list[Point]], tags: str) -> Callable[[Sketch, int], object]:
    return lambda sketch, nodes: sketch.way(line(nodes), tags)


def in_pieces(tags: str) -> Callable[[Sketch, int], object]:
    def draw(sketch: Sketch, members: int) -> None:
        """The pieces are out of order, and every other runs backward."""
        ring, prime = cog(members), 7919
        starts = (member * prime % members for member in range(members))
        sketch.multipolygon([ring[start:start + 2][::-1 if start % 2 else 1] for start in starts], [], tags)
    return draw


def with_holes(tags: str) -> Callable[[Sketch, int], object]:
    def draw(sketch: Sketch, members: int) -> None:
        across, pitch = math.isqrt(members), 20
        holes = [square(pitch * (i % across + 0.5), pitch * (i // across + 0.5), pitch / 2) for i in range(members - 1)]
        sketch.multipolygon([square(0, 0, pitch * (across + 1))], holes, tags)
    return draw


def empty_box(sketch: Sketch, square_kilometres: int) -> None:
    side = 1000 * math.sqrt(square_kilometres)
    sketch.way([(0, 0), (side, side)])


class Shape(NamedTuple):
    name: str
    sizes: tuple[int, ...]
    draw: Callable[[Sketch, int], object]


NODES = (500, 2000, 8000)
MEMBERS = (2500, 10_000, 40_000)
SHAPES = [
    Shape("street, nodes", NODES, one_way(spiral, "highway=residential")),
    Shape("bridge, nodes", NODES, one_way(spiral, "highway=primary,bridge=yes,layer=1")),
    Shape("fence, nodes", NODES, one_way(spiral, "barrier=fence")),
    Shape("building, nodes", NODES, one_way(cog, "building=yes")),
    Shape("car park, nodes", NODES, one_way(cog, "amenity=parking")),
    Shape("lake, outer members", MEMBERS, in_pieces("natural=water")),
    Shape("wood, outer members", MEMBERS, in_pieces("natural=wood")),
    Shape("lake, inner members", MEMBERS, with_holes("natural=water")),
    Shape("wood, inner members", MEMBERS, with_holes("natural=wood")),
    Shape("building, inner members", MEMBERS, with_holes("building=yes")),
    Shape("empty box, km²", (50, 200, 800), empty_box),
]
