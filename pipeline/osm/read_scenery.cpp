#include "pipeline/osm/read_scenery.hpp"

#include <array>

#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr double kUsualBoundaryHeight = 1.5;
constexpr double kLowestBoundary = 0.5;
constexpr double kTallestBoundary = 4;

constexpr auto kBarriers = std::to_array<TagRow<BoundaryKind>>({{"fence", BoundaryKind::Fence},
                                                                {"wall", BoundaryKind::Wall},
                                                                {"city_wall", BoundaryKind::Wall},
                                                                {"hedge", BoundaryKind::Hedge}});
constexpr auto kGenera = std::to_array<TagRow<Species>>({{"ficus", Species::Fig},
                                                         {"jacaranda", Species::Jacaranda},
                                                         {"phoenix", Species::Palm},
                                                         {"washingtonia", Species::Palm},
                                                         {"archontophoenix", Species::Palm},
                                                         {"livistona", Species::Palm},
                                                         {"cocos", Species::Palm}});

bool starts_in_any_case(std::string_view text, std::string_view start) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(text.substr(0, start.size()), start, {}, lower, lower);
}

Species species_of(const Tags& tags) {
  const std::string_view latin = tags.has("genus") ? tags["genus"] : tags["species"];
  for (const auto& [genus, species] : kGenera) {
    if (starts_in_any_case(latin, genus)) return species;
  }
  if (tags["leaf_type"] == "palm") return Species::Palm;
  return tags["leaf_type"] == "needleleaved" ? Species::Conifer : Species::Count;
}

bool on_the_ground(const Tags& tags) {
  return !tags.out_of_the_open() && !tags["level"].starts_with('-') && !tags.says("bridge") && !tags.says("tunnel");
}

bool picks(const Selector& selector, OsmId id, const Tags& tags) {
  if (selector.by == Selector::By::Id) return selector.id == id;
  if (selector.by == Selector::By::Tag) return tags[selector.key] == selector.text;
  return std::ranges::any_of(std::array{tags["name"], tags["bridge:name"]}, [&](std::string_view name) {
    return starts_in_any_case(name, selector.text) &&
           (selector.by == Selector::By::NameStart || name.size() == selector.text.size());
  });
}

/// `lines` is called only for an object that is sought.
template <class Lines>
void sight(OsmId id, const Tags& tags, const Survey& survey, const Lines& lines, Scenery& scenery) {
  for (size_t selector = 0; selector < survey.sought.size(); ++selector) {
    if (!picks(survey.sought[selector], id, tags)) continue;
    Box extent;
    Vec2 longest(0);
    for (const std::vector<Vec2>& line : lines()) {
      for (size_t i = 0; i < line.size(); ++i) {
        extent.add(line[i]);
        if (i > 0 && glm::distance(line[i - 1], line[i]) > glm::length(longest)) longest = line[i] - line[i - 1];
      }
    }
    if (!extent.touches(survey.world)) continue;
    scenery.sightings.push_back(
        {selector, id, extent.centre(), longest == Vec2(0) ? Vec2(1, 0) : glm::normalize(longest)});
  }
}

}  // namespace

void read_scenery(const TaggedNode& node, const Tags& tags, const Survey& survey, Scenery& scenery) {
  const auto place = [&] { return survey.projection.to_level(node.at.degrees()); };
  sight(
      {OsmType::Node, node.id}, tags, survey, [&] { return Shape{Ring{place()}}; }, scenery);
  const bool tree = tags["natural"] == "tree";
  const bool stop = tags["highway"] == "bus_stop";
  if ((!tree && !stop && tags["amenity"] != "bench") || !on_the_ground(tags)) return;
  const Vec2 at = place();
  if (!survey.world.contains(at)) return;
  if (tree) return scenery.trees.push_back({node.id, at, species_of(tags)});
  scenery.seats.push_back({node.id, stop ? SeatKind::BusStop : SeatKind::Bench, at, tags.says("shelter")});
}

void read_scenery(const RawWay& way, const Tags& tags, const Survey& survey, Scenery& scenery) {
  const auto lines = [&] {
    Shape all;
    for (Line& line : survey.trace(way).lines) all.push_back(std::move(line.points));
    return all;
  };
  sight({OsmType::Way, way.id}, tags, survey, lines, scenery);
  const std::optional<BoundaryKind> kind =
      tags["natural"] == "tree_row" ? BoundaryKind::TreeRow : tags.look_up("barrier", kBarriers);
  if (!kind || !on_the_ground(tags) || tags.says("building")) return;
  const double height =
      std::clamp(parse_metres(tags["height"]).value_or(kUsualBoundaryHeight), kLowestBoundary, kTallestBoundary);
  for (Line& whole : survey.trace_if_near(way).lines) {
    for (Line& line : clip_line(std::move(whole), survey.world))
      scenery.boundaries.push_back({way.id, *kind, height, std::move(line.points)});
  }
}

void read_scenery(const Multipolygon& multipolygon, const Tags& tags, const Survey& survey, Scenery& scenery) {
  const auto rings = [&] { return border_of(multipolygon, survey).outline.rings; };
  sight({OsmType::Relation, multipolygon.id}, tags, survey, rings, scenery);
}

bool is_treeless(const Tags& tags) {
  return tags.is("leisure", {"pitch", "playground", "golf_course"}) || tags.is("natural", {"grassland", "heath"}) ||
         tags.is("landuse", {"meadow", "flowerbed", "vineyard", "allotments"});
}

}  // namespace bitumen
