#include "runtime/sim/convoys.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"

namespace bitumen::sim {
namespace {

constexpr size_t kMostFiles = 16;
constexpr int kMostCarsInFile = 32;

struct Progress {
  float metres = 0;
  float speed = 0;
};

/// Where a car has got to that would be at `free`, had it not braked for the line.
Progress braked(Progress free, float line) {
  constexpr float kBrakingSeconds = 2;
  const float stretch = free.speed * kBrakingSeconds / 2;
  if (free.metres <= line - stretch) return free;
  const float left = stretch > 0 ? ramp(free.metres, line + stretch, line - stretch) : 0;
  return {line - stretch * left * left, free.speed * left};
}

bool crosses(const Pose& pose, const Route& other) {
  constexpr float kClearance = 5;
  constexpr float kAcross = 0.8F;  // a cosine
  const Pose near = other.pose_at(other.nearest(pose.position));
  return distance(near.position, pose.position) < kClearance && std::abs(dot(near.forward(), pose.forward())) < kAcross;
}

}  // namespace

Convoys::Convoys(const CrashEvent& event) {
  for (const Stream& stream : event.streams) {
    if (files_.size() == kMostFiles || stream.count < 0 || stream.count > kMostCarsInFile) {
      throw DataError(fmt::format("{}: the event '{}' may have {} streams, each of 0 to {} cars", kJunctionsFile,
                                  event.id, kMostFiles, kMostCarsInFile));
    }
    const Route route(stream.path, false);
    files_.push_back({route, static_cast<float>(stream.lead - stream.speed * event.delay),
                      static_cast<float>(stream.gap), static_cast<float>(stream.speed), stop_line_on(route),
                      std::vector<BodyId>(stream.count, kNobody)});
  }
}

std::optional<float> Convoys::stop_line_on(const Route& route) const {
  constexpr float kFurthest = 1000;
  for (int metres = 0; static_cast<float>(metres) < std::min(route.length(), kFurthest); ++metres) {
    const Pose pose = route.pose_at(static_cast<float>(metres));
    for (const File& file : files_) {
      if (!file.stop_line && crosses(pose, file.route)) return metres;
    }
  }
  return std::nullopt;
}

void Convoys::move(World& world) {
  constexpr size_t kModelStride = 7;
  size_t variety = 0;
  for (File& file : files_) {
    Progress head{file.lead + file.speed * static_cast<float>(world.seconds()), file.speed};
    if (file.stop_line) head = braked(head, *file.stop_line);
    for (size_t i = 0; i < file.cars.size(); ++i, variety += kModelStride) {
      const float metres = head.metres - file.gap * static_cast<float>(i);
      const bool on_path = metres >= 0 && metres <= file.route.length();
      if (on_path && file.cars[i] == kNobody) {
        Body& body = world.add_car(world.fleet().pick(variety), Role::Traffic, file.route.pose_at(metres)).body;
        body.held = true;
        file.cars[i] = body.id;
      }
      Car* car = world.edit_car(file.cars[i]);
      if (car == nullptr || !car->body.held || car->body.disturbed) continue;
      car->body.pose = seated(file.route.pose_at(metres));
      car->body.velocity = car->body.pose.forward() * head.speed;
      if (!on_path) world.remove_car(file.cars[i]);
    }
  }
}

}  // namespace bitumen::sim
