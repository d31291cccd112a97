#include "runtime/sim/convoys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/error.hpp"

namespace bitumen::sim {
namespace {

constexpr size_t kMostFiles = 16;
constexpr int kMostCarsInFile = 32;
/// Metres of a route that are searched for others.
constexpr float kFurthest = 1000;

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

enum class Meeting : std::uint8_t { None, Across, Along };

/// How a route passes a pose, if it comes within `reach` metres.
Meeting meeting(const Pose& pose, const Route& other, float reach) {
  constexpr float kAcross = 0.8F;  // a cosine
  const Pose near = other.pose_at(other.nearest(pose.position));
  if (distance(near.position, pose.position) >= reach) return Meeting::None;
  return std::abs(dot(near.forward(), pose.forward())) < kAcross ? Meeting::Across : Meeting::Along;
}

}  // namespace

Convoys::Convoys(const CrashEvent& event, const Fleet& fleet) {
  constexpr size_t kModelStride = 7;
  size_t variety = 0;
  for (const Stream& stream : event.streams) {
    if (files_.size() == kMostFiles || stream.count < 0 || stream.count > kMostCarsInFile) {
      throw DataError(fmt::format("{}: the event '{}' may have {} streams, each of 0 to {} cars", kJunctionsFile,
                                  event.id, kMostFiles, kMostCarsInFile));
    }
    const Route route(stream.path, false);
    File file{route, static_cast<float>(stream.lead - stream.speed * event.delay), static_cast<float>(stream.speed),
              stop_line_on(route)};
    for (int i = 0; i < stream.count; ++i, variety += kModelStride) {
      file.members.push_back({&fleet.pick(variety), static_cast<float>(stream.gap * i)});
    }
    files_.push_back(std::move(file));
  }
  auto file = files_.begin();
  for (const CarRole role : {CarRole::Bus, CarRole::Truck}) {
    const CarModel* model = fleet.with_role(role);
    if (model == nullptr) continue;
    const auto host = std::find_if(file, files_.end(), [&](const File& each) { return has_room(each, *model); });
    if (host == files_.end()) continue;
    add_heavy(*host, *model);
    file = host + 1;
  }
}

bool Convoys::has_room(const File& file, const CarModel& model) const {
  constexpr size_t kFewestCars = 3;
  constexpr float kStride = 5;
  constexpr float kElbowRoom = 0.2F;
  const float reach = static_cast<float>(model.stats.width) + kElbowRoom;
  for (int i = 0; static_cast<float>(i) * kStride < std::min(file.route.length(), kFurthest); ++i) {
    const Pose pose = file.route.pose_at(static_cast<float>(i) * kStride);
    const auto is_beside = [&](const File& other) {
      return &other != &file && meeting(pose, other.route, reach) == Meeting::Along;
    };
    if (std::ranges::any_of(files_, is_beside)) return false;
  }
  return file.members.size() >= kFewestCars;
}

void Convoys::add_heavy(File& file, const CarModel& model) {
  const auto heavy = file.members.begin() + std::ssize(file.members) / 2;
  const auto extra = static_cast<float>(std::max(0.0, model.stats.length - heavy->model->stats.length));
  heavy->model = &model;
  heavy->behind += extra / 2;
  for (Member& member : std::span(heavy + 1, file.members.end())) member.behind += extra;
}

std::optional<float> Convoys::stop_line_on(const Route& route) const {
  constexpr float kClearance = 5;
  for (int metres = 0; static_cast<float>(metres) < std::min(route.length(), kFurthest); ++metres) {
    const Pose pose = route.pose_at(static_cast<float>(metres));
    for (const File& file : files_) {
      if (!file.stop_line && meeting(pose, file.route, kClearance) == Meeting::Across) return metres;
    }
  }
  return std::nullopt;
}

void Convoys::move(World& world) {
  for (File& file : files_) {
    Progress head{file.lead + file.speed * static_cast<float>(world.seconds()), file.speed};
    if (file.stop_line) head = braked(head, *file.stop_line);
    for (Member& member : file.members) {
      const float metres = head.metres - member.behind;
      const bool on_path = metres >= 0 && metres <= file.route.length();
      if (on_path && member.id == kNobody) {
        Body& body = world.add_car(*member.model, Role::Traffic, file.route.pose_at(metres)).body;
        body.held = true;
        member.id = body.id;
      }
      Car* car = world.edit_car(member.id);
      if (car == nullptr || !car->body.held || car->body.disturbed) continue;
      car->body.pose = seated(file.route.pose_at(metres));
      car->body.velocity = car->body.pose.forward() * head.speed;
      if (!on_path) world.remove_car(member.id);
    }
  }
}

}  // namespace bitumen::sim
