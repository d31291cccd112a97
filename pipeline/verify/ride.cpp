#include "pipeline/verify/ride.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pipeline/verify/car.hpp"

namespace bitumen::verify {
namespace {

constexpr double kGravity = 9.81;
constexpr double kKilometresAnHour = 3.6;
constexpr auto kAxleSamples = static_cast<size_t>(car::kWheelbase / kSampleSpacing);

/// The height of a car's body, which is the mean of the road between its axles, as its rear axle passes each sample.
std::vector<double> body_heights(std::span<const double> road) {
  std::vector<double> body;
  double sum = std::accumulate(road.begin(), road.begin() + kAxleSamples - 1, 0.0);
  for (size_t front = kAxleSamples - 1; front < road.size(); ++front) {
    sum += road[front];
    body.push_back(sum / kAxleSamples);
    sum -= road[front + 1 - kAxleSamples];
  }
  return body;
}

double grade_after(std::span<const double> body, size_t i) { return (body[i + 1] - body[i]) / kSampleSpacing; }

void find_steep_grades(std::span<const double> body, size_t first_sample, std::vector<Jolt>& jolts) {
  constexpr double kRounding = 0.001;
  const auto too_steep = [&](size_t i) {
    return i + 1 < body.size() && std::abs(grade_after(body, i)) > car::kSteepestGrade + kRounding;
  };
  for (size_t i = 0; i < body.size(); ++i) {
    if (!too_steep(i)) continue;
    size_t worst = i;
    for (; too_steep(i); ++i) {
      if (std::abs(grade_after(body, i)) > std::abs(grade_after(body, worst))) worst = i;
    }
    jolts.push_back({Flaw::Steep, first_sample + worst,
                     fmt::format("a grade of {:.0f}%: too little room to change height",
                                 100 * std::abs(grade_after(body, worst)))});
  }
}

/// Throws the body along the road, and lets it fall freely wherever the road drops away faster.
void find_crests(std::span<const double> body, double speed, size_t first_sample, std::vector<Jolt>& jolts) {
  const double seconds = kSampleSpacing / speed;
  const double fall = kGravity * seconds * seconds;
  double height = body[1];
  double rise = body[1] - body[0];
  size_t take_off = 1;
  bool reported = false;
  for (size_t i = 2; i < body.size(); ++i) {
    rise -= fall;
    height += rise;
    if (height <= body[i]) {
      height = body[i];
      rise = body[i] - body[i - 1];
      take_off = i;
      reported = false;
    } else if (height - body[i] > car::kDroop && !reported) {
      reported = true;
      jolts.push_back(
          {Flaw::Crest, first_sample + take_off,
           fmt::format("a crest lifts the car at {:.0f} km/h: it is not rounded enough", speed * kKilometresAnHour)});
    }
  }
}

}  // namespace

std::vector<Jolt> find_steps(std::span<const double> heights, std::span<const double> swings) {
  const auto rise_to = [&](size_t i) {
    const double rise = i > 0 && i < heights.size() ? heights[i] - heights[i - 1] : NAN;
    return std::isnan(rise) ? 0 : rise;
  };
  std::vector<Jolt> steps;
  for (size_t i = 1; i < heights.size(); ++i) {
    const double rise = rise_to(i);
    if (std::abs(rise) <= car::kHighestStep / 2) continue;
    // What stands out from the slope on both sides; the start of a ramp stands out from only one.
    const double before = rise_to(i - 1);
    const double after = rise_to(i + 1);
    const double step = rise - std::clamp(rise, std::min(before, after), std::max(before, after));
    if (std::abs(step) <= car::kHighestStep + (swings.empty() ? 0 : swings[i] * car::kSteepestGrade)) continue;
    steps.push_back(
        {Flaw::Step, i,
         fmt::format("a step of {:.2f} m {}: two surfaces do not meet", std::abs(step), step > 0 ? "up" : "down")});
  }
  return steps;
}

std::vector<Jolt> find_jolts(std::span<const double> heights, double speed) {
  const std::vector<Jolt> steps = find_steps(heights);
  std::vector<Jolt> jolts = steps;
  auto next_step = steps.begin();
  size_t start = 0;
  for (size_t i = 0; i <= heights.size(); ++i) {
    const bool at_step = next_step != steps.end() && next_step->sample == i;
    if (!at_step && i < heights.size() && !std::isnan(heights[i])) continue;
    if (i > start + kAxleSamples) {
      const std::vector<double> body = body_heights(heights.subspan(start, i - start));
      find_steep_grades(body, start + kAxleSamples / 2, jolts);
      if (speed > 0) find_crests(body, speed, start + kAxleSamples / 2, jolts);
    }
    start = at_step ? i : i + 1;
    if (at_step) ++next_step;
  }
  return jolts;
}

}  // namespace bitumen::verify
