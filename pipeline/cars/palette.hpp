#pragma once

#include <vector>

#include "formats/material_look.hpp"
#include "pipeline/cars/car_spec.hpp"

namespace bitumen::cars {

/// What a face of a car is made of.
enum class Finish : std::uint8_t {
  Paint,
  Accent,
  Primer,
  Rust,
  Glass,
  Chrome,
  Alloy,
  Plastic,
  Rubber,
  Shadow,
  Upholstery,
  White,
  Plate,
  Headlight,
  TailLight,
  Indicator,
  RedBeacon,
  BlueBeacon,
  Count
};

/// By `Finish`.
std::vector<MaterialLook> palette_of(const CarSpec& spec);

}  // namespace bitumen::cars
