#pragma once

#include <cstdint>
#include <string_view>

namespace bitumen {

/// A number in [0, 1) that depends only on an OSM id and on what it is for, so an edit changes nothing else.
double variation(std::int64_t id, std::string_view purpose);

/// One of a list that is not empty, chosen in the same way.
template <class Choices>
auto pick(std::int64_t id, std::string_view purpose, const Choices& choices) {
  return choices.begin()[static_cast<size_t>(variation(id, purpose) * static_cast<double>(choices.size()))];
}

}  // namespace bitumen
