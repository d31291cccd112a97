#include "formats/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace bitumen {

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(
      line, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  return line;
}

std::string message_of(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
    return on_one_line(fmt::format("{}: {}", failure->path1().string(), failure->code().message()));
  }
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory; try a smaller box";
  return on_one_line(error.what());
}

}  // namespace bitumen
