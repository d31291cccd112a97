#include "pipeline/cli/watch.hpp"

#include <map>
#include <thread>

#include "formats/error.hpp"
#include "formats/file_stamp.hpp"
#include "pipeline/cli/console.hpp"
#include "pipeline/level/build_cache.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Looking, unlike being told, also works over a network and through links, and costs a few microseconds a file.
constexpr auto kBetweenLooks = 8ms;
/// A file that has not changed for this long is taken to be whole. If it is not, it will change again.
constexpr auto kSettling = 3ms;
constexpr auto kBetweenTries = 200ms;

using Stamps = std::map<fs::path, FileStamp>;

/// Of each file that the level is built from, and of each folder where a new file would count.
Stamps stamps_of(const Spec& spec) {
  std::vector<fs::path> paths{spec.file, spec.style_file, spec.textures, spec.terrain.source};
  std::error_code not_a_folder;
  paths.insert(paths.end(), fs::directory_iterator(spec.textures, not_a_folder), {});
  for (const Landmark& landmark : spec.landmarks) paths.push_back(landmark.file);
  if (!spec.layout && !spec.track) {
    paths.push_back(find_extract(spec));
    if (spec.extract.empty()) paths.push_back(cache_folder());
  }
  Stamps stamps;
  for (const fs::path& path : paths) stamps[path] = stamp_of(path);
  return stamps;
}

/// Returns whether any had changed.
bool refresh(Stamps& stamps) {
  bool changed = false;
  for (auto& [path, stamp] : stamps) {
    const FileStamp now = stamp_of(path);
    changed = std::exchange(stamp, now) != now || changed;
  }
  return changed;
}

void wait_for_change(Stamps& stamps) {
  while (!refresh(stamps)) std::this_thread::sleep_for(kBetweenLooks);
  do {
    std::this_thread::sleep_for(kSettling);
  } while (refresh(stamps));
}

struct Reading {
  Spec spec;
  Stamps stamps;
};

/// The spec says which files to stamp, so it is read again after them, lest a change fall between the two.
Reading read_stamped(const std::function<Spec()>& read) {
  Stamps stamps = stamps_of(read());
  return {read(), std::move(stamps)};
}

/// A spec that cannot be read names no files to wait on, so it is simply tried again.
Reading read_until_good(const std::function<Spec()>& read) {
  for (std::string last;; std::this_thread::sleep_for(kBetweenTries)) {
    try {
      return read_stamped(read);
    } catch (const std::exception& error) {
      if (std::exchange(last, message_of(error)) != message_of(error)) print_error(last);
    }
  }
}

}  // namespace

void watch(const std::function<Spec()>& read, const std::function<void(const Spec&, BuildCache*)>& build) {
  BuildCache cache;
  for (Reading reading = read_stamped(read);; reading = read_until_good(read)) {
    try {
      build(reading.spec, &cache);
    } catch (const std::exception& error) {
      print_error(message_of(error));
    }
    std::fflush(stdout);
    wait_for_change(reading.stamps);
  }
}

}  // namespace bitumen
