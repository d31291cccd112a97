#include "pipeline/record/record.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

using nlohmann::json;

constexpr int kFormat = 1;
constexpr size_t kMostBytes = 64 << 20;

std::string text_of(const Fact& fact) {
  return std::visit([](const auto& value) { return fmt::format("{}", value); }, fact);
}

std::string change_of(const Fact& before, const Fact& after) {
  std::string text = fmt::format("{} -> {}", text_of(before), text_of(after));
  if (!std::holds_alternative<double>(before) || !std::holds_alternative<double>(after)) return text;
  return fmt::format("{} ({:+g})", text, std::get<double>(after) - std::get<double>(before));
}

}  // namespace

std::string to_json(const Record& record) {
  json levels = json::object();
  for (const auto& [id, facts] : record) {
    json& level = levels[id];
    for (const auto& [name, fact] : facts) level[name] = std::visit([](const auto& v) { return json(v); }, fact);
  }
  return json{{"format", kFormat}, {"levels", levels}}.dump(1, ' ', false, json::error_handler_t::replace) + '\n';
}

Record read_record(const std::filesystem::path& path) {
  try {
    const json document = json::parse(read_file(path, kMostBytes));
    if (document.at("format") != kFormat) throw DataError(fmt::format("{}: not format {}", path.string(), kFormat));
    Record record;
    for (const auto& [id, facts] : document.at("levels").items()) {
      for (const auto& [name, fact] : facts.items()) {
        record[id][name] = fact.is_number() ? Fact(fact.get<double>()) : Fact(fact.get<std::string>());
      }
    }
    return record;
  } catch (const json::exception& error) {
    throw DataError(
        fmt::format("{}: not a record of levels; restore it, or delete it and run `bitumen check --update`: {}",
                    path.string(), error.what()));
  }
}

std::vector<std::string> changes_between(const Facts& before, const Facts& after) {
  Facts either = before;
  either.insert(after.begin(), after.end());
  std::vector<std::string> changes;
  for (const auto& [name, fact] : either) {
    if (!before.contains(name)) {
      changes.push_back(fmt::format("{}: new, {}", name, text_of(fact)));
    } else if (!after.contains(name)) {
      changes.push_back(fmt::format("{}: gone, was {}", name, text_of(fact)));
    } else if (fact != after.at(name)) {
      changes.push_back(fmt::format("{}: {}", name, change_of(fact, after.at(name))));
    }
  }
  return changes;
}

}  // namespace bitumen
