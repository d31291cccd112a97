#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

/// A value in a TOML file, read strictly: whatever is not as asked throws a `DataError` with the file, line and key.
class TomlValue {
 public:
  /// The top table of `text`, which came from `file`.
  static TomlValue parse(std::string_view text, const std::string& file);

  /// Checks that this is a table with no other keys, and suggests the nearest of these for one that is not.
  void allow_keys(std::initializer_list<std::string> keys) const;
  [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
  /// Those of a table, sorted.
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] TomlValue at(std::string_view key) const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number(double least, double most) const;
  [[nodiscard]] int whole_number(int least, int most) const;
  /// The index of this text, in any case, among `names`, as an enumerator.
  template <class Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(index_among(names));
  }
  [[nodiscard]] std::vector<TomlValue> list() const;
  /// A list of exactly `size` items.
  [[nodiscard]] std::vector<TomlValue> list(size_t size) const;
  [[nodiscard]] std::vector<TomlValue> list(size_t least, size_t most) const;

  /// "FILE:LINE"
  [[nodiscard]] std::string place() const;
  /// Throws "FILE:LINE: `KEY` PROBLEM".
  [[noreturn]] void reject(std::string_view problem) const;

 private:
  struct Place;

  explicit TomlValue(Place place);
  [[nodiscard]] size_t index_among(std::span<const std::string_view> names) const;

  std::shared_ptr<const Place> place_;
};

}  // namespace bitumen
