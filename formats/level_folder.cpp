#include "formats/level_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWorkFolder = ".bitumen-draft";
constexpr std::string_view kIncoming = "new";
constexpr std::string_view kOutgoing = "old";

struct Move {
  fs::path from;
  fs::path to;
};

const fs::path& made(const fs::path& folder) {
  make_folder(folder);
  return folder;
}

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

/// `level.json` arrives first and leaves last, since it says whose the others are; `level.glb` does the opposite.
std::vector<std::string> in_order_of_arrival(std::vector<std::string> names) {
  std::ranges::sort(names, {}, [](const std::string& name) {
    return std::tuple(name != kLevelInfoFile, name == kLevelGlbFile, std::string_view(name));
  });
  return names;
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder));
  }
  return names;
}

/// A build writes only in the folder itself and among its sectors.
bool is_own_place(const fs::path& folder, const fs::path& name) {
  return name == name.filename() || (name.parent_path() == kSectorsFolder && !is_symlink(folder / kSectorsFolder));
}

/// The files of the folder that an earlier build wrote.
std::vector<std::string> files_of_last_level(const fs::path& folder) {
  std::vector<std::string> listed;
  try {
    listed = read_level_info(folder / kLevelInfoFile).files;
  } catch (const DataError&) {
    return {};
  }
  std::erase_if(listed, [&](const std::string& name) {
    return !is_own_place(folder, name) || !is_taken(folder / name) || fs::is_directory(folder / name);
  });
  return listed;
}

/// Makes every move or, as far as the system allows, none.
void move_all(const std::vector<Move>& moves) {
  for (size_t done = 0; done < moves.size(); ++done) {
    std::error_code error;
    fs::rename(moves[done].from, moves[done].to, error);
    if (!error) continue;
    const std::string message = fmt::format("{}: cannot move: {}", moves[done].from.string(), error.message());
    while (done-- > 0) fs::rename(moves[done].to, moves[done].from, error);
    throw DataError(message);
  }
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder, Use use)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw_file_error(folder, "open the folder");
  if (flock(descriptor_, use == Use::Write ? LOCK_EX : LOCK_SH) != 0) {
    close(descriptor_);
    throw_file_error(folder, "lock the folder");
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

Asset read_sector(const fs::path& folder, const SectorEntry& sector, AssetDetail detail) {
  const FolderLock lock(folder, FolderLock::Use::Read);
  return read_asset(folder / sector.file, detail);
}

LevelDraft::LevelDraft(const fs::path& folder)
    : folder_(folder), work_(folder / kWorkFolder), lock_(made(folder), FolderLock::Use::Write) {
  fs::remove_all(work_);  // left by a build that was killed
  made(work_ / kIncoming / kSectorsFolder);
  made(work_ / kOutgoing / kSectorsFolder);
}

LevelDraft::~LevelDraft() {
  std::error_code ignored;
  fs::remove_all(work_, ignored);
}

fs::path LevelDraft::path(std::string_view name) const { return work_ / kIncoming / name; }

void LevelDraft::publish(LevelInfo info) {
  info.files = names_in(work_ / kIncoming);
  info.files.emplace_back(kLevelInfoFile);
  std::ranges::sort(info.files);
  write_file(path(kLevelInfoFile), to_json(info));

  std::vector<std::string> old_files = in_order_of_arrival(files_of_last_level(folder_));
  std::ranges::reverse(old_files);
  const std::set<std::string> replaced(old_files.begin(), old_files.end());
  std::vector<Move> moves;
  moves.reserve(old_files.size() + info.files.size());
  for (const std::string& name : old_files) moves.push_back({folder_ / name, work_ / kOutgoing / name});
  for (const std::string& name : in_order_of_arrival(info.files)) {
    if (is_taken(folder_ / name) && !replaced.contains(name)) {
      throw DataError(fmt::format("{}: not a file that bitumen wrote, so it stays; move it, or choose another folder",
                                  (folder_ / name).string()));
    }
    moves.push_back({path(name), folder_ / name});
  }
  if (!info.sectors.empty()) make_folder(folder_ / kSectorsFolder);
  move_all(moves);
  if (std::ranges::any_of(old_files, [](const fs::path& name) { return name.has_parent_path(); })) {
    rmdir((folder_ / kSectorsFolder).c_str());  // fails unless it is left empty
  }
}

}  // namespace bitumen
