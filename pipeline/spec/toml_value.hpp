#pragma once

#include <filesystem>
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
  /// The top table of `text`, which came from `file`. One of its `plain_keys` that is found below a table's heading
  /// is said to belong above it.
  static TomlValue parse(std::string_view text, const std::string& file, std::vector<std::string> plain_keys = {});

  /// The top table of a user's file, which may have only these plain keys and tables.
  static TomlValue read(const std::filesystem::path& file, std::vector<std::string> plain_keys,
                        std::vector<std::string> tables);

  /// Checks that this is a table with no other keys, and suggests the nearest of these for one that is not.
  void allow_keys(const std::vector<std::string>& keys) const;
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
  /// The list under a key of this table, or no items if it lacks the key.
  [[nodiscard]] std::vector<TomlValue> list_at(std::string_view key, size_t most) const;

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
