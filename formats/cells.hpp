#pragma once

#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

/// The most cells in one node, so that no step of a collapse takes long.
inline constexpr size_t kMostCells = 12'000;
/// A node that is not solid and has this after the name of one with cells is drawn on those cells: signs and awnings.
inline constexpr std::string_view kTrimSuffix = "_trim";

struct CellMaterial {
  std::string name;
  float density = 1;    ///< kilograms in a cubic metre
  float toughness = 1;  ///< joules that break a cubic metre
  float bearing = 1;    ///< kilograms that a square metre, in plan, carries
  float span = 0;       ///< metres in plan that a cell may be from the footing that holds it up
  float dollars = 0;    ///< for a cubic metre
  glm::vec3 colour{1};  ///< linear, where it is laid bare
};

/// An upright box, in the frame of the level.
struct Cell {
  glm::vec3 centre{0};
  glm::vec3 size{1};
  glm::vec3 along{1, 0, 0};  ///< its own X, which is level
  std::uint8_t material = 0;
  bool grounded = false;

  /// Its own Z.
  [[nodiscard]] glm::vec3 across() const { return {-along.z, 0, along.x}; }
  [[nodiscard]] glm::vec3 axis(int index) const {
    if (index == 1) return {0, 1, 0};
    return index == 0 ? along : across();
  }
  /// The axis along which it is shortest.
  [[nodiscard]] int thinnest() const {
    if (size.z <= size.x && size.z <= size.y) return 2;
    return size.y <= size.x ? 1 : 0;
  }
  [[nodiscard]] float volume() const { return size.x * size.y * size.z; }
  [[nodiscard]] float bottom() const { return centre.y - size.y / 2; }
  [[nodiscard]] float top() const { return centre.y + size.y / 2; }
  /// A direction of the level, along its own axes.
  [[nodiscard]] glm::vec3 to_own(glm::vec3 way) const { return {dot(way, along), way.y, dot(way, across())}; }
  /// How far it reaches from its centre in a unit direction.
  [[nodiscard]] float reach(glm::vec3 way) const { return dot(abs(to_own(way)), size) / 2; }
  /// How far it reaches along each of the level's axes.
  [[nodiscard]] glm::vec3 reach() const { return {reach({1, 0, 0}), size.y / 2, reach({0, 0, 1})}; }
  /// How far a point is from it.
  [[nodiscard]] float gap_to(glm::vec3 point) const {
    return length(max(abs(to_own(point - centre)) - size / 2.0F, 0.0F));
  }
};

struct CellPair {
  std::uint32_t first = 0;
  std::uint32_t second = 0;

  friend bool operator==(const CellPair&, const CellPair&) = default;
};

/// The cells of one or more buildings, and what holds up what.
struct CellGraph {
  std::vector<CellMaterial> materials;
  std::vector<Cell> cells;
  std::vector<CellPair> rests;   ///< the first rests on the second
  std::vector<CellPair> beside;  ///< each holds the other
};

/// The text of a node's `extras.cells`.
std::string to_json(const CellGraph& graph);
/// Every index of the result is in range. Throws `DataError`, for the caller to name the file.
CellGraph parse_cells(std::string_view text);

}  // namespace bitumen
