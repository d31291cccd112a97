#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"
#include "pipeline/osm/features.hpp"

/// What a spec asks of destructible buildings.
namespace bitumen {

/// What one kind of part is made of.
struct Stuff {
  std::uint8_t material = 0;  ///< among `Destructibles::materials`
  double thickness = 0.3;
};

/// A room, which says how each storey of a building is made.
struct Prefab {
  std::string name;
  Vec3 size{6, 6, 3.2};  ///< its width, depth and height
  Stuff walls;           ///< round the outside
  Stuff ceiling;
  std::optional<Stuff> partitions;  ///< between rooms
  std::optional<Stuff> pillars;     ///< where four rooms meet
  Vec2 panel{3, 1.6};               ///< about the width and height of a cell of a wall
  Vec2 street_panel{1.5, 1.1};      ///< the same in the storey that cars hit
  BuildingUse use = BuildingUse::Commercial;
  std::optional<Fabric> facade;
};

/// Storeys that are all alike.
struct Floors {
  Prefab room;
  glm::ivec2 repeat{1};
  int storeys = 1;

  [[nodiscard]] Vec2 plan() const { return Vec2(room.size) * Vec2(repeat); }
  [[nodiscard]] double height() const { return room.size.z * storeys; }
};

enum class Mount : std::uint8_t { Roof, Front, Right, Back, Left };
inline constexpr std::array<std::string_view, 5> kMountNames = {"roof", "front", "right", "back", "left"};

/// One cell that is added to a structure.
struct Attachment {
  std::string name;
  std::uint8_t material = 0;
  Vec3 size{1};  ///< its width, depth and height
  Mount on = Mount::Roof;
  /// From the middle of the roof, right and back; or from the middle of a wall's foot, right and up, seen from outside.
  Vec2 at{0};
};

/// A building that a spec makes from rooms.
struct Edifice {
  std::string title;  ///< the file and its name, which start a message about it
  Vec2 at{0};
  Vec2 facing{0, 1};
  std::optional<Rgb> colour;
  std::vector<Floors> stack;  ///< from the ground up
  std::vector<Attachment> items;

  [[nodiscard]] Vec2 right() const { return -left_of(facing); }
};

/// Mapped buildings that a spec makes destructible.
struct Marking {
  std::vector<Selector> selectors;  ///< all that any of them finds
  std::optional<Prefab> room;       ///< empty for one that suits each building
  std::vector<OsmId> buildings;     ///< that it found, in order
};

struct Destructibles {
  std::vector<CellMaterial> materials;
  Prefab shed, house, shop, office;  ///< for mapped buildings
  bool sheds = true;                 ///< small kiosks and sheds need no marking
  std::vector<Edifice> edifices;
  std::vector<Marking> markings;
};

/// How many destructible buildings were made.
struct CellCount {
  size_t buildings = 0;
  size_t cells = 0;

  void operator+=(const CellCount& more) { *this = {buildings + more.buildings, cells + more.cells}; }
};

}  // namespace bitumen
