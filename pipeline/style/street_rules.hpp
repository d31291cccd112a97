#pragma once

namespace bitumen {

/// The `[streets]` table of a style file.
struct StreetRules {};

}  // namespace bitumen
