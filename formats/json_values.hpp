#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "formats/error.hpp"

/// Checked values from any kind of nlohmann's JSON. What is not as asked throws a `DataError` that names the key.
namespace bitumen {

/// Leaves `number` as it is if the object lacks the key.
template <class Json, class Number>
void read_number(const Json& object, std::string_view key, double least, double most, Number& number) {
  const auto value = object.find(std::string(key));
  if (value == object.end()) return;
  if (!value->is_number() || *value < least || *value > most) {
    throw DataError(fmt::format("`{}` must be a number from {} to {}", key, least, most));
  }
  number = value->template get<Number>();
}

/// The index of a text among `names`, as an enumerator.
template <class Enum, class Json>
Enum choice_from(const Json& value, std::string_view key, std::span<const std::string_view> names) {
  const auto found = value.is_string() ? std::ranges::find(names, value.template get<std::string>()) : names.end();
  if (found == names.end()) throw DataError(fmt::format("`{}` must be one of {}", key, fmt::join(names, ", ")));
  return static_cast<Enum>(found - names.begin());
}

}  // namespace bitumen
