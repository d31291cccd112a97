#pragma once

#include <span>

#include "formats/buckets.hpp"
#include "formats/cells.hpp"

namespace bitumen {

/// A graph's links, by cell.
class Holds {
 public:
  explicit Holds(const CellGraph& graph);

  /// The cells that rest on a cell or are beside it.
  [[nodiscard]] std::span<const std::uint32_t> held_by(size_t cell) const { return held_[cell]; }

 private:
  Buckets<std::uint32_t> held_;
};

}  // namespace bitumen
