#include "formats/holds.hpp"

namespace bitumen {

Holds::Holds(const CellGraph& graph)
    : held_(graph.cells.size(), [&](const auto& add) {
        for (const auto& [upper, lower] : graph.rests) add(lower, upper);
        for (const auto& [one, other] : graph.beside) {
          add(one, other);
          add(other, one);
        }
      }) {}

}  // namespace bitumen
