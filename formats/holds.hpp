#pragma once

#include <span>

#include "formats/cells.hpp"

namespace bitumen {

/// A graph's links, by cell.
class Holds {
 public:
  explicit Holds(const CellGraph& graph);

  /// The cells that rest on a cell or are beside it.
  [[nodiscard]] std::span<const std::uint32_t> held_by(size_t cell) const {
    return {held_.data() + starts_[cell], held_.data() + starts_[cell + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_, held_;
};

}  // namespace bitumen
