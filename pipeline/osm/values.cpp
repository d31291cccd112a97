#include "pipeline/osm/values.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <span>

namespace bitumen {
namespace {

constexpr size_t kLongestText = 255;
constexpr double kFoot = 0.3048;
constexpr double kInch = 0.0254;
constexpr double kMilePerHour = 0.44704;
constexpr double kKnot = 0.514444;

struct Unit {
  std::string_view name;
  double size = 1;
};

// The first of each list is what a bare number means.
constexpr auto kPlain = std::to_array<Unit>({{"", 1}});
constexpr auto kLengths = std::to_array<Unit>(
    {{"m", 1},      {"m.", 1},     {"meter", 1},   {"meters", 1},   {"metre", 1},    {"metres", 1},
     {"м", 1},      {"米", 1},     {"cm", 0.01},   {"km", 1000},    {"'", kFoot},    {"′", kFoot},
     {"’", kFoot},  {"ft", kFoot}, {"ft.", kFoot}, {"feet", kFoot}, {"foot", kFoot}, {"\"", kInch},
     {"''", kInch}, {"″", kInch},  {"”", kInch},   {"in", kInch},   {"inch", kInch}, {"inches", kInch}});
constexpr auto kSpeeds = std::to_array<Unit>({{"km/h", kKilometrePerHour},
                                              {"kmh", kKilometrePerHour},
                                              {"kph", kKilometrePerHour},
                                              {"mph", kMilePerHour},
                                              {"knots", kKnot}});
constexpr auto kHedges = std::to_array<std::string_view>({"~", "≈", "ca.", "ca", "approx.", "approx", "+"});

/// Lower case, with decimal points, and without no-break spaces.
std::string normalised(std::string_view text) {
  const char comma = std::count(text.begin(), text.end(), ',') > 1 || text.find(", ") != text.npos ? ';' : '.';
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (text.substr(i).starts_with("\u00a0")) {
      ++i;
    } else {
      result += c == ',' ? comma : c;
    }
  }
  return in_lower_case(std::move(result));
}

/// A number and its unit, taken off the front of a text.
struct Term {
  double number = 0;
  std::string_view unit;
};

std::optional<Term> take_term(std::string_view& text) {
  Term term;
  if (text.find_first_of("0123456789") > 2) return std::nullopt;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), term.number, std::chars_format::fixed);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(end - text.begin());
  const size_t next = std::min(text.find_first_of("0123456789-"), text.size());
  term.unit = trimmed(text.substr(0, next));
  text.remove_prefix(next);
  return term;
}

std::optional<double> size_of(std::string_view name, std::span<const Unit> units) {
  if (name.empty()) return units.front().size;
  const auto found = std::find_if(units.begin(), units.end(), [&](const Unit& unit) { return unit.name == name; });
  return found == units.end() ? std::nullopt : std::optional(found->size);
}

/// One entry of a list: a quantity, feet and inches, or a range.
std::optional<double> parse_entry(std::string_view text, std::span<const Unit> units) {
  for (const std::string_view hedge : kHedges) {
    if (text.starts_with(hedge)) text = trimmed(text.substr(hedge.size()));
  }
  const std::optional<Term> first = take_term(text);
  const std::optional<double> first_unit = first ? size_of(first->unit, units) : std::nullopt;
  if (!first_unit) return std::nullopt;
  if (text.empty()) return first->number * *first_unit;

  const bool range = text.starts_with('-');
  if (range) text = trimmed(text.substr(1));
  const std::optional<Term> second = take_term(text);
  const std::optional<double> second_unit = second ? size_of(second->unit, units) : std::nullopt;
  if (!second_unit || !text.empty()) return std::nullopt;
  const bool inches = *first_unit == kFoot && (*second_unit == kInch || (second->unit.empty() && !range));
  if (inches) return first->number * kFoot + second->number * kInch;
  return range ? std::optional(std::max(first->number, second->number) * *second_unit) : std::nullopt;
}

std::optional<double> parse_list(std::string_view typed, std::span<const Unit> units) {
  const std::string whole = normalised(typed);
  std::optional<double> greatest;
  for (size_t start = 0; start < whole.size();) {
    const size_t end = std::min(whole.find_first_of(";|", start), whole.size());
    const std::string_view entry = trimmed(std::string_view(whole).substr(start, end - start));
    start = end + 1;
    if (entry.empty()) continue;
    const std::optional<double> value = parse_entry(entry, units);
    if (!value) return std::nullopt;
    greatest = std::max(greatest.value_or(*value), *value);
  }
  return greatest;
}

bool is_blank(utf8proc_int32_t character) {
  const utf8proc_category_t kind = utf8proc_category(character);
  return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_ZL ||
         kind == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) { return parse_list(text, kPlain); }
std::optional<double> parse_metres(std::string_view text) { return parse_list(text, kLengths); }
std::optional<double> parse_speed(std::string_view text) { return parse_list(text, kSpeeds); }

std::string_view trimmed(std::string_view text) {
  const auto blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string in_lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return text;
}

std::string_view take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 static_cast<utf8proc_ssize_t>(text.size()), &character);
  const std::string_view bytes = text.substr(0, std::max<utf8proc_ssize_t>(size, 1));
  text.remove_prefix(bytes.size());
  if (size < 0) return "\ufffd";
  return is_blank(character) ? " " : bytes;
}

std::string clean_text(std::string_view text) {
  std::string line;
  for (size_t length = 0; !text.empty() && length < kLongestText;) {
    const std::string_view character = take_character(text);
    if (character == " " && (line.empty() || line.ends_with(' '))) continue;
    line += character;
    ++length;
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

}  // namespace bitumen
