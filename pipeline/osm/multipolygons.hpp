#pragma once

#include "pipeline/osm/lines.hpp"
#include "pipeline/osm/outlines.hpp"

namespace bitumen {

/// A relation that is a building or an area.
struct Multipolygon {
  std::int64_t id = 0;
  std::string_view tags;  ///< its own, or in the old style those of its outer way
  std::vector<MemberWay> ways;
};

class Multipolygons {
 public:
  explicit Multipolygons(const Extract& extract);

  [[nodiscard]] std::span<const Multipolygon> all() const { return all_; }
  /// Whether a way only repeats the tags of a multipolygon around it, and so would fill its holes.
  [[nodiscard]] bool speaks_for(std::int64_t way) const;

 private:
  void add(const RawRelation& relation, const Extract& extract);

  std::vector<Multipolygon> all_;
  std::vector<std::int64_t> spoken_for_;
};

/// As much of a region's outline as the extract has.
struct Border {
  Outline outline;
  bool whole = true;
  bool has_outer = false;
  bool outer_open = false;
};

Border border_of(const RawWay& way, const Survey& survey);
Border border_of(const Multipolygon& multipolygon, const Survey& survey);

}  // namespace bitumen
