#include "formats/file_stamp.hpp"

#include <sys/stat.h>

namespace bitumen {

FileStamp stamp_of(const std::filesystem::path& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0) return {};
  return {static_cast<std::int64_t>(facts.st_ino), facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
}

}  // namespace bitumen
