#pragma once

#include <filesystem>
#include <optional>

#include "pipeline/osm/features.hpp"

namespace bitumen {

struct LoadOptions {
  std::optional<GeoBounds> bounds;  ///< else the extract's header, else the extent of its streets
  std::optional<TrafficSide> traffic_side;
  std::vector<Selector> sought;  ///< for `Scenery::sightings`
};

/// Reads an extract in any supported form. Throws `DataError` if it is unreadable or has no streets in the bounds.
Features load_features(const std::filesystem::path& extract, const LoadOptions& options, Faults& faults);

class Extract;

/// The same for an extract in memory. Its errors name no file.
Features features_of(const Extract& extract, const LoadOptions& options, Faults& faults);

}  // namespace bitumen
