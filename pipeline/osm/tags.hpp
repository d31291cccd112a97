#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "pipeline/osm/faults.hpp"

namespace bitumen {

/// How a numeric tag is read, and between which values it makes sense.
struct Measure {
  std::optional<double> (*parse)(std::string_view);
  double least;
  double most;
  FaultKind fault;
};

/// The tags of one object, without stray spaces. Refers to the text that it was made from.
class Tags {
 public:
  /// `packed` is in the form of `Element::tags`.
  explicit Tags(std::string_view packed);

  /// Empty if absent.
  std::string_view operator[](std::string_view key) const {
    if ((keys_ & bit_of(key)) == 0) return {};
    for (const auto& [name, value] : tags_) {
      if (name == key) return value;
    }
    return {};
  }
  [[nodiscard]] bool has(std::string_view key) const { return !(*this)[key].empty(); }
  /// Present, and not a way of saying no.
  [[nodiscard]] bool says(std::string_view key) const { return !is(key, {"", "no", "false", "0", "none"}); }
  [[nodiscard]] bool is(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::find(values.begin(), values.end(), (*this)[key]) != values.end();
  }
  /// What a table of `{value, meaning}` rows has for this key's value.
  template <class Table>
  [[nodiscard]] auto look_up(std::string_view key, const Table& table) const {
    const std::string_view value = (*this)[key];
    std::optional<typename Table::value_type::second_type> meaning;
    if (value.empty()) return meaning;
    const auto row = std::find_if(table.begin(), table.end(), [&](const auto& entry) { return entry.first == value; });
    if (row != table.end()) meaning = row->second;
    return meaning;
  }

  /// Nothing if the tag is absent, or if it makes no sense, which is added to `faults`.
  std::optional<double> measure(std::string_view key, const Measure& measure, OsmId id, Faults& faults) const;
  /// The tag as `key=value`, fit to print.
  [[nodiscard]] std::string quote(std::string_view key) const;
  [[nodiscard]] std::string name() const;

  /// Inside a building, on its roof or under the ground.
  [[nodiscard]] bool out_of_the_open() const;

  [[nodiscard]] auto begin() const { return tags_.begin(); }
  [[nodiscard]] auto end() const { return tags_.end(); }

 private:
  /// Most keys that are asked for are absent, and a set of these bits shows that without a search.
  static constexpr std::uint64_t bit_of(std::string_view key) {
    return std::uint64_t{1} << (key.empty() ? 0 : (key.size() * 7 + static_cast<unsigned char>(key.front())) % 64);
  }

  std::uint64_t keys_ = 0;
  std::vector<std::pair<std::string_view, std::string_view>> tags_;
};

/// A row of a table for `Tags::look_up`.
template <class Meaning>
using TagRow = std::pair<std::string_view, Meaning>;

}  // namespace bitumen
