#include "pipeline/level/sector_files.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/level/archive.hpp"

namespace bitumen {
namespace {

namespace fs = std::filesystem;

constexpr size_t kSealBytes = 32;

struct Receipt {
  std::uintmax_t glb_bytes = 0;
  SectorResult result;
};

/// Heads a file, and shows that this program wrote just these bytes.
std::string seal_of(std::string_view bytes) { return to_hex(key_of(program_digest(), digest_of_bytes(bytes))); }

template <class Value>
std::optional<Value> read_sealed(const fs::path& path) {
  std::string bytes = read_file(path, UINT32_MAX);
  const std::string seal = bytes.substr(0, kSealBytes);
  if (seal != seal_of(bytes.erase(0, kSealBytes))) return std::nullopt;
  return from_bytes<Value>(std::move(bytes));
}

}  // namespace

SectorJob SectorJob::post(const SectorInput& input, const fs::path& folder) {
  const std::string bytes = to_bytes(input);
  const std::string seal = seal_of(bytes);
  SectorJob job(folder / fmt::format("{}-{}.input", input.name, seal));
  if (!job.result()) replace_file(job.input(), seal + bytes);
  return job;
}

std::optional<SectorResult> SectorJob::result() const {
  if (!exists(beside(".result"))) return std::nullopt;
  std::optional<Receipt> receipt = read_sealed<Receipt>(beside(".result"));
  std::error_code missing;
  if (!receipt || receipt->glb_bytes != fs::file_size(glb(), missing)) return std::nullopt;
  return std::move(receipt->result);
}

void SectorJob::run() const {
  if (result()) return;
  std::optional<SectorInput> input = read_sealed<SectorInput>(input_);
  if (!input) {
    throw DataError(fmt::format("{}: not a whole sector's input from this very program", input_.string()));
  }
  const DraftFile draft(glb());
  Receipt receipt{.result = build_sector(std::move(*input), draft.path())};
  receipt.glb_bytes = fs::file_size(draft.path());
  draft.publish();
  const std::string bytes = to_bytes(receipt);
  replace_file(beside(".result"), seal_of(bytes) + bytes);
}

std::vector<SectorJob> not_done(std::vector<SectorJob> jobs) {
  std::erase_if(jobs, [](const SectorJob& job) { return job.result().has_value(); });
  return jobs;
}

}  // namespace bitumen
