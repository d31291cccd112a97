#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

namespace bitumen {

/// Changes whenever a file is written or replaced. All zeros for one that is not there.
using FileStamp = std::array<std::int64_t, 4>;

FileStamp stamp_of(const std::filesystem::path& path);

}  // namespace bitumen
