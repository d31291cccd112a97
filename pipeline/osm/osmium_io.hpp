#pragma once

#include "pipeline/osm/text_formats.hpp"

/// What libosmium does for us. Failures are thrown as `DataError` with the cause.
namespace bitumen {

void read_pbf(const std::filesystem::path& file, ElementSink& sink);

enum class Packing : std::uint8_t { Plain, Gzip, Bzip2 };

TextSource open_text(const std::filesystem::path& file, Packing packing);

}  // namespace bitumen
