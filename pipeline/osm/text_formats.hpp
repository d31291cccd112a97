#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/osm/elements.hpp"

namespace bitumen {

/// Gives the next piece of a text, or an empty one at its end.
using TextSource = std::function<std::string()>;

/// Refers to the text.
TextSource text_in_memory(std::string_view text);

/// Reads OSM XML or Overpass JSON, whichever the text is. Throws `DataError` with the cause.
void read_text(const TextSource& source, ElementSink& sink);

void read_xml(const TextSource& source, ElementSink& sink);
void read_json(const TextSource& source, ElementSink& sink);

/// Throws `DataError`, quoting it, if an Overpass remark says that the reply is incomplete.
void check_remark(std::string_view remark);

/// The nodes of a way in either text format, which may come as ids, as positions (`out geom`) or as both.
class NodeList {
 public:
  /// A position is passed on to the sink as a node. With neither, the way has a gap here.
  void add(std::optional<std::int64_t> id, std::optional<Location> at, ElementSink& sink);
  void clear() { ids_.clear(); }
  [[nodiscard]] std::span<const std::int64_t> ids() const { return ids_; }

 private:
  std::vector<std::int64_t> ids_;
};

/// Throws `DataError` for an unknown name.
OsmType member_type(std::string_view name);

/// The causes to give for text that is past a limit.
std::string nested_too_deep();
std::string object_too_large();

}  // namespace bitumen
