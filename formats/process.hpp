#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace bitumen {

/// Runs a program from the PATH, with no shell and with its output in files, and waits for it. Returns 0 if it
/// succeeded, and nothing if it could not be started.
std::optional<int> run_process(const std::vector<std::string>& arguments,
                               const std::filesystem::path& out = "/dev/null",
                               const std::filesystem::path& err = "/dev/null");

}  // namespace bitumen
