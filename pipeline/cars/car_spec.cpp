#include "pipeline/cars/car_spec.hpp"

#include "pipeline/cars/hull.hpp"
#include "pipeline/spec/common_keys.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen::cars {
namespace {

constexpr std::array<std::string_view, 4> kLampNames = {"round", "twin", "square", "slim"};
constexpr std::array<std::string_view, 3> kBumperNames = {"chrome", "black", "painted"};
constexpr std::array<std::string_view, 4> kWheelNames = {"hubcap", "steel", "mag", "alloy"};
constexpr std::array<std::string_view, 21> kExtraNames = {
    "rust",     "primer_door", "odd_bonnet", "stripe",      "bonnet_stripes", "two_tone",  "vinyl_roof",
    "chequers", "roof_rack",   "surfboard",  "ladder",      "bull_bar",       "roll_bar",  "louvres",
    "spoiler",  "scoop",       "sun_visor",  "coat_hanger", "tow_bar",        "taxi_sign", "light_bar"};

void read_performance(const TomlValue& table, CarStats& stats) {
  table.allow_keys({"mass", "power", "top_speed", "grip", "drift", "toughness", "acceleration_factor",
                    "top_speed_factor", "friction_factor", "grip_factor", "grass_factor", "kerb_factor"});
  for (const auto& [key, member, least, most] : kCarFigures) {
    if (const auto value = table.find(key)) stats.*member = value->number(least, most);
  }
}

void read_dimensions(const TomlValue& top, CarStats& stats) {
  constexpr double kFrontShareOfOverhang = 0.44;
  constexpr double kLeastOverhang = 0.25;  // metres beyond a tyre
  stats.length = top.at("length").number(2.8, 15);
  stats.width = top.at("width").number(1.3, 2.6);
  stats.height = top.at("height").number(1.1, 4.3);
  if (const auto radius = top.find("wheel_radius")) stats.wheel_radius = radius->number(0.22, 0.55);
  const double least_overhang = stats.wheel_radius + kLeastOverhang;
  stats.wheelbase = top.at("wheelbase").number(stats.length * 0.4, stats.length - 2 * least_overhang);
  const double overhangs = stats.length - stats.wheelbase;
  double front = std::max(overhangs * kFrontShareOfOverhang, least_overhang);
  if (const auto given = top.find("front_overhang")) front = given->number(least_overhang, overhangs - least_overhang);
  stats.front_axle = stats.length / 2 - front;
  stats.track = stats.width - tyre_width(stats) - 0.03;
}

Profile read_profile(const TomlValue& value, const CarStats& stats) {
  constexpr double kLeastRoof = 0.6;     // metres long
  constexpr double kLeastWindow = 0.28;  // metres high
  constexpr double kLeastWing = 0.08;    // metres above a tyre
  std::vector<Vec2> points;
  for (const TomlValue& item : value.list(6)) {
    const Vec2 shares = read_numbers<2>(item, 0, 1);
    points.emplace_back((0.5 - shares.x) * stats.length, shares.y * stats.height);
  }
  const Profile p{points[0], points[1], points[2], points[3], points[4], points[5]};
  if (!std::ranges::is_sorted(points, std::greater(), &Vec2::x) || p.nose.x != stats.length / 2 ||
      p.tail.x != -p.nose.x) {
    value.reject("must run in order from the nose, at 0, to the tail, at 1");
  }
  if (p.roof_front.x - p.roof_rear.x < kLeastRoof) value.reject("leaves too short a roof");
  if (std::min(p.roof_front.y, p.roof_rear.y) - std::max(p.cowl.y, p.deck.y) < kLeastWindow) {
    value.reject("leaves no room for windows under the roof");
  }
  if (std::min({p.nose.y, p.cowl.y, p.deck.y, p.tail.y}) < 2 * stats.wheel_radius + kLeastWing) {
    value.reject("is too low to cover the wheels");
  }
  return p;
}

void read_looks(const TomlValue& top, CarSpec& spec) {
  spec.paint = read_linear_colour(top.at("paint"));
  if (const auto accent = top.find("accent")) spec.accent = read_linear_colour(*accent);
  if (const auto roundness = top.find("roundness")) spec.roundness = roundness->number(0, 1);
  if (const auto lamps = top.find("lamps")) spec.lamps = lamps->choice<Lamps>(kLampNames);
  if (const auto bumpers = top.find("bumpers")) spec.bumpers = bumpers->choice<Bumpers>(kBumperNames);
  if (const auto wheels = top.find("wheels")) spec.wheels = wheels->choice<Wheels>(kWheelNames);
  if (const auto extras = top.find("extras")) {
    for (const TomlValue& extra : extras->list()) spec.extras.insert(extra.choice<Extra>(kExtraNames));
  }
}

}  // namespace

CarSpec read_car_spec(const std::filesystem::path& file) {
  const TomlValue top = TomlValue::read(
      file,
      {"name", "blurb", "role", "class", "style", "length", "width", "height", "wheelbase", "front_overhang",
       "wheel_radius", "profile", "roundness", "paint", "accent", "lamps", "bumpers", "wheels", "extras"},
      {"stats"});
  CarSpec spec{.file = file, .stats = {.id = file.stem(), .name = file.stem()}};
  if (const auto name = top.find("name")) spec.stats.name = name->text();
  if (const auto blurb = top.find("blurb")) spec.stats.blurb = blurb->text();
  if (const auto role = top.find("role")) spec.stats.role = role->choice<CarRole>(kCarRoleNames);
  if (const auto name = top.find("class")) set_class(spec.stats, name->choice<CarClass>(kCarClassNames));
  if (const auto stats = top.find("stats")) read_performance(*stats, spec.stats);
  spec.style = top.at("style").choice<Style>(kStyleNames);
  read_dimensions(top, spec.stats);
  spec.profile = read_profile(top.at("profile"), spec.stats);
  read_looks(top, spec);
  return spec;
}

}  // namespace bitumen::cars
