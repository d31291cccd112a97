#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "formats/asset.hpp"
#include "runtime/sim/grid.hpp"

namespace bitumen::sim {

struct RayHit {
  glm::vec3 point;
  glm::vec3 normal;  ///< toward the ray's start
  float distance = 0;
  Surface surface = Surface::Road;
};

/// The solid triangles of a level. Both sides of each are solid.
class Solids {
 public:
  struct Face {
    std::array<glm::vec3, 3> corners;
    Surface surface = Surface::Road;  ///< road, where the material does not say
  };
  /// Those of one file.
  struct Patch {
    std::vector<Face> faces;
    Grid grid;
  };
  /// Patches that are read when they are needed. Which of them are in memory never shows in an answer.
  class Sectors {
   public:
    virtual ~Sectors() = default;
    [[nodiscard]] virtual Bounds extent() const = 0;
    /// In a fixed order. Throws `DataError` if one cannot be read.
    virtual void each_in(const Bounds& query, const std::function<void(const Patch&)>& visit) = 0;
    virtual void prepare(const Bounds& query) = 0;
    [[nodiscard]] virtual size_t count_loaded() = 0;
  };

  Solids() = default;
  /// `sectors` is null for a level in one file.
  Solids(Patch own, std::shared_ptr<Sectors> sectors);

  [[nodiscard]] bool empty() const { return own_.faces.empty() && !sectors_; }
  [[nodiscard]] const Bounds& extent() const { return extent_; }

  /// Calls `visit(face, number)` for each face whose box meets `query`. Faces of one file have different numbers.
  template <class Visit>
  void each_in(const Bounds& query, const Visit& visit) const {
    const auto search = [&](const Patch& patch) {
      patch.grid.each_in(query, [&](size_t index) { visit(patch.faces[index], index); });
    };
    search(own_);
    if (sectors_) sectors_->each_in(query, search);
  }

  /// The first face between two points. Meant for rays of metres, or upright ones.
  [[nodiscard]] std::optional<RayHit> cast(glm::vec3 from, glm::vec3 to) const;

  /// Starts to read the sectors round a place on another thread, so that no step there has to wait.
  void prepare(glm::vec3 place) const;
  [[nodiscard]] size_t sectors_loaded() const { return sectors_ ? sectors_->count_loaded() : 0; }

 private:
  Patch own_;
  std::shared_ptr<Sectors> sectors_;
  Bounds extent_;
};

/// Leaves out destructible buildings.
Solids::Patch patch_of(const Asset& asset);

}  // namespace bitumen::sim
