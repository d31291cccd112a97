#pragma once

namespace bitumen {

/// The `[buildings]` table of a style file.
struct BuildingRules {};

}  // namespace bitumen
