#include "formats/spelling.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace bitumen {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= b.size(); ++i) {
      const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(b[i - 1]));
      const size_t replaced = diagonal + (same ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> nearest_spellings(std::string_view word, std::span<const std::string> candidates,
                                           size_t count) {
  std::vector<std::pair<size_t, std::string_view>> ranked;
  for (const std::string& candidate : candidates) ranked.emplace_back(edit_distance(word, candidate), candidate);
  std::ranges::sort(ranked);
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  std::vector<std::string> nearest;
  for (size_t i = 0; i < std::min(count, ranked.size()); ++i) nearest.emplace_back(ranked[i].second);
  return nearest;
}

}  // namespace bitumen
