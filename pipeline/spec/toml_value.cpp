#include "pipeline/spec/toml_value.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_text.hpp"
#include "formats/spelling.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

std::string place_of(const toml::source_region& where) {
  return fmt::format("{}:{}", where.path ? *where.path : "", where.begin.line);
}

[[noreturn]] void fail(const toml::source_region& where, std::string_view problem) {
  throw DataError(fmt::format("{}: {}", place_of(where), problem));
}

}  // namespace

struct TomlValue::Place {
  struct Document {
    toml::table top;
    std::vector<std::string> plain_keys;
  };

  std::shared_ptr<const Document> document;
  const toml::node* node = nullptr;
  std::string key;  ///< dotted, from the top of the file

  [[nodiscard]] std::string key_of(std::string_view member) const {
    return fmt::format("{}{}{}", key, key.empty() ? "" : ".", member);
  }
};

TomlValue::TomlValue(Place place) : place_(std::make_shared<Place>(std::move(place))) {}

TomlValue TomlValue::parse(std::string_view text, const std::string& file, std::vector<std::string> plain_keys) {
  try {
    const auto document =
        std::make_shared<Place::Document>(Place::Document{toml::parse(text, file), std::move(plain_keys)});
    return TomlValue({document, &document->top, ""});
  } catch (const toml::parse_error& error) {
    throw DataError(fmt::format("{}:{}: not valid TOML: {}", file, error.source().begin.line, error.description()));
  }
}

TomlValue TomlValue::read(const std::filesystem::path& file, std::vector<std::string> plain_keys,
                          std::vector<std::string> tables) {
  constexpr size_t kMostBytes = 1 << 20;
  tables.insert(tables.end(), plain_keys.begin(), plain_keys.end());
  TomlValue top = parse(read_file(file, kMostBytes), file.string(), std::move(plain_keys));
  top.allow_keys(tables);
  return top;
}

std::string TomlValue::place() const { return place_of(place_->node->source()); }

std::vector<std::string> TomlValue::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, value] : *place_->node->as_table()) keys.emplace_back(key.str());
  return keys;
}

void TomlValue::reject(std::string_view problem) const {
  fail(place_->node->source(), place_->key.empty() ? problem : fmt::format("`{}` {}", place_->key, problem));
}

void TomlValue::allow_keys(const std::vector<std::string>& keys) const {
  if (!place_->node->is_table()) reject(fmt::format("must be a table, such as [{}]", place_->key));
  for (const auto& [key, value] : *place_->node->as_table()) {
    if (std::ranges::count(keys, key.str()) > 0) continue;
    if (!place_->node->as_table()->is_inline() && std::ranges::count(place_->document->plain_keys, key.str()) > 0) {
      fail(key.source(), fmt::format("`{}` belongs above the first table; here TOML takes it as a key of `{}`",
                                     key.str(), place_->key));
    }
    fail(key.source(), fmt::format("unknown key {}; the nearest valid one is `{}`", json_string(place_->key_of(key)),
                                   place_->key_of(nearest_spellings(key, keys, 1).front())));
  }
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  const toml::node* member = toml::node_view(place_->node)[key].node();
  if (member == nullptr) return std::nullopt;
  return TomlValue({place_->document, member, place_->key_of(key)});
}

TomlValue TomlValue::at(std::string_view key) const {
  const std::optional<TomlValue> member = find(key);
  if (!member) reject(fmt::format("needs the key `{}`", key));
  return *member;
}

std::string TomlValue::text() const {
  if (!place_->node->is_string()) reject("must be text in quotes");
  return place_->node->as_string()->get();
}

bool TomlValue::flag() const {
  if (!place_->node->is_boolean()) reject("must be true or false");
  return place_->node->as_boolean()->get();
}

double TomlValue::number(double least, double most) const {
  const std::optional<double> value = place_->node->value<double>();
  // A limit that was worked out may be a rounding error away from the figure that the message gives for it.
  constexpr double kRounding = 1e-9;
  if (!value || !(*value >= least - kRounding && *value <= most + kRounding))
    reject(fmt::format("must be a number from {:.12g} to {:.12g}", least, most));
  return std::clamp(*value, least, most);
}

int TomlValue::whole_number(int least, int most) const {
  const std::optional<int> value = place_->node->is_number() ? place_->node->value<int>() : std::nullopt;
  if (!value || *value < least || *value > most)
    reject(fmt::format("must be a whole number from {} to {}", least, most));
  return *value;
}

size_t TomlValue::index_among(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, in_lower_case(text()));
  if (found == names.end()) reject(fmt::format("must be one of \"{}\"", fmt::join(names, "\", \"")));
  return found - names.begin();
}

std::vector<TomlValue> TomlValue::list() const {
  if (!place_->node->is_array())
    reject(fmt::format("must be a list in square brackets, or [[{}]] tables", place_->key));
  std::vector<TomlValue> items;
  for (const toml::node& item : *place_->node->as_array()) {
    items.push_back(TomlValue({place_->document, &item, place_->key}));
  }
  return items;
}

std::vector<TomlValue> TomlValue::list(size_t size) const {
  if (!place_->node->is_array() || place_->node->as_array()->size() != size) {
    reject(fmt::format("must be a list of {} in square brackets", size));
  }
  return list();
}

std::vector<TomlValue> TomlValue::list(size_t least, size_t most) const {
  std::vector<TomlValue> items = list();
  if (items.size() < least || items.size() > most) reject(fmt::format("must have {} to {} items", least, most));
  return items;
}

std::vector<TomlValue> TomlValue::list_at(std::string_view key, size_t most) const {
  const std::optional<TomlValue> value = find(key);
  return value ? value->list(0, most) : std::vector<TomlValue>();
}

}  // namespace bitumen
