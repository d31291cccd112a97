#pragma once

#include "pipeline/osm/appearance.hpp"
#include "pipeline/osm/scenery.hpp"
#include "pipeline/spec/toml_value.hpp"

/// Kinds of value that several tables have.
namespace bitumen {

/// A list of just that many numbers.
template <int kSize>
glm::vec<kSize, double> read_numbers(const TomlValue& value, double least, double most) {
  const std::vector<TomlValue> items = value.list(kSize);
  glm::vec<kSize, double> numbers;
  for (int i = 0; i < kSize; ++i) numbers[i] = items[i].number(least, most);
  return numbers;
}

/// A name, or hexadecimal digits.
Rgb read_colour(const TomlValue& value);

/// Three sRGB bytes, as a linear colour.
Vec3 read_linear_colour(const TomlValue& value);

/// Degrees clockwise from north, as a unit vector.
Vec2 read_bearing(const TomlValue& degrees);

/// The keys `osm`, `tag`, `name` and `name_starts` of a table, of which it needs one.
std::vector<Selector> read_selectors(const TomlValue& table);

}  // namespace bitumen
