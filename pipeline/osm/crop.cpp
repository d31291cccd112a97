#include "pipeline/osm/crop.hpp"

#include <unordered_set>

#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/tags.hpp"

namespace bitumen {
namespace {

/// Up to this many objects, about 80 MB, reading once is better than reading thrice.
constexpr size_t kMostObjectsToReadWhole = 1'500'000;
/// A way that passes through the level is found as long as it has a node within this many metres.
constexpr double kWindowMargin = 2000;

struct Selection {
  std::unordered_set<std::int64_t> nodes;
  std::unordered_set<std::int64_t> ways;
  std::unordered_set<std::int64_t> relations;
  std::vector<std::int64_t> member_ways;
};

/// Selects what reaches the window. It sees only what came earlier, so an unsorted file takes further passes.
class Chooser : public ElementSink {
 public:
  Chooser(const GeoBounds& window, Selection& chosen) : window_(window), chosen_(chosen) {}

  void node(const Element& element, Location at) override {
    if (holds(window_, at.degrees())) choose(OsmType::Node, chosen_.nodes, element.id);
  }

  void way(const Element& element, std::span<const std::int64_t> nodes) override {
    furthest_ = std::max(furthest_, OsmType::Way);
    if (std::any_of(nodes.begin(), nodes.end(), [&](std::int64_t id) { return chosen_.nodes.contains(id); })) {
      choose(OsmType::Way, chosen_.ways, element.id);
    }
  }

  void relation(const Element& element, std::span<const Member> members) override {
    furthest_ = OsmType::Relation;
    const auto is_chosen = [&](const Member& m) {
      return m.id.type == OsmType::Way && chosen_.ways.contains(m.id.number);
    };
    if (std::none_of(members.begin(), members.end(), is_chosen) || !chosen_.relations.insert(element.id).second) return;
    if (!Tags(element.tags).is("type", {"multipolygon", "building"})) return;
    for (const Member& member : members) {
      if (member.id.type == OsmType::Way) chosen_.member_ways.push_back(member.id.number);
    }
  }

  /// Whether something was chosen after an object that might refer to it had gone by.
  [[nodiscard]] bool chose_late() const { return chose_late_; }

 private:
  void choose(OsmType type, std::unordered_set<std::int64_t>& ids, std::int64_t id) {
    if (ids.insert(id).second && furthest_ > type) chose_late_ = true;
  }

  GeoBounds window_;
  Selection& chosen_;
  OsmType furthest_ = OsmType::Node;
  bool chose_late_ = false;
};

/// Passes on the chosen ways and relations, and chooses the rest of their nodes.
class WayPass : public ElementSink {
 public:
  WayPass(Selection& chosen, ElementSink& sink) : chosen_(chosen), sink_(sink) {}

  void bounds(const GeoBounds& box) override { sink_.bounds(box); }
  void way(const Element& element, std::span<const std::int64_t> nodes) override {
    if (!chosen_.ways.contains(element.id)) return;
    chosen_.nodes.insert(nodes.begin(), nodes.end());
    sink_.way(element, nodes);
  }
  void relation(const Element& element, std::span<const Member> members) override {
    if (chosen_.relations.contains(element.id)) sink_.relation(element, members);
  }

 private:
  Selection& chosen_;
  ElementSink& sink_;
};

class NodePass : public ElementSink {
 public:
  NodePass(const Selection& chosen, ElementSink& sink) : chosen_(chosen), sink_(sink) {}

  void node(const Element& element, Location at) override {
    if (chosen_.nodes.contains(element.id)) sink_.node(element, at);
  }

 private:
  const Selection& chosen_;
  ElementSink& sink_;
};

Selection choose(const std::filesystem::path& file, const GeoBounds& window) {
  Selection chosen;
  for (bool again = true; again;) {
    Chooser chooser(window, chosen);
    read_elements(file, chooser);
    again = chooser.chose_late();
  }
  chosen.ways.insert(chosen.member_ways.begin(), chosen.member_ways.end());
  return chosen;
}

}  // namespace

void read_window(const std::filesystem::path& file, const GeoBounds& window, ElementSink& sink) {
  Selection chosen = choose(file, window);
  WayPass ways(chosen, sink);
  read_elements(file, ways);
  NodePass nodes(chosen, sink);
  read_elements(file, nodes);
}

std::unique_ptr<Extract> read_extract(const std::filesystem::path& file, const std::optional<GeoBounds>& wanted) {
  auto extract = std::make_unique<Extract>(wanted ? kMostObjectsToReadWhole : kMaxObjects);
  try {
    read_elements(file, *extract);
  } catch (const TooManyObjects&) {
    if (!wanted) throw;
    extract = std::make_unique<Extract>(kMaxObjects);
    read_window(file, grown(*wanted, kWindowMargin), *extract);
  }
  extract->settle();
  return extract;
}

}  // namespace bitumen
