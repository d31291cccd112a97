#pragma once

#include <optional>

#include "formats/mesh.hpp"
#include "pipeline/cars/hull.hpp"
#include "pipeline/cars/palette.hpp"
#include "pipeline/cars/volumes.hpp"

namespace bitumen::cars {

/// One node of the car.
enum class Part : std::uint8_t { Body };

/// A surface whose facets can be cut, and given other finishes and parts.
class Sheet {
 public:
  struct Piece {
    Facet facet;
    Finish finish;
    Part part;
  };

  Sheet() = default;
  Sheet(Skin skin, Finish finish, Part part = Part::Body);

  /// Cuts out what is inside `volume`, and returns it.
  Sheet take(const Volume& volume);
  void add(Sheet other);
  void colour(const Volume& volume, Finish finish);
  /// Colours only what is in the body's own paint.
  void respray(const Volume& volume, Finish finish);

  std::vector<Piece> pieces;
};

/// A car while it is being made.
class Assembly {
 public:
  explicit Assembly(const CarSpec& car_spec);

  /// The part that comes off under this name, which is new the first time.
  Part detachable(std::string_view name);
  Part add_part(std::string name, std::optional<Vec3> origin);
  void add(Skin skin, Finish finish, Part part = Part::Body) { fittings.add({std::move(skin), finish, part}); }
  void add_box(Vec3 corner, Vec3 opposite, Finish finish, Part part = Part::Body);
  /// A bar of round section. No leg may run along `normal`.
  void add_tube(const Curve& path, Vec3 normal, double radius, Finish finish, Part part = Part::Body);

  /// One chunk for each part, in the frame of `car.glb`.
  [[nodiscard]] std::vector<Chunk> chunks() const;

  const CarSpec& spec;
  const Hull hull;
  Sheet tub;
  Sheet cabin;
  Sheet fittings;

 private:
  struct Node {
    std::string name;
    std::optional<Vec3> origin;  ///< none for the middle of its faces
  };
  std::vector<Node> nodes_;
};

/// The stages of making a car, in order.
void add_shell(Assembly& car);
void cut_panels(Assembly& car);
void glaze(Assembly& car);
void add_trim(Assembly& car);
void add_wheels(Assembly& car);
void add_extras(Assembly& car);
void add_paintwork(Assembly& car);

/// The part of the bonnet, and that of the boot lid or tailgate.
inline Part lid(Assembly& car, double end) { return car.detachable(end > 0 ? "bonnet" : "boot"); }

/// Of handles, mirrors and window seals.
inline Finish brightwork(const Assembly& car) {
  return car.spec.bumpers == Bumpers::Chrome ? Finish::Chrome : Finish::Plastic;
}

/// The right half of a path, and then its mirror image.
inline Curve across_car(Curve path) {
  for (size_t i = path.size(); i-- > 0;) path.push_back(path[i] * Vec3(-1, 1, 1));
  return path;
}

/// The y of the front edge of the first door, and of the rear edge of each.
std::vector<double> door_edges(const Assembly& car);

}  // namespace bitumen::cars
