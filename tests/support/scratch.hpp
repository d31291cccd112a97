#pragma once

#include <filesystem>
#include <string_view>

#include "formats/file.hpp"
#include "formats/scratch_folder.hpp"

namespace bitumen {

/// A scratch folder to write files into.
class Scratch {
 public:
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }

  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const {
    std::filesystem::path file = folder() / name;
    create_directories(file.parent_path());
    write_file(file, content);
    return file;
  }

 private:
  ScratchFolder folder_;
};

}  // namespace bitumen
