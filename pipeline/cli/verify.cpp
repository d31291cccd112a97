#include "pipeline/verify/verify.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kPictureFile = "bitumen-faults.png";

/// The verdict stands even if the level's folder cannot be written.
void update_picture(const verify::WrittenLevel& level, const verify::Findings& findings,
                    const VerifyArguments& arguments) try {
  const std::filesystem::path by_default = arguments.folder / kPictureFile;
  if (findings.empty() && arguments.picture.empty()) {
    if (exists(by_default)) remove(by_default);
    return;
  }
  const std::filesystem::path& picture = arguments.picture.empty() ? by_default : arguments.picture;
  replace_file(picture, verify::draw_findings(level, findings));
  if (!arguments.json) fmt::print("picture: {}\n", picture.string());
} catch (const std::runtime_error& error) {
  print_warning(message_of(error));
}

}  // namespace

ExitStatus run_verify(const VerifyArguments& arguments) {
  verify::WrittenLevel level;
  verify::Verdict verdict;
  with_threads(arguments.threads, [&] {
    level = verify::read_level(arguments.folder);
    verdict = verify::judge(level);
  });
  fmt::print("{}", arguments.json ? to_json(verdict) + '\n' : to_text(verdict));
  update_picture(level, verdict.findings, arguments);
  return verdict.findings.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace bitumen
