#include "pipeline/landmarks/landmarks.hpp"

#include <fmt/core.h>

#include "pipeline/landmarks/kinds.hpp"
#include "pipeline/osm/sightings.hpp"

namespace bitumen {
namespace {

/// What the landmark's first fruitful selector found.
std::vector<Sighting> sightings_of(std::span<const Landmark> landmarks, size_t index, const Scenery& scenery) {
  const size_t first = selectors_of(landmarks.first(index)).size();
  std::vector<Sighting> found;
  for (size_t selector = first; found.empty() && selector < first + landmarks[index].selectors.size(); ++selector) {
    std::ranges::copy_if(scenery.sightings, std::back_inserter(found),
                         [&](const Sighting& sighting) { return sighting.selector == selector; });
  }
  return found;
}

/// A building, if any was found, since a node of the same name is only its label or its door.
const Sighting& best_of(const std::vector<Sighting>& found) {
  const auto outline = std::ranges::find_if(found, [](const Sighting& one) { return one.id.type != OsmType::Node; });
  return outline == found.end() ? found.front() : *outline;
}

Ways ways_among(const std::vector<Sighting>& found, const Features& features) {
  Ways ways;
  for (const Way& way : features.ways) {
    if (std::ranges::count(found, OsmId{OsmType::Way, way.id}, &Sighting::id) > 0) ways.push_back(&way);
  }
  return ways;
}

bool add(const Room& room, const Landmark& landmark, const std::vector<Sighting>& found, Monuments& made) {
  if (landmark.kind == LandmarkKind::Wheel) return add_wheel(room, landmark, best_of(found), made);
  if (landmark.kind == LandmarkKind::Model) return add_model(room, landmark, best_of(found), made);
  const Ways ways = ways_among(found, room.site().features());
  if (landmark.kind == LandmarkKind::Truss) return add_truss(room, landmark, ways, made);
  return landmark.kind == LandmarkKind::Arbour ? add_arbour(room, ways, made) : add_canopies(room, ways, made);
}

}  // namespace

std::vector<Selector> selectors_of(std::span<const Landmark> landmarks) {
  std::vector<Selector> all;
  for (const Landmark& landmark : landmarks)
    all.insert(all.end(), landmark.selectors.begin(), landmark.selectors.end());
  return all;
}

void clear_sites(std::span<const Landmark> landmarks, Features& features) {
  for (size_t index = 0; index < landmarks.size(); ++index) {
    const std::vector<Sighting> found = sightings_of(landmarks, index, features.scenery);
    if (!landmarks[index].replaces || found.empty()) continue;
    const Building* replaced = building_seen(best_of(found), features.buildings);
    if (replaced == nullptr) continue;
    const Building outline = *replaced;
    std::erase_if(features.buildings, [&](const Building& building) {
      return building.id == outline.id ||
             (building.part && contains(outline.footprint, bounds_of(building.footprint).centre()));
    });
  }
}

Monuments place_landmarks(const Room& room, std::span<const Landmark> landmarks, const Scene& scene) {
  constexpr std::array<std::string_view, kLandmarkNames.size()> kNeeds = {"clear ground near the place with",
                                                                          "open footway with", "open mall with",
                                                                          "bridge with", "room at the place with"};
  Monuments made{.first_material = scene.materials.size(), .first_texture = scene.textures.size()};
  for (size_t index = 0; index < landmarks.size(); ++index) {
    const Landmark& landmark = landmarks[index];
    const auto kind = static_cast<size_t>(landmark.kind);
    const std::vector<Sighting> found = sightings_of(landmarks, index, room.site().features().scenery);
    if (found.empty()) {
      made.warnings.push_back(fmt::format("{}: nothing in the level has {}; left out", kLandmarkNames.at(kind),
                                          words_for(landmark.selectors.back())));
    } else if (!add(room, landmark, found, made)) {
      made.warnings.push_back(fmt::format("{}: found no {} {}; left out", kLandmarkNames.at(kind), kNeeds.at(kind),
                                          words_for(selectors_of(landmarks)[found.front().selector])));
    }
  }
  return made;
}

}  // namespace bitumen
