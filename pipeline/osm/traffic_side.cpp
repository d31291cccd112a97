#include "pipeline/osm/traffic_side.hpp"

#include "pipeline/osm/tags.hpp"

namespace bitumen {
namespace {

using namespace std::string_view_literals;

/// On fewer of the streets than one in this many, `driving_side` marks exceptions to the rule.
constexpr int kStreetsPerTag = 10;
constexpr int kLeastRoundaboutWays = 3;
constexpr int kClearMajority = 4;

struct Votes {
  int left = 0;
  int right = 0;

  void add(std::string_view packed_tags) {
    if (packed_tags.find("driving_side\0"sv) == std::string_view::npos) return;
    const Tags tags(packed_tags);
    left += tags["driving_side"] == "left" ? 1 : 0;
    right += tags["driving_side"] == "right" ? 1 : 0;
  }
  [[nodiscard]] std::optional<TrafficSide> winner(int least) const {
    if (left >= least && left > right * kClearMajority) return TrafficSide::Left;
    if (right >= least && right > left * kClearMajority) return TrafficSide::Right;
    return std::nullopt;
  }
};

std::optional<TrafficSide> tagged_side(const Extract& extract, const std::vector<Way>& ways) {
  Votes regions;
  for (const RawRelation& relation : extract.relations()) regions.add(relation.tags);
  if (const std::optional<TrafficSide> side = regions.winner(1)) return side;
  Votes tagged;
  int streets = 0;
  for (const Way& way : ways) {
    if (!is_public(way.kind)) continue;
    ++streets;
    tagged.add(extract.find_way(way.id)->tags);
  }
  return tagged.winner(streets / kStreetsPerTag);
}

/// Traffic that keeps left goes clockwise.
std::optional<TrafficSide> roundabout_side(const std::vector<Way>& ways) {
  Votes votes;
  for (const Way& way : ways) {
    if (!way.roundabout || way.points.size() < 3) continue;
    ++(signed_area(way.points) < 0 ? votes.left : votes.right);
  }
  return votes.winner(kLeastRoundaboutWays);
}

/// Rough outlines, as longitude and latitude, of where traffic keeps left.
const Shape& left_hand_regions() {
  const auto box = [](double west, double south, double east, double north) {
    return ring_of({{west, south}, {east, north}});
  };
  static const Shape kRegions{
      // Britain and Ireland; the Channel Islands; Malta; Cyprus
      {{-11, 49.8}, {-1, 50.2}, {1.3, 50.8}, {2.2, 52}, {0, 61}, {-11, 61}},
      box(-2.8, 49.1, -1.98, 49.8),
      box(14.1, 35.7, 14.7, 36.2),
      box(32.2, 34.5, 34.7, 35.8),
      // Southern and eastern Africa; Mauritius; the Seychelles
      {{11, -17.3},  {11, -36},    {34, -36},     {42, -15},    {41.5, -1.7}, {41, 2.8},    {41.9, 4},
       {39, 3.5},    {35, 4.8},    {30.9, 3.6},   {29.6, -1.3}, {30.6, -1.1}, {30.8, -3.2}, {29.5, -4.6},
       {30.6, -8.2}, {28.6, -8.6}, {28.5, -12.3}, {24, -11},    {24, -13},    {22, -13},    {22, -17.7}},
      box(57, -21, 64, -19),
      box(55, -5, 56, -4),
      // Pakistan, India, Nepal, Bhutan, Bangladesh, Sri Lanka and the Maldives
      {{61.7, 25},
       {72, -1},
       {94.5, 6},
       {92.3, 20.8},
       {93.3, 22.3},
       {94.3, 24},
       {97.2, 28.2},
       {88, 28},
       {81, 30.3},
       {78, 35.5},
       {74.5, 37},
       {71.5, 36.2},
       {71, 34},
       {69.3, 31.9},
       {66.4, 31},
       {66.2, 29.8},
       {62.8, 29.3}},
      // Thailand, Malaysia, Singapore, Brunei, Indonesia, East Timor, New Guinea, Australia and New Zealand
      {{97.6, 18.5},  {99.4, 12},     {98.3, 9.8}, {94.6, 5.8},   {96, -13},     {112, -45},    {180, -53},
       {180, -28},    {160, -26},     {160, -14},  {168, -12},    {160, 0},      {128, 4.7},    {119.5, 4.4},
       {119.2, 6},    {117, 7.4},     {103, 9},    {102.4, 13.5}, {103.2, 14.3}, {105.5, 14.4}, {104.7, 17.5},
       {103.5, 18.3}, {102.7, 17.85}, {101, 17.6}, {101.2, 19.5}, {100, 20.45}},
      // Japan
      {{122.7, 23.8}, {143, 23.8}, {146, 43.5}, {142, 45.7}, {139, 45}, {132.5, 36.6}, {129.2, 34.75}, {128, 32.5}},
      // Hong Kong; Macau
      {{113.83, 22.15}, {114.45, 22.15}, {114.45, 22.55}, {114.13, 22.535}, {113.9, 22.42}},
      box(113.528, 22.1, 113.6, 22.215),
      // Fiji; Tonga; Samoa
      box(176.5, -20, 180, -15.5),
      box(-180, -22.5, -173, -15.4),
      box(-173, -14.2, -171.2, -13.3),
      // Guyana and Suriname; Trinidad to Saint Lucia, with Barbados; Dominica; Antigua and Saint Kitts
      {{-61.2, 6}, {-59.6, 4}, {-59.6, 1.3}, {-54.2, 2}, {-54.3, 5.1}, {-53.95, 6}, {-59.8, 8.5}},
      box(-61.85, 10, -59.3, 14.2),
      box(-61.6, 15.15, -61.2, 15.7),
      box(-62.9, 16.6, -61.6, 17.75),
      // The Virgin Islands; Jamaica; the Cayman Islands; the Bahamas; Bermuda; the Falklands
      box(-65.1, 17.6, -64.2, 18.8),
      box(-78.5, 17.6, -76, 18.6),
      box(-81.5, 19.2, -79.6, 19.8),
      {{-79.4, 27.3}, {-79.4, 24}, {-74, 20.8}, {-71, 20.8}, {-76, 27.3}},
      box(-65, 32.2, -64.5, 32.5),
      box(-61.5, -52.5, -57.5, -51)};
  return kRegions;
}

}  // namespace

TrafficSide traffic_side_in_region(LonLat place) {
  return contains(left_hand_regions(), {place.lon, place.lat}) ? TrafficSide::Left : TrafficSide::Right;
}

TrafficSide traffic_side_of(const Extract& extract, const std::vector<Way>& ways, LonLat origin) {
  if (const std::optional<TrafficSide> side = tagged_side(extract, ways)) return *side;
  return roundabout_side(ways).value_or(traffic_side_in_region(origin));
}

}  // namespace bitumen
