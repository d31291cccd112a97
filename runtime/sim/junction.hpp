#pragma once

#include "runtime/sim/convoys.hpp"
#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Launch into the convoys, steer the wreck, and set off one blast. The same controls always give the same dollars: the
/// seed chooses only how the autopilot plays.
class Junction : public Mode {
 public:
  explicit Junction(const CrashEvent& event);

  void prepare(WorldSettings& settings) const override;
  void start(World& world) override;
  Controls control(World& world, const Controls& controls) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  class Pilot;
  enum class Blast : std::uint8_t { Ready, Lit, Spent };

  void watch_for_crash(World& world);
  [[nodiscard]] bool is_over(double now) const;
  [[nodiscard]] Medal medal() const;
  [[nodiscard]] Figure tally() const;

  const CrashEvent& event_;
  std::optional<Medals> medals_;  ///< none in practice: the event is not tuned, or not for this fleet
  Route launch_;
  Convoys convoys_;
  mutable std::uint64_t pilot_seed_ = 0;  ///< taken from the settings that `prepare` replaces
  std::optional<double> crashed_at_;
  Pose heading_;          ///< the way that the player was going, which the arrows push along and across
  float aftertouch_ = 1;  ///< the share that is left
  Blast blast_ = Blast::Ready;
  bool space_down_ = false;
  double dollars_ = 0;
  double scored_at_ = 0;
};

}  // namespace bitumen::sim
