#pragma once

#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// A shape that is the same within the box. Far rings are left out and the far parts of long ones, such as a coast,
/// are cut short. Every edge that touches the box stays as it is.
Shape thinned(const Shape& shape, const Box& box);

/// A shape, thinned for each half of its box and for each half of those, so that no tile has to read all of it.
class ThinningTree {
 public:
  /// Keeps a reference to the shape. `widest` is the side of the largest box that will usually be asked for.
  ThinningTree(const Shape& shape, double widest);

  /// The same as the whole within the box.
  [[nodiscard]] const Shape& within(const Box& box) const;

 private:
  struct Half {
    Box box;
    Shape shape;
    std::vector<Half> halves;
  };
  /// None if that would gain little.
  static std::vector<Half> halves_of(const Shape& shape, const Box& box, double overlap);

  const Shape& whole_;
  std::vector<Half> halves_;
};

}  // namespace bitumen
