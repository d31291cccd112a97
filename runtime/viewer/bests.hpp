#pragma once

#include <filesystem>

#include "runtime/viewer/ui/scoreboard.hpp"

namespace bitumen::viewer {

/// In the user's data folder, which this makes. Throws `DataError`.
std::filesystem::path bests_file();

/// Where the best lap of a level and game is kept, in a folder beside `bests`, which this makes.
std::filesystem::path ghost_file(const std::filesystem::path& bests, const sim::Level& level, const sim::Offer& game);

/// Saves a score if it beats the one kept for that level and game. Throws `DataError`, and leaves the file as it was,
/// if it cannot be read.
Best keep_best(const std::filesystem::path& file, const sim::Level& level, const sim::Offer& game,
               const sim::Figure& score);

}  // namespace bitumen::viewer
