#include "formats/car.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/json_values.hpp"

namespace bitumen {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int kCarFormat = 1;
constexpr size_t kMostCarBytes = 1 << 20;

constexpr std::array kFactors = {&CarStats::acceleration_factor, &CarStats::top_speed_factor,
                                 &CarStats::friction_factor,     &CarStats::grip_factor,
                                 &CarStats::grass_factor,        &CarStats::kerb_factor};
/// A row for each class, and a column for each of `kFactors`.
constexpr std::array<std::array<double, kFactors.size()>, kCarClassNames.size()> kClasses = {{
    {1.12, 0.95, 1.2, 1.05, 0.5, 0.9},
    {1, 1, 1, 1, 0.6, 0.95},
    {0.9, 1.06, 0.8, 0.95, 0.72, 1},
}};

OrderedJson document_of(const CarStats& stats) {
  constexpr double kStepsPerUnit = 1000;
  OrderedJson json = {{"format", kCarFormat},
                      {"id", stats.id},
                      {"name", stats.name},
                      {"blurb", stats.blurb},
                      {"role", kCarRoleNames[static_cast<size_t>(stats.role)]},
                      {"class", kCarClassNames[static_cast<size_t>(stats.car_class)]}};
  for (const CarFigure& figure : kCarFigures) {
    json[std::string(figure.key)] = std::round(stats.*figure.member * kStepsPerUnit) / kStepsPerUnit;
  }
  return json;
}

std::string text_of(const OrderedJson& json, int indent) {
  return json.dump(indent, ' ', false, OrderedJson::error_handler_t::replace);
}

void read_figures(const OrderedJson& json, CarStats& stats) {
  for (const auto& [key, member, least, most] : kCarFigures) read_number(json, key, least, most, stats.*member);
}

CarStats stats_from(const OrderedJson& json, const std::string& folder_name) {
  if (!json.is_object()) throw DataError("not a JSON object");
  if (json.value("format", OrderedJson(kCarFormat)) != kCarFormat)
    throw DataError(fmt::format("not format {}", kCarFormat));
  CarStats stats{.id = json.value("id", folder_name), .blurb = json.value("blurb", "")};
  stats.name = json.value("name", stats.id);
  if (json.contains("role")) stats.role = choice_from<CarRole>(json["role"], "role", kCarRoleNames);
  if (json.contains("class")) set_class(stats, choice_from<CarClass>(json["class"], "class", kCarClassNames));
  // The defaults of the wheels follow from the body, and give way to whatever the file says.
  read_figures(json, stats);
  fit_wheels_to_body(stats);
  read_figures(json, stats);
  if (!json.contains("front_axle")) stats.front_axle = stats.wheelbase / 2;
  return stats;
}

}  // namespace

void set_class(CarStats& stats, CarClass car_class) {
  stats.car_class = car_class;
  for (size_t i = 0; i < kFactors.size(); ++i) stats.*kFactors[i] = kClasses[static_cast<size_t>(car_class)][i];
}

void fit_wheels_to_body(CarStats& stats) {
  constexpr double kWheelbasePerLength = 0.6;
  constexpr double kTrackPerWidth = 0.86;
  stats.wheelbase = stats.length * kWheelbasePerLength;
  stats.front_axle = stats.wheelbase / 2;
  stats.track = stats.width * kTrackPerWidth;
}

std::string to_json(const CarStats& stats) { return text_of(document_of(stats), 2) + '\n'; }

std::string to_godot_resource(const CarStats& stats) {
  const OrderedJson json = document_of(stats);
  std::string text = fmt::format("[gd_resource type=\"Resource\" format=3]\n\n[resource]\nresource_name = {}\n",
                                 text_of(json.at("name"), -1));
  for (const auto& [key, value] : json.items()) text += fmt::format("metadata/{} = {}\n", key, text_of(value, -1));
  return text;
}

CarStats read_car_stats(const std::filesystem::path& path) {
  const std::string folder_name = std::filesystem::absolute(path).lexically_normal().parent_path().filename();
  return read_json_file<OrderedJson>(path, kMostCarBytes,
                                     [&](const OrderedJson& json) { return stats_from(json, folder_name); });
}

}  // namespace bitumen
