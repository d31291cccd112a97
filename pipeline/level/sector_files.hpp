#pragma once

#include <filesystem>

#include "pipeline/level/sector.hpp"

namespace bitumen {

/// The files of one sector's job. They are named for a digest of its input and of the program, so a result that is
/// there is the right one, and each appears only once it is whole.
class SectorJob {
 public:
  /// The job of an input file.
  explicit SectorJob(std::filesystem::path input) : input_(std::move(input)) {}
  /// Writes the input into a folder, unless its job is done there.
  static SectorJob post(const SectorInput& input, const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& input() const { return input_; }
  [[nodiscard]] std::filesystem::path glb() const { return beside(".glb"); }
  /// Nothing until the job is done, or if its files have since been damaged.
  [[nodiscard]] std::optional<SectorResult> result() const;

  /// Does nothing if it is done. Throws `DataError` for an input that is damaged, or that another program wrote.
  void run() const;

 private:
  [[nodiscard]] std::filesystem::path beside(const char* extension) const {
    return std::filesystem::path(input_).replace_extension(extension);
  }

  std::filesystem::path input_;
};

std::vector<SectorJob> not_done(std::vector<SectorJob> jobs);

}  // namespace bitumen
