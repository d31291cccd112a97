#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "formats/error.hpp"
#include "formats/file.hpp"

/// Checked values from any kind of nlohmann's JSON. What is not as asked throws a `DataError` that names the key.
namespace bitumen {

/// Returns `convert(document)`. Anything wrong with the file becomes a `DataError` that names it.
template <class Json, class Convert>
auto read_json_file(const std::filesystem::path& file, size_t most_bytes, const Convert& convert) {
  const std::string text = read_file(file, most_bytes);
  const auto in_file = [&](const std::exception& error) {
    return DataError(fmt::format("{}: {}", file.string(), error.what()));
  };
  try {
    return convert(Json::parse(text));
  } catch (const typename Json::exception& error) {
    throw in_file(error);
  } catch (const DataError& error) {
    throw in_file(error);
  }
}

template <class Number = double, class Json>
Number number_at(const Json& object, std::string_view key, double least, double most) {
  const Json& value = object.at(std::string(key));
  if (!value.is_number() || value < least || value > most) {
    throw DataError(fmt::format("`{}` must be a number from {} to {}", key, least, most));
  }
  return value.template get<Number>();
}

/// Leaves `number` as it is if the object lacks the key.
template <class Json, class Number>
void read_number(const Json& object, std::string_view key, double least, double most, Number& number) {
  if (object.contains(std::string(key))) number = number_at<Number>(object, key, least, most);
}

/// The index of a text among `names`, as an enumerator.
template <class Enum, class Json>
Enum choice_from(const Json& value, std::string_view key, std::span<const std::string_view> names) {
  const auto found = value.is_string() ? std::ranges::find(names, value.template get<std::string>()) : names.end();
  if (found == names.end()) throw DataError(fmt::format("`{}` must be one of {}", key, fmt::join(names, ", ")));
  return static_cast<Enum>(found - names.begin());
}

}  // namespace bitumen
