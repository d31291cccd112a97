#include "formats/fleet_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/car.hpp"
#include "formats/file.hpp"

namespace bitumen {

std::vector<std::filesystem::path> car_folders(const std::filesystem::path& fleet) {
  std::vector<std::filesystem::path> folders;
  if (!is_directory(fleet)) return folders;
  for (const auto& entry : std::filesystem::directory_iterator(fleet)) {
    if (entry.is_directory() && exists(entry.path() / kCarStatsFile)) folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  return folders;
}

std::string fleet_digest(const std::filesystem::path& fleet) {
  constexpr size_t kLargestGlb = size_t{4} << 30;
  std::uint64_t digest = 0;
  const auto add = [&](const std::string& bytes) { digest = XXH64(bytes.data(), bytes.size(), digest); };
  for (const std::filesystem::path& folder : car_folders(fleet)) {
    CarStats stats = read_car_stats(folder / kCarStatsFile);
    if (stats.role == CarRole::Police) continue;
    stats.name = stats.blurb = "";
    add(to_json(stats));
    if (exists(folder / kCarGlbFile)) add(read_file(folder / kCarGlbFile, kLargestGlb));
  }
  return fmt::format("{:016x}", digest);
}

}  // namespace bitumen
