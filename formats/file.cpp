#include "formats/file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "formats/error.hpp"

namespace bitumen {

void throw_file_error(const std::filesystem::path& path, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  throw DataError(fmt::format("{}: cannot {}: {}", path.string(), action, cause));
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose) {
  if (!file_) throw_file_error(path_, "write");
}

void OutputFile::write(std::string_view text) {
  if (text.empty()) return;
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) throw_file_error(path_, "write");
}

void OutputFile::write_at(size_t offset, std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = pwrite(fileno(file_.get()), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (written <= 0) throw_file_error(path_, "write");
    bytes = bytes.subspan(written);
    offset += written;
  }
}

void OutputFile::close() {
  if (std::fclose(file_.release()) != 0) throw_file_error(path_, "write");
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw DataError(fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  OutputFile file(path);
  file.write(content);
  file.close();
}

DraftFile::DraftFile(std::filesystem::path target)
    : target_(std::move(target)), path_(fmt::format("{}.{}.part", target_.string(), getpid())) {}

DraftFile::~DraftFile() { unlink(path_.c_str()); }

void DraftFile::publish() const {
  if (std::rename(path_.c_str(), target_.c_str()) != 0) throw_file_error(target_, "replace");
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
  const DraftFile draft(path);
  write_file(draft.path(), content);
  draft.publish();
}

std::string read_file(const std::filesystem::path& path, size_t most_bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw_file_error(path, "read");
  std::string content;
  std::array<char, 1 << 16> block;
  while (const size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), size);
    if (content.size() > most_bytes) {
      throw DataError(fmt::format("{}: larger than the limit of {} bytes", path.string(), most_bytes));
    }
  }
  if (std::ferror(file.get()) != 0) throw_file_error(path, "read");
  return content;
}

}  // namespace bitumen
