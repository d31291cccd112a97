#pragma once

#include <vector>

#include "runtime/viewer/draw/flat.hpp"
#include "runtime/viewer/draw/palette.hpp"

namespace bitumen::viewer {

/// Many standing copies of one mesh, in groups that lie close together.
struct Crowd {
  struct Group {
    Box box;
    std::vector<Instance> instances;
  };
  Mesh mesh;
  std::vector<Group> groups;
};

/// A node with cells, with its trim. `Ruins` draws it, since it may be broken.
struct Breakable {
  std::string node;
  Mesh whole;
  MeshDraft draft;
};

/// All of a level that never moves.
struct Scenery {
  Palette palette;
  Mesh fixed;
  std::vector<Crowd> crowds;
  Box box;
  std::vector<Breakable> breakables;
};

struct Actor {
  const Mesh* mesh = nullptr;
  Instance instance;
};

/// The flat shapes of a frame are textured with a soft round spot, which is solid here.
inline constexpr glm::vec2 kSpotCentre{0.5, 0.5};

/// Everything that one picture shows.
struct Frame {
  View view;
  std::vector<const Scenery*> sceneries;
  std::vector<Actor> actors;
  std::vector<FlatVertex> veils;  ///< triangles that cover what is behind them, such as smoke
  std::vector<FlatVertex> glows;  ///< triangles that add light
  std::vector<FlatVertex> lines;
  float seconds = 0;  ///< moves the water
};

}  // namespace bitumen::viewer
