#include "pipeline/osm/extract.hpp"

#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/load.hpp"
#include "pipeline/osm/text_formats.hpp"

/// OSM XML or Overpass JSON, all the way to features.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace bitumen;
  try {
    Extract extract(kMaxObjects);
    read_text(text_in_memory({data, size}), extract);
    extract.settle();
    Faults faults;
    const Features features = features_of(extract, {}, faults);
    for (const Way& way : features.ways) {
      const bool inside = std::ranges::all_of(way.points, [&](Vec2 p) { return features.box.contains(p); });
      if (!inside || way.points.size() < 2 || way.points.size() != way.nodes.size() || !(way.width > 0)) std::abort();
    }
  } catch (const DataError&) {
    return 0;
  }
  return 0;
}
