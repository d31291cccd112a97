#pragma once

#include <filesystem>

#include "runtime/sim/ghost.hpp"
#include "runtime/sim/replay.hpp"

/// The files of replays and best laps. Each is JSON Lines, with a heading first. Every failure is a `DataError`.
namespace bitumen::sim {

void write_replay(const std::filesystem::path& file, const Level& level, const Fleet& fleet, const Replay& replay);
/// Refuses one of another level, or of a car that the fleet lacks.
Replay read_replay(const std::filesystem::path& file, const Level& level, const Fleet& fleet);

void write_lap(const std::filesystem::path& file, const Level& level, const Lap& lap);
/// None if the level's race path has changed since.
std::optional<Lap> read_lap(const std::filesystem::path& file, const Level& level, const Fleet& fleet);

}  // namespace bitumen::sim
