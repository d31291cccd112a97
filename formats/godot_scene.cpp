#include "formats/godot_scene.hpp"

#include <fmt/format.h>

#include <glm/geometric.hpp>

namespace bitumen {
namespace {

std::string numbers_of(glm::dvec3 v) { return fmt::format("{:.3f}, {:.3f}, {:.3f}", v.x + 0.0, v.y + 0.0, v.z + 0.0); }

/// The handles in and out, and the position. Handles a third as long as their legs keep the curve close to them.
std::string curve_point(glm::dvec3 before, glm::dvec3 at, glm::dvec3 after) {
  const glm::dvec3 tangent = before == after ? glm::dvec3(0) : glm::normalize(after - before) / 3.0;
  const double reach = std::min(glm::distance(before, at), glm::distance(at, after));
  return fmt::format("{}, {}, {}", numbers_of(-tangent * reach), numbers_of(tangent * reach), numbers_of(at));
}

/// Ends on its first point, since a `Curve3D` could not be closed before Godot 4.4.
std::string curve_resource(const Path& loop) {
  const size_t size = loop.size();
  std::vector<std::string> points;
  for (size_t i = 0; i <= size; ++i) {
    points.push_back(curve_point(loop[(i + size - 1) % size], loop[i % size], loop[(i + 1) % size]));
  }
  return fmt::format(R"([sub_resource type="Curve3D" id="Curve3D_race"]
_data = {{
"points": PackedVector3Array({}),
"tilts": PackedFloat32Array({})
}}
point_count = {}

)",
                     fmt::join(points, ", "), fmt::join(std::vector<int>(points.size()), ", "), points.size());
}

}  // namespace

std::string godot_scene(const Path& race, std::span<const SectorEntry> sectors) {
  constexpr std::string_view kRaceNode = R"(
[node name="RacePath" type="Path3D" parent="."]
curve = SubResource("Curve3D_race")
)";
  std::string resources;
  std::string nodes;
  for (const SectorEntry& sector : sectors) {
    const std::string name = "Sector_" + std::filesystem::path(sector.file).stem().string();
    resources += fmt::format("[ext_resource type=\"PackedScene\" path=\"{}\" id=\"{}\"]\n", sector.file, name);
    nodes += fmt::format("\n[node name=\"{0}\" parent=\".\" instance=ExtResource(\"{0}\")]\n", name);
  }
  return fmt::format(R"([gd_scene load_steps={} format=3]

[ext_resource type="PackedScene" path="{}" id="1_level"]
{}
{}[node name="Level" type="Node3D"]

[node name="Model" parent="." instance=ExtResource("1_level")]
{}{})",
                     sectors.size() + (race.empty() ? 2 : 3), kLevelGlbFile, resources,
                     race.empty() ? "" : curve_resource(race), nodes, race.empty() ? "" : kRaceNode);
}

}  // namespace bitumen
