#include "formats/holds.hpp"

#include <numeric>

namespace bitumen {

Holds::Holds(const CellGraph& graph) : starts_(graph.cells.size() + 1) {
  const auto each_hold = [&](const auto& visit) {
    for (const auto& [upper, lower] : graph.rests) visit(lower, upper);
    for (const auto& [one, other] : graph.beside) {
      visit(one, other);
      visit(other, one);
    }
  };
  each_hold([&](std::uint32_t holder, std::uint32_t /*held*/) { ++starts_[holder]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  held_.resize(starts_.back());
  each_hold([&](std::uint32_t holder, std::uint32_t held) { held_[--starts_[holder]] = held; });
}

}  // namespace bitumen
