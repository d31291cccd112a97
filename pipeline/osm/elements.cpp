#include "pipeline/osm/elements.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <limits>

#include "formats/error.hpp"
#include "pipeline/osm/osmium_io.hpp"
#include "pipeline/osm/text_formats.hpp"

namespace bitumen {
namespace {

constexpr std::int64_t kHalfTurn = 1'800'000'000;
constexpr size_t kSignatureBytes = 16;

std::string signature_of(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file, error);
  if (status.type() == std::filesystem::file_type::not_found) throw DataError("no such file");
  if (error) throw DataError(error.message());
  if (is_directory(status)) throw DataError("is a folder, not an OpenStreetMap extract");
  if (!is_regular_file(status)) throw DataError("is not a regular file; save the extract first");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw DataError("cannot be read: " + std::generic_category().message(errno));
  std::array<char, kSignatureBytes> bytes{};
  stream.read(bytes.data(), bytes.size());
  return {bytes.data(), static_cast<size_t>(stream.gcount())};
}

Packing packing_of(std::string_view signature) {
  if (signature.starts_with("\x1f\x8b")) return Packing::Gzip;
  return signature.starts_with("BZh") ? Packing::Bzip2 : Packing::Plain;
}

}  // namespace

Location Location::of(LonLat place) {
  const bool on_globe = std::abs(place.lon) <= 180 && std::abs(place.lat) <= 90;
  if (!on_globe) throw DataError(fmt::format("latitude {}, longitude {} is not on the globe", place.lat, place.lon));
  return {static_cast<std::int32_t>(std::lround(place.lon * kUnitsPerDegree)),
          static_cast<std::int32_t>(std::lround(place.lat * kUnitsPerDegree))};
}

std::int64_t Location::stand_in_id() const {
  return std::numeric_limits<std::int64_t>::min() + 1 + (x + kHalfTurn) * (kHalfTurn + 1) + (y + kHalfTurn / 2);
}

Role role_named(std::string_view name) {
  if (name.empty() || name == "outer") return Role::Outer;
  if (name == "inner") return Role::Inner;
  return name == "outline" ? Role::Outline : Role::Other;
}

void append_tag(std::string& tags, std::string_view key, std::string_view value) {
  for (const std::string_view text : {key, value}) tags.append(text.substr(0, text.find('\0'))).push_back('\0');
}

void read_elements(const std::filesystem::path& file, ElementSink& sink) {
  const std::string signature = signature_of(file);
  if (signature.starts_with("PK\x03\x04")) throw DataError("is a zip archive; unpack the extract first");
  if (signature.find("\x0a\x09OSMHeader") != std::string::npos) {
    read_pbf(file, sink);
  } else {
    read_text(open_text(file, packing_of(signature)), sink);
  }
}

}  // namespace bitumen
