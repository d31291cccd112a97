#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/asset.hpp"
#include "formats/car.hpp"
#include "runtime/sim/crumple.hpp"

namespace bitumen::sim {

enum class PieceKind : std::uint8_t { Body, Wheel, Panel };

/// The meshes of a car that move as one. Their vertices are in the car's frame, at rest.
struct Piece {
  std::string name;
  PieceKind kind = PieceKind::Body;
  std::vector<Asset::Part> parts;
  size_t first_vertex = 0;  ///< in the cage, where the parts' vertices follow in order; wheels are not in it
  glm::vec3 low{0}, high{0};
  size_t corner = 0;  ///< for a wheel, which of `Car::wheels` it follows

  [[nodiscard]] glm::vec3 middle() const { return (low + high) / 2.0F; }
};

/// Front left, front right, rear left, rear right.
inline constexpr size_t kCorners = 4;

struct CarModel {
  std::string id;  ///< its folder's name
  std::filesystem::path folder;
  CarStats stats;
  std::vector<Piece> pieces;
  std::vector<Asset::Material> materials;
  std::vector<std::vector<unsigned char>> images;
  glm::vec3 low{0}, high{0};  ///< round the body, without mirrors
  std::array<glm::vec3, kCorners> hubs{};
  float wheel_radius = 0;
  Cage cage;
};

/// A folder with stats alone gives a plain box car. Throws `DataError`.
CarModel load_car(const std::filesystem::path& folder);
CarModel box_car(const CarStats& stats);

/// The cars of a game. Many worlds on many threads may share it.
struct Fleet {
  std::vector<CarModel> models;  ///< at least one, in order of id
  std::vector<size_t> everyday;  ///< at least one: those fit to be traffic, parked cars and rivals
  std::filesystem::path folder = ".";
  std::string digest;  ///< the folder's `fleet_digest`

  /// Throws `DataError` for an id that it lacks. An empty id gives the first everyday car.
  [[nodiscard]] const CarModel& find(std::string_view id) const;
  /// The first with a role, or null.
  [[nodiscard]] const CarModel* with_role(CarRole role) const;
  /// The everyday car for any number, such as `Prop::variety`.
  [[nodiscard]] const CarModel& pick(size_t variety) const { return models[everyday[variety % everyday.size()]]; }
};

/// Loads each car folder in `folder`. If there is none, the fleet is one box car.
Fleet load_fleet(const std::filesystem::path& folder);
Fleet make_fleet(std::vector<CarModel> models);

}  // namespace bitumen::sim
