#pragma once

#include "runtime/sim/structures.hpp"

namespace bitumen::sim {

/// Works out which cells of a damaged structure can no longer stand. Whole, any structure can.
class Statics {
 public:
  using Cells = std::vector<std::uint32_t>;

  /// Keeps a reference to the structure.
  explicit Statics(const Structure& structure);

  /// Those of the standing cells that no chain of supports joins to a footing within their material's span.
  [[nodiscard]] Cells stranded(const std::vector<bool>& standing) const;
  /// In each building, the lowest layer of cells that cannot carry all that stands above it.
  [[nodiscard]] Cells overloaded(const std::vector<bool>& standing) const;

 private:
  const Structure& structure_;
  std::vector<float> spans_;       ///< metres that each cell may be from its footing
  std::vector<float> capacities_;  ///< kilograms
};

}  // namespace bitumen::sim
