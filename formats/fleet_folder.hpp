#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// A folder of cars' folders.
namespace bitumen {

inline constexpr std::string_view kDefaultCarsFolder = "out/cars";

/// In order of name. A missing folder has none.
std::vector<std::filesystem::path> car_folders(const std::filesystem::path& fleet);

/// A digest of all that a crash junction's score takes from a fleet: the figures and the model of each car but the
/// police's. Throws `DataError` for a broken car.
std::string fleet_digest(const std::filesystem::path& fleet);

}  // namespace bitumen
