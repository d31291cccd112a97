#include "pipeline/osm/multipolygons.hpp"

#include "pipeline/osm/area_tags.hpp"

namespace bitumen {
namespace {

/// What an outline with some tags would become.
struct Meaning {
  enum class Kind : std::uint8_t { Nothing, Land, Building, Part };
  Kind kind = Kind::Nothing;
  Cover cover{};  ///< of land

  Meaning(const Tags& tags, OsmType type) {
    if (is_building(tags)) {
      kind = tags.says("building") ? Kind::Building : Kind::Part;
    } else if (const std::optional<Cover> found = cover_of(tags, type)) {
      kind = Kind::Land;
      cover = *found;
    }
  }
  explicit operator bool() const { return kind != Kind::Nothing; }
  friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The ways of a relation's outline, each once. A `type=building` relation lists its parts too.
std::vector<MemberWay> outline_ways(const RawRelation& relation) {
  std::vector<MemberWay> ways(relation.ways.begin(), relation.ways.end());
  std::sort(ways.begin(), ways.end(),
            [](MemberWay a, MemberWay b) { return std::tie(a.id, a.role) < std::tie(b.id, b.role); });
  ways.erase(std::unique(ways.begin(), ways.end(), [](MemberWay a, MemberWay b) { return a.id == b.id; }), ways.end());
  return ways;
}

/// Adds a way's lines, and says whether it had all its nodes.
bool add_pieces(Trace trace, std::vector<Polyline>& pieces) {
  for (Line& line : trace.lines) {
    line.points.erase(std::unique(line.points.begin(), line.points.end()), line.points.end());
    if (line.points.size() > 1) pieces.push_back(std::move(line.points));
  }
  return trace.whole;
}

Border join_outer(std::vector<Polyline> pieces, bool whole) {
  Border border{.has_outer = !pieces.empty()};
  border.outline = join_pieces(std::move(pieces));
  border.outer_open = !border.outline.chains.empty();
  border.whole = whole && !border.outer_open;
  return border;
}

}  // namespace

Multipolygons::Multipolygons(const Extract& extract) {
  for (const RawRelation& relation : extract.relations()) add(relation, extract);
  std::sort(spoken_for_.begin(), spoken_for_.end());
}

void Multipolygons::add(const RawRelation& relation, const Extract& extract) {
  const Tags tags(relation.tags);
  if (!tags.is("type", {"multipolygon", "building"})) return;
  Multipolygon multipolygon{relation.id, relation.tags, outline_ways(relation)};
  Meaning meaning(tags, OsmType::Relation);
  const bool old_style = std::all_of(tags.begin(), tags.end(), [](const auto& tag) {
    return tag.first == "type" || tag.first == "created_by" || tag.first == "source" || tag.first == "name";
  });
  for (const MemberWay member : multipolygon.ways) {
    const RawWay* way = extract.find_way(member.id);
    if (way == nullptr || member.role == Role::Inner) continue;
    const Meaning of_way(Tags(way->tags), OsmType::Way);
    // The members of a building relation stand for themselves, unless they are bare.
    if (of_way && tags["type"] == "building") return;
    if (old_style && !meaning && of_way) {
      meaning = of_way;
      multipolygon.tags = way->tags;
    }
    if (of_way && of_way == meaning) spoken_for_.push_back(way->id);
  }
  if (meaning) all_.push_back(std::move(multipolygon));
}

bool Multipolygons::speaks_for(std::int64_t way) const {
  return std::binary_search(spoken_for_.begin(), spoken_for_.end(), way);
}

Border border_of(const RawWay& way, const Survey& survey) {
  std::vector<Polyline> pieces;
  const bool whole = add_pieces(survey.trace_if_near(way), pieces);
  return join_outer(std::move(pieces), whole);
}

Border border_of(const Multipolygon& multipolygon, const Survey& survey) {
  std::vector<Polyline> outer;
  std::vector<Polyline> inner;
  bool whole = true;
  for (const MemberWay member : multipolygon.ways) {
    const RawWay* way = survey.extract.find_way(member.id);
    whole = way != nullptr && add_pieces(survey.trace(*way), member.role == Role::Inner ? inner : outer) && whole;
  }
  Border border = join_outer(std::move(outer), whole);
  // Roles are often wrong, so what is left open of either kind may yet close with the other.
  inner.insert(inner.end(), border.outline.chains.begin(), border.outline.chains.end());
  Outline rest = join_pieces(std::move(inner));
  std::move(rest.rings.begin(), rest.rings.end(), std::back_inserter(border.outline.rings));
  border.outline.chains = std::move(rest.chains);
  border.outer_open = border.outer_open && !border.outline.chains.empty();
  border.whole = whole && border.outline.chains.empty();
  return border;
}

}  // namespace bitumen
