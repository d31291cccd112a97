#pragma once

#include <optional>
#include <string>

#include "formats/geo.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen {

class Extract;

Box in_degrees(const GeoBounds& bounds);
/// The box with about `metres` more on each side.
GeoBounds grown(const GeoBounds& bounds, double metres);
std::optional<GeoBounds> overlap(const GeoBounds& a, const GeoBounds& b);
bool holds(const GeoBounds& bounds, LonLat place);
/// As `W,S,E,N`.
std::string to_text(const GeoBounds& bounds);

/// Why no level can have these bounds, as words that follow "the box".
std::optional<std::string> objection_to(const GeoBounds& bounds);
/// Throws `DataError` with that objection.
void check_bounds(const GeoBounds& bounds);

/// The extent of an extract's streets, without the few that trail far away from the rest. Nothing if it has none.
std::optional<GeoBounds> extent_of_streets(const Extract& extract);

}  // namespace bitumen
