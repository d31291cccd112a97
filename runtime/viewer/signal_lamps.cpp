#include "runtime/viewer/signal_lamps.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "formats/signal_mast.hpp"
#include "runtime/sim/lane_paths.hpp"
#include "runtime/viewer/shapes.hpp"

namespace bitumen::viewer {
namespace {

bool is_lens(const Asset::Material& material) {
  return material.name == kRedLensMaterial || material.name == kGreenLensMaterial;
}

/// Copies of a mast's lit lenses, moved to the place of each aspect.
std::map<sim::Aspect, Mesh> lenses_like(Asset::Part lit, bool is_red) {
  constexpr double kProud = 0.04;  // metres in front of the dark lens
  constexpr std::array<std::pair<sim::Aspect, glm::vec3>, 3> kFromTheTop{{{sim::Aspect::Red, {1, 0.025, 0.012}},
                                                                          {sim::Aspect::Amber, {1, 0.36, 0}},
                                                                          {sim::Aspect::Green, {0.013, 0.87, 0.26}}}};
  lit.material = 0;
  std::map<sim::Aspect, Mesh> lenses;
  double rise = is_red ? 0 : 2 * kLensPitch;
  for (const auto& [aspect, colour] : kFromTheTop) {
    Bench bench({{.colour = {colour, 1}, .emissive = colour}});
    bench.add(lit, translate(glm::dmat4(1), {-kProud, rise, 0}));
    lenses.emplace(aspect, bench.mesh());
    rise -= kLensPitch;
  }
  return lenses;
}

/// The light of the approach whose stop line a mast stands beside.
std::optional<Light> light_shown_by(const sim::Level& level, const glm::mat4& placement) {
  constexpr float kReach = 12;
  constexpr float kSameWay = 0.75F;  // a cosine
  const glm::vec3 foot(placement[3]);
  const glm::vec3 heading = sim::unit(placement[0]);
  std::optional<Light> light;
  float nearest = kReach;
  level.lane_grid.each_in(sim::Bounds::around(foot, kReach), [&](size_t lane) {
    if (!level.lanes.lanes[lane].light) return;
    const sim::Route& route = level.lane_routes[lane];
    const float line = sim::stop_line(level, lane);
    const float away = distance(route.at(line), foot);
    if (away >= nearest ||
        dot(route.pose_at(route.nearest(foot, line - kReach, line + kReach)).forward(), heading) < kSameWay)
      return;
    nearest = away;
    light = level.lanes.lanes[lane].light;
  });
  return light;
}

}  // namespace

SignalLamps::SignalLamps(Asset& asset, const sim::Level& level) {
  constexpr glm::vec4 kDarkGlass{0.02, 0.025, 0.03, 1};
  if (level.lanes.signals.empty()) return;
  for (size_t mesh = 0; mesh < asset.meshes.size(); ++mesh) {
    for (const Asset::Part& part : asset.meshes[mesh].parts) {
      const Asset::Material& material = asset.materials[part.material];
      if (is_lens(material)) lenses_.emplace(mesh, lenses_like(part, material.name == kRedLensMaterial));
    }
  }
  for (const Asset::Node& node : asset.nodes) {
    if (!node.mesh || !lenses_.contains(*node.mesh)) continue;
    const glm::mat4 placement(node.world);
    if (const auto light = light_shown_by(level, placement)) masts_.push_back({*node.mesh, *light, {placement}});
  }
  for (Asset::Material& material : asset.materials) {
    if (!is_lens(material)) continue;
    material.colour = kDarkGlass;
    material.emissive = glm::vec3(0);
  }
}

void SignalLamps::add_to(Frame& frame, const sim::World& world) const {
  constexpr float kSight = 400;  // metres, at which a lens is less than a pixel
  for (const Mast& mast : masts_) {
    if (distance(mast.instance.placement[3], frame.view.eye) > kSight) continue;
    frame.actors.push_back({&lenses_.at(mast.mesh).at(world.aspect(mast.light)), mast.instance});
  }
}

}  // namespace bitumen::viewer
