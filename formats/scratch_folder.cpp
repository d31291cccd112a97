#include "formats/scratch_folder.hpp"

#include <cstdlib>

#include "formats/file.hpp"

namespace bitumen {

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "bitumen-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw_file_error(pattern, "make a temporary folder");
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace bitumen
