#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/error.hpp"
#include "formats/json_text.hpp"
#include "pipeline/verify/verify.hpp"

namespace bitumen::verify {
namespace {

/// A way that an editor has not uploaded has a negative id, and no page.
std::string link_to(const Finding& finding) {
  const bool has_page = finding.way && *finding.way > 0;
  if (!has_page && !finding.place) return "";
  std::string link = "https://www.openstreetmap.org/";
  if (has_page) link += fmt::format("way/{}", *finding.way);
  if (finding.place) {
    link += fmt::format("?mlat={0:.6f}&mlon={1:.6f}#map=19/{0:.6f}/{1:.6f}", finding.place->lat, finding.place->lon);
  }
  return link;
}

std::string text_of(const Finding& finding, size_t number) {
  std::string text = fmt::format("{:4}. {}: {}", number, name_of(finding.flaw), on_one_line(finding.subject));
  if (finding.way) text += fmt::format(", way {}", *finding.way);
  if (finding.at) text += fmt::format(", at {:.1f}, {:.2f}, {:.1f}", finding.at->x, finding.at->y, finding.at->z);
  text += fmt::format("\n      {}\n", on_one_line(finding.cause));
  const std::string link = link_to(finding);
  return link.empty() ? text : fmt::format("{}      {}\n", text, link);
}

std::string json_of(const Finding& finding) {
  std::string text = fmt::format(R"({{"kind":"{}","subject":{},"cause":{})", name_of(finding.flaw),
                                 json_string(finding.subject), json_string(finding.cause));
  if (finding.way) text += fmt::format(R"(,"way":{})", *finding.way);
  if (finding.at) append_json(text += R"(,"position":)", *finding.at);
  if (finding.place) text += fmt::format(R"(,"lat":{:.7f},"lon":{:.7f})", finding.place->lat, finding.place->lon);
  if (const std::string link = link_to(finding); !link.empty()) text += R"(,"link":)" + json_string(link);
  return text + '}';
}

}  // namespace

std::string_view name_of(Flaw flaw) {
  constexpr std::array<std::string_view, 10> kNames = {
      "convention", "gap",   "step", "obstruction",   "low_headroom",
      "steep",      "crest", "hole", "buried_marker", "floating_marker"};
  return kNames[static_cast<size_t>(flaw)];
}

std::string to_text(const Verdict& verdict) {
  constexpr size_t kListedOfEachFlaw = 10;
  std::string text;
  std::map<Flaw, size_t> counts;
  for (size_t i = 0; i < verdict.findings.size(); ++i) {
    if (++counts[verdict.findings[i].flaw] <= kListedOfEachFlaw) text += text_of(verdict.findings[i], i + 1);
  }
  std::vector<std::string> tally;
  bool cut_short = false;
  for (const auto& [flaw, count] : counts) {
    tally.push_back(fmt::format("{} {}", name_of(flaw), count));
    cut_short |= count > kListedOfEachFlaw;
  }
  text += fmt::format("swept {} lanes and {} routes, {:.1f} km: ", verdict.lanes, verdict.routes, verdict.metres / 1e3);
  if (tally.empty()) return text + "no faults\n";
  return text + fmt::format("{}{}\n", fmt::join(tally, ", "), cut_short ? " (--json lists all)" : "");
}

std::string to_json(const Verdict& verdict) {
  std::vector<std::string> faults(verdict.findings.size());
  std::ranges::transform(verdict.findings, faults.begin(), json_of);
  return fmt::format(R"({{"lanes":{},"routes":{},"metres":{:.0f},"faults":[{}]}})", verdict.lanes, verdict.routes,
                     verdict.metres, fmt::join(faults, ","));
}

}  // namespace bitumen::verify
