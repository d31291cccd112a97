#include "pipeline/gameplay/street_names.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cstdlib>
#include <functional>
#include <map>
#include <memory>

#include "formats/spelling.hpp"

namespace bitumen {
namespace {

constexpr size_t kSuggestions = 3;

using Abbreviation = std::pair<std::string_view, std::string_view>;
constexpr auto kAbbreviations = std::to_array<Abbreviation>(
    {{"street", "st"},      {"saint", "st"},        {"road", "rd"},       {"avenue", "ave"},    {"av", "ave"},
     {"boulevard", "blvd"}, {"bd", "blvd"},         {"drive", "dr"},      {"lane", "ln"},       {"place", "pl"},
     {"terrace", "tce"},    {"parade", "pde"},      {"court", "ct"},      {"crescent", "cres"}, {"highway", "hwy"},
     {"motorway", "mwy"},   {"expressway", "expy"}, {"esplanade", "esp"}, {"square", "sq"},     {"close", "cl"},
     {"circuit", "cct"},    {"mount", "mt"},        {"north", "n"},       {"south", "s"},       {"east", "e"},
     {"west", "w"}});

bool is_ascii_word(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'); }
bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

std::string folded(std::string_view text) {
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                           UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
  const std::vector<utf8proc_uint8_t> bytes(text.begin(), text.end());
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes.data(), std::ssize(bytes), &mapped, kOptions);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char letter : folded(name)) {
    if (is_ascii_word(letter) || !is_ascii(letter)) {
      words.back() += letter;
    } else if (letter != '\'' && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::string shortened(const std::string& word) {
  constexpr std::string_view kGermanStreet = "strasse";
  if (word.ends_with(kGermanStreet)) return word.substr(0, word.size() - kGermanStreet.size()) + "str";
  const auto* found = std::ranges::find(kAbbreviations, word, &Abbreviation::first);
  return found == kAbbreviations.end() ? word : std::string(found->second);
}

std::string nearest_names(const std::string& key, const std::map<std::string_view, std::string>& keys) {
  std::map<std::string, std::string_view> names;
  std::vector<std::string> candidates;
  for (const auto& [name, its_key] : keys) {
    if (names.emplace(its_key, name).second) candidates.push_back(its_key);
  }
  std::vector<std::string> nearest = nearest_spellings(key, candidates, kSuggestions);
  for (std::string& candidate : nearest) candidate = fmt::format("\"{}\"", names[candidate]);
  return nearest.empty() ? "no street has a name" : fmt::format("the nearest are {}", fmt::join(nearest, ", "));
}

}  // namespace

std::string name_key(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  for (std::string& word : words) word = shortened(word);
  return fmt::to_string(fmt::join(words, " "));
}

std::optional<NamedStreet> find_street(const RoadGraph& graph, std::string_view name, std::string_view purpose,
                                       std::vector<std::string>& warnings) {
  const std::string key = name_key(name);
  std::map<std::string_view, std::string> keys;
  NamedStreet street{.roads = std::vector<bool>(graph.dart_count() / 2)};
  for (Dart dart = 0; dart < graph.dart_count(); dart += 2) {
    const std::string& mapped = graph.way(dart).name;
    if (mapped.empty()) continue;
    const auto [entry, fresh] = keys.try_emplace(mapped);
    if (fresh) entry->second = name_key(mapped);
    if (entry->second != key) continue;
    street.roads[dart / 2] = true;
    street.name = mapped;
  }
  if (!street.name.empty()) return street;
  warnings.push_back(fmt::format("{}: no street is called \"{}\" ({}); choosing automatically", purpose, name,
                                 nearest_names(key, keys)));
  return std::nullopt;
}

std::string slug_of(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  if (words.size() > 1 && shortened(words.back()) != words.back()) words.pop_back();
  for (std::string& word : words) std::erase_if(word, std::not_fn(is_ascii_word));
  std::erase(words, "");
  return fmt::to_string(fmt::join(words, "_"));
}

}  // namespace bitumen
