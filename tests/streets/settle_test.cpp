#include "pipeline/streets/settle.hpp"

#include <catch2/catch.hpp>
#include <limits>
#include <random>

namespace bitumen {
namespace {

double price_of(std::span<const double> x, std::span<const Pull> pulls, std::span<const Band> bands) {
  double price = 0;
  for (size_t i = 0; i < x.size(); ++i) price += std::max(x[i] * pulls[i].up, -x[i] * pulls[i].down);
  for (const Band& band : bands) {
    const double difference = x[band.to] - x[band.from];
    price += band.price * std::max({0.0, band.low - difference, difference - band.high});
  }
  return price;
}

TEST_CASE("a lifted point drags its neighbours no farther than their limits need") {
  std::vector<Pull> pulls(8, {1, 1});
  pulls[7].down = 100;
  std::vector<Band> bands{{7, 0, 3, std::numeric_limits<float>::infinity(), 1000}};
  for (std::uint32_t i = 0; i < 6; ++i) bands.push_back({i, i + 1, -1, 1, 1000});
  CHECK(settle(pulls, bands) == std::vector<double>{3, 2, 1, 0, 0, 0, 0, 0});
}

TEST_CASE("no move of any set of points is cheaper than the settled answer") {
  constexpr std::uint32_t kPoints = 8;
  std::mt19937 random(GENERATE(range(1U, 40U)));
  const auto up_to = [&](unsigned most) { return static_cast<float>(random() % most + 1); };
  std::vector<Pull> pulls(kPoints);
  for (Pull& pull : pulls) pull = {up_to(5), up_to(5)};
  std::vector<Band> bands;
  for (std::uint32_t i = 0; i < 2 * kPoints; ++i) {
    const float low = up_to(8) - 6;
    bands.push_back({i % kPoints, (i + 1 + i / kPoints * 2) % kPoints, low, low + up_to(8), up_to(30)});
  }
  const std::vector<double> x = settle(pulls, bands);
  double cheapest = std::numeric_limits<double>::infinity();
  for (std::uint32_t set = 1; set < 1U << kPoints; ++set) {
    for (const double step : {-0.5, 0.5}) {
      std::vector<double> moved = x;
      for (std::uint32_t i = 0; i < kPoints; ++i) moved[i] += step * ((set >> i) % 2);
      cheapest = std::min(cheapest, price_of(moved, pulls, bands));
    }
  }
  CHECK(price_of(x, pulls, bands) <= cheapest + 1e-6);
}

}  // namespace
}  // namespace bitumen
