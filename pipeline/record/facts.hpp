#pragma once

#include "pipeline/record/record.hpp"

namespace bitumen {

/// The digests of a level's files, and figures for each material, marker and event.
Facts measure_level(const std::filesystem::path& folder);

/// Changes with any byte of a file, or of the files under a folder.
std::string digest_of(const std::filesystem::path& path);

}  // namespace bitumen
