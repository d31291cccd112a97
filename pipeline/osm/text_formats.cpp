#include "pipeline/osm/text_formats.hpp"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "formats/error.hpp"
#include "pipeline/osm/ids.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::int64_t kAbsentNode = std::numeric_limits<std::int64_t>::max();

/// The first piece with anything in it, from its first visible character.
std::string opening_of(const TextSource& source) {
  std::string piece = source();
  if (piece.starts_with(kByteOrderMark)) piece.replace(0, kByteOrderMark.size(), " ");
  for (; !piece.empty(); piece = source()) {
    if (const size_t first = piece.find_first_not_of(" \t\r\n"); first != std::string::npos) return piece.substr(first);
  }
  throw DataError("is empty");
}

}  // namespace

TextSource text_in_memory(std::string_view text) {
  return [text]() mutable {
    constexpr size_t kPieceBytes = 1 << 20;
    const std::string_view piece = text.substr(0, kPieceBytes);
    text.remove_prefix(piece.size());
    return std::string(piece);
  };
}

void read_text(const TextSource& source, ElementSink& sink) {
  std::string opening = opening_of(source);
  const bool json = opening.starts_with('{');
  const bool utf16 = opening.starts_with("\xff\xfe") || opening.starts_with("\xfe\xff");
  if (utf16 && opening.find('{') < opening.find('<')) throw DataError("is JSON in UTF-16; save it as UTF-8");
  if (!json && !utf16 && !opening.starts_with('<')) {
    throw DataError("is not OpenStreetMap data (expected .osm, .osm.gz, .osm.bz2, .osm.pbf or Overpass JSON)");
  }
  const TextSource whole = [&] { return opening.empty() ? source() : std::exchange(opening, {}); };
  (json ? read_json : read_xml)(whole, sink);
}

void check_remark(std::string_view remark) {
  const std::string text = clean_text(remark);
  // Overpass starts a harmless note with "runtime remark".
  if (text.empty() || (text.starts_with("runtime remark") && text.find("error") == std::string::npos)) return;
  throw DataError(fmt::format("is an incomplete reply; the server says \"{}\"", text));
}

void NodeList::add(std::optional<std::int64_t> id, std::optional<Location> at, ElementSink& sink) {
  ids_.push_back(id.value_or(at ? at->stand_in_id() : kAbsentNode));
  if (at) sink.node({.id = ids_.back()}, *at);
}

OsmType member_type(std::string_view name) {
  if (const std::optional<OsmType> type = type_named(name)) return *type;
  throw DataError("a member is not a node, way or relation");
}

std::string nested_too_deep() { return fmt::format("is nested more than {} deep", kMaxNesting); }

std::string object_too_large() { return fmt::format("has an object of over {} MB", kMaxObjectBytes >> 20); }

}  // namespace bitumen
