#include <fmt/core.h>

#include <algorithm>

#include "pipeline/geometry/vec.hpp"
#include "pipeline/tracks/pictures.hpp"

namespace bitumen::tracks {
namespace {

// Sizes are pixels.
constexpr glm::ivec2 kSize{1200, 620};
constexpr double kText = 9;
constexpr Colour kPaper{0xffffff};
constexpr Colour kInk{0x30343a};
constexpr Colour kRule{0xdfe2e6};
constexpr std::array<Colour, 3> kPaceColours = {Colour{0x14a3a3}, Colour{0x30343a}, Colour{0xd92d20}};

/// A graph over one lap, from the middle of the station.
class Chart {
 public:
  Chart(Canvas& canvas, const Box& area, const Box& range) : canvas_(canvas), area_(area), range_(range) {}

  [[nodiscard]] Vec2 place(Vec2 value) const {
    const Vec2 share = (value - range_.min) / range_.size();
    return {glm::mix(area_.min.x, area_.max.x, share.x), glm::mix(area_.max.y, area_.min.y, share.y)};
  }

  void draw_axes(std::string_view caption) const {
    const Vec2 steps(round_step(range_.size().x / 12), round_step(range_.size().y / 6));
    for (int i = 0; i * steps.x <= range_.size().x; ++i) {
      const Vec2 foot = place({range_.min.x + i * steps.x, 0});
      rule(foot, {foot.x, area_.min.y}, foot + Vec2(-8, 16), fmt::format("{:.0f}", i * steps.x));
    }
    for (int i = 0; i * steps.y <= range_.max.y; ++i) {
      const Vec2 left = place({range_.min.x, i * steps.y});
      rule(left, {area_.max.x, left.y}, left + Vec2(-34, 4), fmt::format("{:.0f}", i * steps.y));
    }
    canvas_.add_text(area_.min - Vec2(34, 12), caption, kText * 1.2);
    canvas_.paint(kInk);
  }

  /// Draws `value` at each step of a run that has one.
  template <class Value>
  void trace(const Run& run, const Value& value) const {
    std::vector<Vec2> points;
    for (const Motion& motion : run.steps) {
      const std::optional<double> now = value(motion);
      if (now) points.push_back(place({motion.metres, *now}));
      if (now && &motion != &run.steps.back()) continue;
      canvas_.add_line(points, 1.8);
      points.clear();
    }
    canvas_.paint(kPaceColours[static_cast<size_t>(run.setting.pace)]);
  }

 private:
  /// The least of 1, 2, 5, 10, 20... that is at least `rough`.
  static double round_step(double rough) {
    for (double power = 1;; power *= 10) {
      for (const double multiple : {1, 2, 5}) {
        if (power * multiple >= rough) return power * multiple;
      }
    }
  }

  void rule(Vec2 from, Vec2 to, Vec2 pen, std::string_view label) const {
    canvas_.add_line(std::array{from, to}, 1);
    canvas_.paint(kRule);
    canvas_.add_text(pen, label, kText);
    canvas_.paint(kInk);
  }

  Canvas& canvas_;
  Box area_;
  Box range_;
};

void draw_bed(Canvas& canvas, const Chart& chart, const Line& line, double start) {
  constexpr int kSteps = 1000;
  const auto point = [&](int step) {
    const double metres = start + line.length() * step / kSteps;
    return std::pair(chart.place({metres, line.at(metres).position.y}), line.pieces()[line.at(metres).piece].kind);
  };
  for (int step = 0; step < kSteps; ++step) {
    const auto [from, kind] = point(step);
    if (kind == PieceKind::Gap) continue;
    canvas.add_line(std::array{from, point(step + 1).first}, kind == PieceKind::Corner ? 2.5 : 5);
    canvas.paint(colour_of(kind));
  }
}

void draw_key(Canvas& canvas, const std::string& title) {
  Vec2 pen(26, kSize.y - 14);
  const auto entry = [&](Colour colour, std::string_view words) {
    canvas.add_disc(pen + Vec2(6, -kText / 2), 6);
    canvas.paint(colour);
    pen = canvas.add_text(pen + Vec2(18, 0), words, kText) + Vec2(20, 0);
    canvas.paint(kInk);
  };
  for (size_t pace = 0; pace < kPaceNames.size(); ++pace) entry(kPaceColours[pace], kPaceNames[pace]);
  for (const PieceKind kind : {PieceKind::Boost, PieceKind::Jump, PieceKind::Spin}) {
    entry(colour_of(kind), kPieceNames[static_cast<size_t>(kind)]);
  }
  canvas.add_text(pen, "Metres from the station, over a ride of one lap. Corners are drawn thin.", kText);
  canvas.add_text({26, 26}, title, kText * 1.6);
  canvas.paint(kInk);
}

}  // namespace

std::string draw_profile(const Line& line, const std::vector<Run>& runs, const std::string& title) {
  constexpr double kHeadroom = 1.1;
  Box heights;
  Box speeds;
  for (const Run& run : runs) {
    if (run.setting.laps > 1) continue;
    for (const Motion& motion : run.steps) {
      heights.add({motion.metres, motion.height * kHeadroom});
      speeds.add({motion.metres, motion.speed * kKilometresAnHour * kHeadroom});
    }
  }
  heights.min.y = speeds.min.y = 0;
  Canvas canvas(kSize, kPaper);
  const Chart height(canvas, {{60, 66}, {kSize.x - 24, 300}}, heights);
  const Chart speed(canvas, {{60, 356}, {kSize.x - 24, 560}}, speeds);
  height.draw_axes("Height, m");
  speed.draw_axes("Speed, km/h");
  draw_bed(canvas, height, line, heights.min.x);
  for (const Run& run : runs) {
    if (run.setting.laps > 1) continue;
    height.trace(run, [](const Motion& now) { return now.airborne ? std::optional(now.height) : std::nullopt; });
    speed.trace(run, [](const Motion& now) { return std::optional(now.speed * kKilometresAnHour); });
  }
  draw_key(canvas, title);
  return canvas.to_png();
}

}  // namespace bitumen::tracks
