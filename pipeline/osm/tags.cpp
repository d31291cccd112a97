#include "pipeline/osm/tags.hpp"

#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr size_t kUsualTagCount = 16;

std::string_view take_text(std::string_view& packed) {
  const std::string_view text = packed.substr(0, packed.find('\0'));
  packed.remove_prefix(std::min(text.size() + 1, packed.size()));
  return trimmed(text);
}

}  // namespace

Tags::Tags(std::string_view packed) {
  if (!packed.empty()) tags_.reserve(kUsualTagCount);
  while (!packed.empty()) {
    const std::string_view key = take_text(packed);
    keys_ |= bit_of(key);
    tags_.emplace_back(key, take_text(packed));
  }
}

std::optional<double> Tags::measure(std::string_view key, const Measure& measure, OsmId id, Faults& faults) const {
  const std::string_view text = (*this)[key];
  if (text.empty()) return std::nullopt;
  const std::optional<double> value = measure.parse(text);
  if (value && *value >= measure.least && *value <= measure.most) return value;
  faults.push_back({measure.fault, id, quote(key)});
  return std::nullopt;
}

std::string Tags::quote(std::string_view key) const { return std::string(key) + '=' + clean_text((*this)[key]); }

std::string Tags::name() const { return clean_text((*this)["name"]); }

bool Tags::out_of_the_open() const {
  if (says("indoor") || is("location", {"underground", "indoor", "roof", "rooftop"})) return true;
  // A hillside street may carry the level of the building beside it, so a level counts only with a layer or a roof.
  const double level = parse_number((*this)["level"]).value_or(0);
  const double layer = parse_number((*this)["layer"]).value_or(0);
  return level != 0 && !says("bridge") && (layer != 0 || says("covered") || says("tunnel"));
}

}  // namespace bitumen
