#pragma once

#include <optional>

#include "pipeline/record/record.hpp"

namespace bitumen {

/// A level or a car as it comes out today.
struct Rebuild {
  std::string id;
  std::optional<Facts> facts;
  bool failed = false;  ///< if there are no facts: it could not be built, rather than that it has no place in a record
  std::string reason;
};

/// Builds and measures each level and car of the project whose inputs are committed, which is to say inside the project
/// and not ignored by git. It leaves no file behind.
std::vector<Rebuild> rebuild_project();

}  // namespace bitumen
