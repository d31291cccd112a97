#include "runtime/viewer/gates.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "runtime/viewer/props.hpp"

namespace bitumen::viewer {

Gates::Gates() {
  for (const sim::Gate::Kind kind : {sim::Gate::Kind::Next, sim::Gate::Kind::Later, sim::Gate::Kind::Finish}) {
    arches_.emplace(kind, Arch{gate_post_mesh(kind), gate_banner_mesh(kind)});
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
