#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "formats/error.hpp"
#include "formats/geo.hpp"
#include "pipeline/osm/faults.hpp"

/// OSM objects as a file lists them, whatever its format.
namespace bitumen {

/// A position in OSM's own unit, a ten-millionth of a degree, so that every format gives the same numbers.
struct Location {
  static constexpr double kUnitsPerDegree = 1e7;
  std::int32_t x = 0;
  std::int32_t y = 0;

  /// Throws `DataError` for a place that is not on the globe.
  static Location of(LonLat place);
  [[nodiscard]] LonLat degrees() const { return {x / kUnitsPerDegree, y / kUnitsPerDegree}; }
  /// An id that no real node has, for a point that Overpass gives by position alone.
  [[nodiscard]] std::int64_t stand_in_id() const;
};

enum class Role : std::uint8_t { Outer, Inner, Outline, Other };
Role role_named(std::string_view name);

struct Member {
  OsmId id;
  std::string role;
};

/// What all objects have.
struct Element {
  std::int64_t id = 0;
  std::uint32_t version = 0;  ///< 0 where unknown
  std::string_view tags;      ///< keys and values in turn, each ended by a zero byte
};

/// Adds a tag to a list in the form of `Element::tags`.
void append_tag(std::string& tags, std::string_view key, std::string_view value);

/// Thrown by a sink that is full. A reader lets it through unchanged.
struct TooManyObjects : DataError {
  using DataError::DataError;
};

/// Receives a file's objects in the file's order. Arguments are valid only during the call.
class ElementSink {
 public:
  virtual ~ElementSink() = default;
  virtual void bounds(const GeoBounds& /*box*/) {}
  /// When the data was taken from OpenStreetMap, in ISO 8601.
  virtual void date(std::string_view /*timestamp*/) {}
  virtual void node(const Element& /*element*/, Location /*at*/) {}
  virtual void way(const Element& /*element*/, std::span<const std::int64_t> /*nodes*/) {}
  virtual void relation(const Element& /*element*/, std::span<const Member> /*members*/) {}
};

/// Reads PBF, XML or Overpass JSON, plain or compressed, told apart by content. Deleted objects are left out.
/// Throws `DataError` with the cause; the caller names the file.
void read_elements(const std::filesystem::path& file, ElementSink& sink);

}  // namespace bitumen
