#pragma once

#include <map>

#include "runtime/sim/charge.hpp"
#include "runtime/sim/debris.hpp"
#include "runtime/sim/statics.hpp"

namespace bitumen::sim {

enum class EventKind : std::uint8_t;

/// A structure that has been hit.
struct Ruin {
  explicit Ruin(const Structure& structure);

  Statics statics;
  std::vector<bool> standing;
  std::vector<float> wear;     ///< joules that each cell has taken without breaking
  std::uint32_t revision = 0;  ///< 0 while every cell stands
  /// The step in which its supports are next worked out, if it has lost cells since they last were.
  std::optional<std::uint64_t> review_at;
  std::uint64_t braced_until = 0;  ///< it has just stopped a car, whose one blow must not count twice
  BodyId culprit = kNobody;
  glm::vec3 wound{0};  ///< where it was last broken
};

/// Cells that lost their support together. They sink as one, crumbling from below and shedding from their faces.
struct Section {
  std::uint32_t serial = 0;
  std::uint32_t structure = 0;
  std::vector<std::uint32_t> cells;
  Pose pose;  ///< takes its cells from where they were built
  Pose last_pose;
  glm::vec3 pivot{0};
  glm::vec3 lean{0};  ///< the level way in which it tips
  float ground = 0;
  float seconds = 0;
};

/// The one manager of a world's destructible buildings. However many cells fall, a step works out the supports of one
/// structure at most, and moves no more than `kMostSections` and the fixed pools of `Debris`.
class Demolition : public Obstacles {
 public:
  static constexpr size_t kMostSections = 4;
  /// What a charge of power 1 gives a cell at its centre. It fades as the square of the share of its reach that is
  /// left.
  static constexpr float kChargeJoules = 250'000;

  /// Keeps a reference to the structures.
  Demolition(const Structures& structures, std::uint64_t seed)
      : structures_(structures), random_(seed), debris_(~seed) {}

  void set_off(const Charge& charge) { charges_.push_back(charge); }
  /// Comes before the cars move, since they break what they are about to hit. Returns the blows that they took.
  std::vector<Contact> step(World& world);

  [[nodiscard]] bool stands(CellId id) const;
  /// The first standing cell between two points.
  [[nodiscard]] std::optional<RayHit> cast(glm::vec3 from, glm::vec3 to) const;
  [[nodiscard]] const std::map<std::uint32_t, Ruin>& ruins() const { return ruins_; }
  [[nodiscard]] std::span<const Section> sections() const { return sections_; }
  [[nodiscard]] const Debris& debris() const { return debris_; }

  void each_face(const Bounds& query, const FaceVisitor& visit) const override;
  [[nodiscard]] std::uint32_t revision() const override { return revision_; }

 private:
  /// Cells that went at one stroke, for one event.
  struct Toll {
    float kilograms = 0;
    float dollars = 0;
    glm::vec3 middle{0};
  };

  Ruin& ruin_of(std::uint32_t structure);
  [[nodiscard]] float strength_left(CellId id) const;
  void remove(CellId id, Toll& toll);
  void knock_out(CellId id, glm::vec3 velocity, BodyId culprit, Toll& toll);
  /// Wears a cell, and knocks it out once it has had enough.
  void strike(CellId id, float joules, glm::vec3 velocity, BodyId culprit, Toll& toll);
  static void report(World& world, EventKind kind, BodyId culprit, const Toll& toll);

  void feel(World& world, const Charge& charge);
  void ram(World& world, Body& car, std::vector<Contact>& contacts);
  void spall(glm::vec3 normal, float most_joules, BodyId culprit, Toll& toll);

  void review(World& world, std::uint32_t structure, Ruin& ruin);
  void let_fall(const World& world, std::uint32_t structure, Statics::Cells cells, glm::vec3 middle, glm::vec3 wound);
  void peel(Section& section, float speed);
  void sink(World& world, Section& section);
  void shed(Section& section, size_t index, glm::vec3 velocity, float outward);

  const Structures& structures_;
  Random random_;
  Debris debris_;
  std::vector<Charge> charges_;
  std::map<std::uint32_t, Ruin> ruins_;
  std::vector<Section> sections_;
  std::uint64_t steps_ = 0;
  std::uint32_t revision_ = 0;
};

}  // namespace bitumen::sim
