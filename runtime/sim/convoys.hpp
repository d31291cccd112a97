#pragma once

#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// The scripted cars of a crash junction. Each follows its path, at no cost in physics, until something touches it.
class Convoys {
 public:
  Convoys() = default;
  /// Throws `DataError` if the event has too many cars. The fleet must outlive it.
  Convoys(const CrashEvent& event, const Fleet& fleet);

  /// Puts each untouched car where it belongs at the world's time. A car exists only while it is on its path.
  void move(World& world);

 private:
  struct Member {
    const CarModel* model = nullptr;
    float behind = 0;     ///< metres from the head of its file
    BodyId id = kNobody;  ///< until it appears
  };
  struct File {
    Route route;
    float lead = 0;  ///< metres along the route, at time 0
    float speed = 0;
    std::optional<float> stop_line;  ///< where it waits, rather than drive through an earlier file
    std::vector<Member> members;
  };

  [[nodiscard]] std::optional<float> stop_line_on(const Route& route) const;
  /// Whether a vehicle could follow a file's route and not brush a file that runs beside it.
  [[nodiscard]] bool has_room(const File& file, const CarModel& model) const;
  /// In place of the middle car. Those behind it drop back.
  static void add_heavy(File& file, const CarModel& model);

  std::vector<File> files_;
};

}  // namespace bitumen::sim
