#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

/// Files whose every failure is a `DataError` that names the path and the cause.
namespace bitumen {

/// Throws for the failure that `errno` holds: "PATH: cannot ACTION: CAUSE".
[[noreturn]] void throw_file_error(const std::filesystem::path& path, std::string_view action);

class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);

  void write(std::string_view text);
  /// Several threads may call this at once. Not for a file that `write` is used on.
  void write_at(size_t offset, std::span<const std::byte> bytes) const;
  /// The file is whole only once this returns.
  void close();

 private:
  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Makes the folder and its parents, unless they exist.
void make_folder(const std::filesystem::path& folder);

void write_file(const std::filesystem::path& path, std::string_view content);

/// A name beside a file's, for new content that replaces the old only once it is whole and has been checked.
class DraftFile {
 public:
  explicit DraftFile(std::filesystem::path target);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  /// Removes a draft that was not published.
  ~DraftFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void publish() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

/// Writes beside `path` and then renames, so that a failure leaves the old content.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// Refuses a file of more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, size_t most_bytes);

}  // namespace bitumen
