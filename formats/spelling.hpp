#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

/// Up to `count` of the candidates, those that are the fewest edits from `word` first.
std::vector<std::string> nearest_spellings(std::string_view word, std::span<const std::string> candidates,
                                           size_t count);

}  // namespace bitumen
