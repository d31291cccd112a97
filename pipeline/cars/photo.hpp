#pragma once

#include "formats/car.hpp"
#include "formats/glb_writer.hpp"

namespace bitumen::cars {

/// Four bytes a pixel, row by row from the top.
struct Photo {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> rgba;
};

enum class View : std::uint8_t { FrontQuarter, RearQuarter, Above };

/// Draws a car with smooth edges on a clear background. From above, its length and a small margin fill the height.
Photo photograph(const Scene& car, const CarStats& stats, View view, glm::ivec2 size);

}  // namespace bitumen::cars
