"""Renders a level in Blender, from above and from the street, to show how it looks and that it imports.

    blender --background --factory-startup --python-exit-code 1 --python scripts/render.py -- LEVEL_DIR -o DIR
        [--marker NAME]... [--view=X,Y,Z,TO_X,TO_Y,TO_Z]...

Writes above.png, Spawn.png, and one picture for each further marker and view. A view is an eye and a target in the
level's frame: +X east, +Y up, -Z north.
"""
import argparse
import math
import sys
from pathlib import Path

import bpy
from mathutils import Vector

EYE_HEIGHT = 1.6  # metres
SKY = (0.62, 0.76, 0.95, 1.0)


def parse_view(text: str) -> tuple[Vector, Vector]:
    """Blender's frame has +Y north and +Z up."""
    x, y, z, to_x, to_y, to_z = (float(number) for number in text.split(","))
    return Vector((x, -z, y)), Vector((to_x, -to_z, to_y))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("level", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--marker", action="append", default=["Spawn"])
    parser.add_argument("--view", action="append", default=[], type=parse_view)
    parser.add_argument("--samples", type=int, default=8)
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])


def load_level(folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    # With its default shading, Blender 3.4's importer uses a name that NumPy 1.24 removed.
    bpy.ops.import_scene.gltf(filepath=str(folder / "level.glb"), import_shading="SMOOTH")
    for thing in bpy.context.scene.objects:
        thing.hide_render = thing.name.endswith("colonly")


def set_stage(samples: int) -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = 1024, 640
    scene.render.use_persistent_data = True
    scene.cycles.samples = samples
    scene.cycles.max_bounces = 2
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = SKY
    scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0.7
    bpy.ops.object.light_add(type="SUN", rotation=(math.radians(40), 0, math.radians(150)))
    bpy.context.object.data.energy = 2.5
    bpy.ops.object.camera_add()
    scene.camera = bpy.context.object
    scene.camera.data.lens = 28
    scene.camera.data.clip_start, scene.camera.data.clip_end = 0.3, 100_000


def view_from_above() -> tuple[Vector, Vector]:
    meshes = [thing for thing in bpy.context.scene.objects if thing.type == "MESH"]
    radius = max((mesh.matrix_world @ Vector(corner)).length for mesh in meshes for corner in mesh.bound_box)
    return Vector((0, -0.95, 0.95)) * radius, Vector((0, -0.15, 0)) * radius


def view_from_marker(name: str) -> tuple[Vector, Vector]:
    pose = bpy.data.objects[name].matrix_world
    return pose @ Vector((0, 0, EYE_HEIGHT)), pose @ Vector((0, 1, EYE_HEIGHT))


def render(view: tuple[Vector, Vector], picture: Path) -> None:
    eye, target = view
    scene = bpy.context.scene
    scene.camera.location = eye
    scene.camera.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()
    scene.render.filepath = str(picture.resolve())
    bpy.ops.render.render(write_still=True)


def main() -> None:
    arguments = parse_arguments()
    load_level(arguments.level)
    views = {"above": view_from_above()}
    views |= {name: view_from_marker(name) for name in arguments.marker}
    views |= {f"view{number}": view for number, view in enumerate(arguments.view, 1)}
    set_stage(arguments.samples)
    for name, view in views.items():
        render(view, arguments.output / f"{name}.png")


if __name__ == "__main__":
    main()
