#pragma once

#include <string>
#include <string_view>

namespace bitumen {

/// `text` as a JSON string, quotes included, for writers that build no document tree. Bad UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

}  // namespace bitumen
