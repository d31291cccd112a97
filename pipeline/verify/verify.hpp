#pragma once

#include "pipeline/verify/finding.hpp"
#include "pipeline/verify/written_level.hpp"

/// Proves a level from its files, with geometry of its own: nothing here shares a query with the code that builds.
namespace bitumen::verify {

struct Verdict {
  Findings findings;  ///< by flaw; those of one flaw within a few metres are given once
  size_t lanes = 0;
  size_t routes = 0;
  double metres = 0;  ///< of lanes and routes
};

Verdict judge(const WrittenLevel& level);

/// A few lines for each of the first findings, and a tally.
std::string to_text(const Verdict& verdict);
std::string to_json(const Verdict& verdict);

/// A PNG map of the level's own faces, with the findings numbered as in the report.
std::string draw_findings(const WrittenLevel& level, const Findings& findings);

}  // namespace bitumen::verify
