#include "pipeline/osm/json_parts.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "pipeline/osm/limits.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kClosing = "]}";
/// It ends as the part before did, in an object of a list.
constexpr std::string_view kReopening = R"({"":[{})";
constexpr int kListDepth = 2;

/// Counted from 1, so it is past the end of a text that stops too soon. simdjson does not say where an error is.
std::optional<size_t> first_bad_byte(const std::string& text) {
  try {
    std::ignore = nlohmann::json::parse(text, [](auto&&... /*event*/) { return false; });
  } catch (const nlohmann::json::parse_error& error) {
    return error.byte;
  } catch (const nlohmann::json::out_of_range&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

bool JsonParts::advance() {
  if (ended_) return false;
  if (!next_.empty()) skipped_ += part_.size() - kClosing.size() - kReopening.size();
  part_ = next_;
  for (std::string piece = source_(); !piece.empty(); piece = source_()) {
    part_ += piece;
    if (const size_t cut = scan(); cut > 0) {
      next_.assign(kReopening).append(part_, cut);
      scanned_ = scanned_ - cut + kReopening.size();
      part_.replace(cut, std::string::npos, kClosing);
      return true;
    }
    if (part_.size() > kMaxObjectBytes) refuse(object_too_large());
  }
  ended_ = true;
  return true;
}

size_t JsonParts::scan() {
  const std::string_view text = part_;
  size_t cut = 0;
  size_t at = scanned_;
  bool in_string = in_string_;
  for (; at < text.size(); ++at) {
    const char letter = text[at];
    in_string ^= letter == '"';
    if (letter == '\\') {
      ++at;
    } else if ((letter == '{' || letter == '[') && !in_string) {
      if (++depth_ == kListDepth) in_list_ = letter == '[';
      if (depth_ <= kMaxNesting) continue;
      part_.resize(at);
      refuse(nested_too_deep());
    } else if ((letter == '}' || letter == ']') && !in_string) {
      if (--depth_ == kListDepth && in_list_) cut = at + 1;
    }
  }
  scanned_ = at;
  in_string_ = in_string;
  return cut;
}

void JsonParts::refuse(const std::string& cause) const {
  // A stray quote can make text seem to be past a limit, so an error of syntax goes first.
  const std::optional<size_t> byte = first_bad_byte(part_);
  const bool at_end = byte > part_.size();
  if (!byte || (at_end && !ended_)) throw DataError(cause);
  throw DataError(fmt::format("is {} at byte {}", at_end ? "cut off" : "not valid JSON", skipped_ + *byte));
}

}  // namespace bitumen
