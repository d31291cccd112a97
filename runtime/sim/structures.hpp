#pragma once

#include <functional>
#include <string>

#include "formats/holds.hpp"
#include "runtime/sim/solids.hpp"

namespace bitumen::sim {

inline std::optional<RayHit> nearer(const std::optional<RayHit>& one, const std::optional<RayHit>& other) {
  return !one || (other && other->distance < one->distance) ? other : one;
}

/// The cells of one node of a level: a destructible building, or several small ones.
struct Structure {
  Structure(std::string node_name, CellGraph cells);

  std::string node;
  CellGraph graph;
  Holds holds;
  Grid grid;

  [[nodiscard]] const CellMaterial& material(size_t cell) const { return graph.materials[graph.cells[cell].material]; }
  [[nodiscard]] float mass(size_t cell) const { return material(cell).density * graph.cells[cell].volume(); }
  /// The joules that break it.
  [[nodiscard]] float strength(size_t cell) const { return material(cell).toughness * graph.cells[cell].volume(); }
  [[nodiscard]] float dollars(size_t cell) const { return material(cell).dollars * graph.cells[cell].volume(); }
};

struct CellId {
  std::uint32_t structure = 0;
  std::uint32_t cell = 0;

  friend auto operator<=>(const CellId&, const CellId&) = default;  // NOLINT(modernize-use-nullptr): its implied `!= 0`
};

/// A level's destructible buildings as they were built. They are not among its solids, since each world breaks its own.
class Structures {
 public:
  /// Adds those of an asset. Throws a `DataError` that names `file` and the node if its cells make no sense.
  void add(const Asset& asset, const std::filesystem::path& file);

  [[nodiscard]] const std::vector<Structure>& all() const { return all_; }
  [[nodiscard]] const Cell& cell(CellId id) const { return all_[id.structure].graph.cells[id.cell]; }

  /// The first cell between two points, of those that count. A ray passes out of one that it starts in.
  [[nodiscard]] std::optional<RayHit> cast(glm::vec3 from, glm::vec3 to,
                                           const std::function<bool(CellId)>& counts = {}) const;

  /// Calls `visit(id)` for each cell whose box meets `query`, always in the same order.
  template <class Visit>
  void each_in(const Bounds& query, const Visit& visit) const {
    grid_.each_in(query, [&](std::uint32_t structure) {
      all_[structure].grid.each_in(query, [&](std::uint32_t cell) { visit(CellId{structure, cell}); });
    });
  }

 private:
  std::vector<Structure> all_;
  Grid grid_;
};

}  // namespace bitumen::sim
