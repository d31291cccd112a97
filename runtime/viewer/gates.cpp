#include "runtime/viewer/gates.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "runtime/viewer/shapes.hpp"

namespace bitumen::viewer {
namespace {

constexpr float kGateSpan = 10;
constexpr float kBannerHead = 5.3;

enum GateFinish : std::uint8_t { kGrey, kBlack, kNeon, kChalk };

Bench gate_bench() {
  return Bench({{.colour = {0.36, 0.38, 0.4, 1}, .roughness = 0.5, .metallic = 0.3},
                {.colour = {0.03, 0.03, 0.035, 1}, .roughness = 0.6},
                {.colour = {0.05, 0.6, 0.12, 1}, .emissive = {0.05, 0.8, 0.15}},
                {.colour = {0.8, 0.8, 0.8, 1}, .emissive = {0.25, 0.25, 0.25}}});
}

/// The two colours of a gate.
std::array<GateFinish, 2> livery_of(sim::Gate::Kind kind) {
  if (kind == sim::Gate::Kind::Finish) return {kChalk, kBlack};
  return {kind == sim::Gate::Kind::Next ? kNeon : kGrey, kBlack};
}

/// With its origin at its foot.
Mesh post_mesh(sim::Gate::Kind kind) {
  constexpr int kBands = 7;
  constexpr float kFoot = -1;  // for a road that slopes across
  constexpr float kRadius = 0.2;
  Bench bench = gate_bench();
  const auto up = [](int band) {
    return kUp * glm::mix(kFoot, kBannerHead + kRadius, static_cast<float>(band) / kBands);
  };
  for (int band = 0; band < kBands; ++band) {
    bench.add(shape_of({livery_of(kind)[band % 2], 8, up(band), up(band + 1), kRadius, kRadius}));
  }
  return bench.mesh();
}

/// `kGateSpan` wide, to be stretched.
Mesh banner_mesh(sim::Gate::Kind kind) {
  constexpr int kColumns = 20;
  constexpr float kSquare = kGateSpan / kColumns;
  Bench bench = gate_bench();
  for (int column = 0; column < kColumns; ++column) {
    for (const int row : {0, 1}) {
      const int shade = kind == sim::Gate::Kind::Finish ? (column + row) % 2 : 0;
      const glm::vec3 foot((column + 0.5) * kSquare - kGateSpan / 2, kBannerHead - (row + 1) * kSquare, 0);
      bench.add(shape_of({livery_of(kind)[shade], 4, foot, foot + kUp * kSquare, kSquare / 2, kSquare / 2}));
    }
  }
  return bench.mesh();
}

}  // namespace

Gates::Gates() {
  for (const sim::Gate::Kind kind : {sim::Gate::Kind::Next, sim::Gate::Kind::Later, sim::Gate::Kind::Finish}) {
    arches_.emplace(kind, Arch{post_mesh(kind), banner_mesh(kind)});
  }
}

void Gates::add_to(Frame& frame, const std::vector<sim::Gate>& gates) const {
  for (const sim::Gate& gate : gates) {
    const Arch& arch = arches_.at(gate.kind);
    const glm::mat4 middle = gate.pose.matrix();
    frame.actors.push_back({&arch.banner, {scale(middle, {gate.width / kGateSpan, 1, 1})}});
    for (const float side : {-0.5F, 0.5F}) {
      frame.actors.push_back({&arch.post, {translate(middle, {side * gate.width, 0, 0})}});
    }
  }
}

}  // namespace bitumen::viewer
