#pragma once

#include <cstdlib>
#include <filesystem>
#include <string_view>

#include "formats/file.hpp"

namespace bitumen {

/// A new, empty folder that is removed again.
class Scratch {
 public:
  Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "bitumen-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw_file_error(name, "create");
    folder_ = name;
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    remove_all(folder_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const {
    std::filesystem::path file = folder_ / name;
    create_directories(file.parent_path());
    write_file(file, content);
    return file;
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace bitumen
