#include "formats/medal_store.hpp"

#include "formats/path_json.hpp"

namespace bitumen {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Medals, bronze, silver, gold)

namespace {

MedalRecord record_from(const Json& item) {
  MedalRecord record{item.at("id"), item.at("key"), item.at("delay")};
  if (item.contains("fault")) {
    record.fault = item.at("fault");
  } else {
    record.medals = item.at("medals").get<Medals>();
  }
  return record;
}

}  // namespace

std::string to_json(const MedalStore& store) {
  Json events = Json::array();
  for (const MedalRecord& record : store.records) {
    Json& item = events.emplace_back(Json{{"id", record.id}, {"key", record.key}, {"delay", record.delay}});
    if (record.medals) {
      item["medals"] = *record.medals;
    } else {
      item["fault"] = record.fault;
    }
  }
  const Json document{{"format", kRoutesFormat}, {"cars", store.cars.string()}, {"events", events}};
  return document.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

MedalStore read_medals(const std::filesystem::path& path) {
  try {
    return read_routes(path, [](const Json& document) {
      MedalStore store{document.value("cars", "")};
      for (const Json& item : document.at("events")) store.records.push_back(record_from(item));
      return store;
    });
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}; delete it, or run `bitumen tune` again", error.what()));
  }
}

}  // namespace bitumen
