#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

namespace bitumen {

/// Text in pieces, which are never joined in memory.
using TextParts = std::vector<std::string>;

/// The items of a JSON array, as text: a city has too many for a document tree to be quick.
class JsonList {
 public:
  /// Returns the new item's index.
  template <class Format, class... Args>
  size_t add(const Format& format, const Args&... args) {
    constexpr size_t kLongestPart = size_t{32} << 10;
    fmt::memory_buffer item;
    if (size_ > 0) item.push_back(',');
    fmt::format_to(fmt::appender(item), format, args...);
    if (parts_.empty() || parts_.back().size() > kLongestPart) parts_.emplace_back();
    parts_.back().append(item.data(), item.size());
    return size_++;
  }

  void add_all(JsonList more) {
    if (size_ > 0 && more.size_ > 0) parts_.emplace_back(",");
    for (std::string& part : more.parts_) parts_.push_back(std::move(part));
    size_ += more.size_;
  }

  [[nodiscard]] size_t size() const { return size_; }

  /// `,"key":[...]`, or nothing, since glTF allows no empty array.
  [[nodiscard]] std::string member(std::string_view key) const {
    return size_ == 0 ? "" : fmt::format(R"(,"{}":[{}])", key, fmt::join(parts_, ""));
  }

  /// The same without a copy.
  void move_member_to(TextParts& text, std::string_view key) {
    if (std::exchange(size_, 0) == 0) return;
    text.push_back(fmt::format(R"(,"{}":[)", key));
    for (std::string& part : std::exchange(parts_, {})) text.push_back(std::move(part));
    text.emplace_back("]");
  }

 private:
  TextParts parts_;
  size_t size_ = 0;
};

}  // namespace bitumen
