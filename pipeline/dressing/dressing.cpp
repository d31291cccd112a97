#include "pipeline/dressing/dressing.hpp"

#include <fmt/core.h>

#include "pipeline/dressing/boundaries.hpp"
#include "pipeline/dressing/power_lines.hpp"
#include "pipeline/dressing/street_furniture.hpp"
#include "pipeline/dressing/trees.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

/// Adds those of `more` that are clear of all before them.
void add_where_clear(Fixtures& fixtures, const Fixtures& more) {
  const size_t fixed = fixtures.size();
  extend(fixtures, more);
  const std::vector<char> clear = clear_of_earlier(fixtures, fixed);
  fixtures.resize(fixed);
  for (size_t i = 0; i < more.size(); ++i) {
    if (clear[fixed + i] != 0) fixtures.push_back(more[i]);
  }
}

void add_solids(const Fixture& fixture, TiledTubes& solids) {
  for (const Post& post : fixture.kit->solids) {
    const auto section = [&](double height) {
      const auto corner = [&](double x, double y) {
        return placed(fixture, post.foot + Vec3(x, y, height) * post.size);
      };
      return Section{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)};
    };
    solids.add(fixture.at, std::array{section(0), section(1)});
  }
}

/// One for each variant of a kit that is in use, in order of name.
std::vector<Crowd> crowds_of(const Fixtures& fixtures) {
  std::map<std::pair<std::string_view, int>, std::vector<const Fixture*>> groups;
  for (const Fixture& fixture : fixtures) groups[{fixture.kit->name, fixture.variant}].push_back(&fixture);
  std::vector<const std::vector<const Fixture*>*> members;
  members.reserve(groups.size());
  for (const auto& [key, group] : groups) members.push_back(&group);
  std::vector<Crowd> crowds(groups.size());
  for_each_in_parallel(crowds.size(), [&](size_t index) {
    const Fixture& first = *members[index]->front();
    MeshBuilder mesh;
    first.kit->draw(mesh, first.variant);
    crowds[index].model = mesh.finish(fmt::format("{}_{}", first.kit->name, first.variant), Collision::None);
    for (const Fixture* copy : *members[index]) {
      crowds[index].copies.push_back({to_glb(copy->at), std::atan2(copy->heading.y, copy->heading.x),
                                      Vec3(copy->scale.x, copy->scale.z, copy->scale.y)});
    }
  });
  return crowds;
}

TiledTubes unseen_solids(const TileSpan& span, std::string name) {
  return {span, std::move(name), Material::Concrete, Collision::SolidUnseen};
}

/// They are solid only within the box.
void add_fixtures(const Box& box, Fixtures fixtures, TiledTubes& solids, Dressing& dressing) {
  std::erase_if(fixtures, [](const Fixture& fixture) { return fixture.kit == nullptr; });
  const auto add_all_solids = [&] {
    std::vector<Vec2> anchors(fixtures.size());
    std::ranges::transform(fixtures, anchors.begin(), &Fixture::at);
    solids.add_each(anchors, [&](size_t i) {
      if (box.contains(anchors[i])) add_solids(fixtures[i], solids);
    });
  };
  side_by_side([&] { dressing.crowds = crowds_of(fixtures); }, add_all_solids);
  solids.move_to(dressing.chunks);
}

}  // namespace

Dressing dress(const Room& room, const TileSpan& span, const StreetRules& rules, Detail detail,
               std::span<const Clearing> clearings) {
  Dressing dressing;
  TiledTubes solids = unseen_solids(span, "posts");
  TiledTubes wires(span, "wires", Material::DarkMetal, Collision::None);
  Fixtures fixtures;
  for (const auto& [at, radius] : clearings) fixtures.push_back({.at = {at, 0}, .room = radius});
  add_where_clear(fixtures, traffic_signals(room));
  if (detail == Detail::High) add_where_clear(fixtures, seats(room));
  add_where_clear(fixtures, mapped_trees(room, rules));
  if (detail == Detail::High) {
    if (rules.power_lines) {
      const PowerLines lines(room, rules.pole_spacing, fixtures);
      extend(fixtures, lines.poles());
      lines.string_wires(wires);
    }
    add_where_clear(fixtures, invented_trees(room, rules));
  }
  std::erase_if(fixtures, [&](const Fixture& fixture) { return !span.owns(fixture.at); });
  if (detail == Detail::High) extend(fixtures, build_boundaries(room, span, solids, dressing.chunks));
  add_fixtures(room.site().features().box, std::move(fixtures), solids, dressing);
  wires.move_to(dressing.chunks);
  return dressing;
}

double dressing_margin(const StreetRules& rules) {
  // The farthest that one fixture makes another give way.
  constexpr double kWidestRoom = 20;
  return kWidestRoom + (rules.power_lines ? longest_span(rules.pole_spacing) : 0);
}

Dressing set_out(const Fixtures& fixtures, const Box& world, const std::string& solids_name) {
  Dressing dressing;
  TiledTubes solids = unseen_solids({world}, solids_name);
  add_fixtures(world, fixtures, solids, dressing);
  return dressing;
}

std::vector<Clearing> clearings_of(const Fixtures& fixtures) {
  std::vector<Clearing> clearings;
  for (const Fixture& fixture : fixtures) clearings.push_back({fixture.at, fixture.room});
  return clearings;
}

}  // namespace bitumen
