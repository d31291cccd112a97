#pragma once

#include <fmt/core.h>

#include <map>

#include "pipeline/osm/load.hpp"
#include "pipeline/osm/projection.hpp"
#include "tests/support/scratch.hpp"

namespace bitumen {

/// An extract drawn in metres, about 400 m square, with one street along its south edge.
class MapSketch {
 public:
  static constexpr GeoBounds kBounds{153.018, -27.4718, 153.022, -27.4682};
  /// Stands for a node that the extract lacks.
  static constexpr Vec2 kMissing{1e9, 1e9};

  MapSketch() { way({{-150, -180}, {150, -180}}, "highway=residential"); }

  static Ring square(Vec2 centre, double half) {
    Ring ring = ring_of(Box{centre, centre}.grown(half));
    ring.push_back(ring.front());
    return ring;
  }

  /// Tags are `key=value`, with `&` between them. Ways share a node wherever they share a point.
  int way(const std::vector<Vec2>& points, std::string_view tags = "") {
    std::string nodes;
    for (const Vec2 p : points) nodes += fmt::format(R"(<nd ref="{}"/>)", p == kMissing ? ++last_id_ : node(p));
    body_ += fmt::format("<way id=\"{}\">{}{}</way>\n", ++last_id_, nodes, tag_elements(tags));
    return last_id_;
  }

  int node(Vec2 p, std::string_view tags = "") {
    const auto [entry, added] = nodes_.try_emplace({p.x, p.y}, last_id_ + 1);
    if (!added) return entry->second;
    const LonLat place = Projection(kBounds).to_globe(p);
    body_ += fmt::format("<node id=\"{}\" lat=\"{:.7f}\" lon=\"{:.7f}\">{}</node>\n", ++last_id_, place.lat, place.lon,
                         tag_elements(tags));
    return last_id_;
  }

  void multipolygon(const std::vector<int>& outer, const std::vector<int>& inner, const std::string& tags) {
    std::string members;
    for (const int id : outer) members += fmt::format(R"(<member type="way" ref="{}" role="outer"/>)", id);
    for (const int id : inner) members += fmt::format(R"(<member type="way" ref="{}" role="inner"/>)", id);
    body_ += fmt::format("<relation id=\"{}\">{}{}</relation>\n", ++last_id_, members,
                         tag_elements("type=multipolygon&" + tags));
  }

  [[nodiscard]] std::string xml(bool with_bounds = true) const {
    const std::string bounds = fmt::format(R"(<bounds minlon="{}" minlat="{}" maxlon="{}" maxlat="{}"/>)", kBounds.west,
                                           kBounds.south, kBounds.east, kBounds.north);
    return fmt::format("<?xml version=\"1.0\"?>\n<osm version=\"0.6\">\n{}{}</osm>\n", with_bounds ? bounds : "",
                       body_);
  }

  Features load(const LoadOptions& options = {}) {
    faults.clear();
    return load_features(Scratch().write("sketch.osm", xml()), options, faults);
  }

  Faults faults;

 private:
  static std::string tag_elements(std::string_view tags) {
    std::string elements;
    while (!tags.empty()) {
      const std::string_view tag = tags.substr(0, tags.find('&'));
      elements += fmt::format(R"(<tag k="{}" v="{}"/>)", tag.substr(0, tag.find('=')), tag.substr(tag.find('=') + 1));
      tags.remove_prefix(std::min(tags.size(), tag.size() + 1));
    }
    return elements;
  }

  std::string body_;
  std::map<std::pair<double, double>, int> nodes_;
  int last_id_ = 0;
};

}  // namespace bitumen
