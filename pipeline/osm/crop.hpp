#pragma once

#include <memory>

#include "pipeline/osm/extract.hpp"

namespace bitumen {

/// Reads a file whole or, if it is large and a box is wanted, only what reaches that box.
std::unique_ptr<Extract> read_extract(const std::filesystem::path& file, const std::optional<GeoBounds>& wanted);

/// Passes on the nodes in a window, and whole the ways and multipolygons that have one of them. It reads the file
/// three times, and needs memory only for what it passes on.
void read_window(const std::filesystem::path& file, const GeoBounds& window, ElementSink& sink);

}  // namespace bitumen
