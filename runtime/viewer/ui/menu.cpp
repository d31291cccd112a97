#include "runtime/viewer/ui/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/error.hpp"

namespace bitumen::viewer {
namespace {

namespace fs = std::filesystem;

constexpr float kGutter = 32;
constexpr float kColumnWidth = 400;
constexpr float kRowHeight = 46;
constexpr float kRowGap = 6;
constexpr std::string_view kKeys =
    "WASD or arrows drive   ·   Shift drifts   ·   Space boosts   ·   E item   ·   R resets   ·   C camera";

std::vector<fs::path> find_levels(const fs::path& folder) {
  std::vector<fs::path> levels;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (fs::exists(entry.path() / kLevelGlbFile, ignored)) levels.push_back(entry.path());
  }
  std::ranges::sort(levels);
  return levels;
}

std::string title_of(const fs::path& level) {
  try {
    return read_level_info(level / kLevelInfoFile).name;
  } catch (const DataError&) {
    // A hand-made level needs no such file, and a broken one is reported when it is played.
    return fs::weakly_canonical(level).filename();
  }
}

/// Shrinks to fit `width`.
void paint_fitted(const Painter& painter, glm::vec2 place, std::string_view words, Lettering lettering, float width) {
  lettering.size *= std::min(1.F, width / std::max(painter.measure(words, lettering).x, 1.F));
  painter.text(place, words, lettering);
}

/// Each bar compares the car with the best of the fleet.
void paint_car_card(const Painter& painter, const Rect& area, const CarStats& stats, const sim::Fleet& fleet) {
  constexpr std::array<std::pair<std::string_view, double CarStats::*>, 5> kBars{{{"SPEED", &CarStats::top_speed},
                                                                                  {"POWER", &CarStats::power},
                                                                                  {"GRIP", &CarStats::grip},
                                                                                  {"DRIFT", &CarStats::drift},
                                                                                  {"TOUGH", &CarStats::toughness}}};
  constexpr float kBarsWidth = 290;
  const float words_width = area.size.x - kBarsWidth - 50;
  painter.box(area, colours::kPanel, 10);
  paint_fitted(painter, area.corner + glm::vec2(22, 14), stats.name, {.size = 38}, words_width);
  painter.text(area.corner + glm::vec2(22, 60), stats.blurb,
               {.size = 21, .colour = colours::kPale, .wrap = words_width});
  painter.text(area.at({0, 1}) + glm::vec2(22, -10),
               fmt::format("Class: {}", kCarClassNames[static_cast<size_t>(stats.car_class)]),
               {.size = 19, .colour = colours::kGold, .anchor = {0, 1}});
  glm::vec2 place = area.at({1, 0}) + glm::vec2(-kBarsWidth, 24);
  for (const auto& [label, figure] : kBars) {
    double best = 0;
    for (const size_t model : fleet.everyday) best = std::max(best, fleet.models[model].stats.*figure);
    painter.text(place, label, {.size = 17, .colour = colours::kPale, .anchor = {0, 0.5}});
    painter.bar({place + glm::vec2(66, -4), {200, 8}}, best > 0 ? stats.*figure / best : 0, colours::kGold);
    place.y += 22;
  }
}

}  // namespace

Menu::Menu(const sim::Fleet& fleet, const sim::GameSettings& settings)
    : fleet_(fleet), game_{settings.mode, settings.event}, rows_{{"LEVEL"}, {"CAR"},
                                                                 {"MODE"},  {"RESUME", MenuAction::Resume},
                                                                 {"DRIVE"}, {"QUIT", MenuAction::Quit}} {
  for (const sim::CarModel& model : fleet.models) rows_[kCar].choices.push_back(model.stats.name);
  rows_[kCar].chosen = &fleet.find(settings.car) - fleet.models.data();
  if (std::ranges::count(sim::mode_names(), settings.mode) == 0) {
    throw UsageError(fmt::format("there is no mode called {}", settings.mode));
  }
}

void Menu::open(const fs::path& folder, const fs::path& current) {
  Row& row = rows_[kLevel];
  levels_ = find_levels(folder);
  row.chosen = 0;
  if (!current.empty()) {
    std::error_code ignored;
    const auto same = [&](const fs::path& level) { return fs::equivalent(level, current, ignored); };
    row.chosen = std::ranges::find_if(levels_, same) - levels_.begin();
    if (row.chosen == levels_.size()) levels_.push_back(current);
  }
  row.choices.clear();
  for (const fs::path& level : levels_) row.choices.push_back(title_of(level));
  row.shown = rows_[kDrive].shown = !levels_.empty();
  rows_[kResume].shown = !current.empty();
  focus_ = rows_[kResume].shown ? kResume : row.shown ? kLevel : kCar;
  complaint_ = row.shown ? "" : fmt::format("There is no level in {}. Run: bitumen build --all", folder.string());
  load_map();
  list_games();
}

void Menu::list_games() {
  try {
    offers_ = sim::offers(levels_.empty() ? sim::Level() : sim::load_level(level(), AssetDetail::Outline));
  } catch (const DataError& error) {
    offers_ = sim::offers({});
    complain(error.what());
  }
  Row& row = rows_[kMode];
  row.choices.clear();
  for (const sim::Offer& offer : offers_) row.choices.push_back(offer.title);
  const auto is_chosen = [&](const sim::Offer& offer) {
    return offer.mode == game_.mode && (game_.event.empty() || offer.event == game_.event);
  };
  row.chosen = static_cast<size_t>(std::ranges::find_if(offers_, is_chosen) - offers_.begin()) % offers_.size();
  row.shown = offers_.size() > 1;
  game_ = offers_[row.chosen];
}

void Menu::load_map() {
  map_.reset();
  if (levels_.empty() || !fs::exists(level() / kMapFile)) return;
  try {
    const Picture picture = read_picture(level() / kMapFile);
    map_ = Map{make_texture(picture, Decoding::None), picture.size};
  } catch (const DataError& error) {
    complain(error.what());
  }
}

void Menu::turn(size_t row, int by) {
  const size_t count = rows_[row].choices.size();
  if (count == 0) return;
  rows_[row].chosen = (rows_[row].chosen + count + by) % count;
  if (row == kMode) game_ = offers_[rows_[row].chosen];
  if (row != kLevel) return;
  complaint_.clear();
  load_map();
  list_games();
}

MenuAction Menu::allowed(MenuAction action) const {
  return action == MenuAction::Drive && levels_.empty() ? MenuAction::None : action;
}

MenuAction Menu::press(MenuKey key) {
  if (key == MenuKey::Accept) return allowed(rows_[focus_].action);
  if (key == MenuKey::Left || key == MenuKey::Right) {
    turn(focus_, key == MenuKey::Left ? -1 : 1);
    return MenuAction::None;
  }
  do {
    focus_ = (focus_ + (key == MenuKey::Down ? 1 : rows_.size() - 1)) % rows_.size();
  } while (!rows_[focus_].shown);
  return MenuAction::None;
}

MenuAction Menu::paint_row(const Painter& painter, const Rect& area, size_t index) {
  constexpr float kLabelWidth = 62;
  const Row& row = rows_[index];
  if (painter.clicked(area)) focus_ = index;
  const bool focused = focus_ == index;
  const Rgba ink = focused ? colours::kInk : colours::kWhite;
  painter.box(area, focused ? colours::kGold : faded(colours::kFaint, painter.hovered(area) ? 1 : 0.5), 6);
  if (row.choices.empty()) {
    painter.text(area.at(kMiddle), row.label, {30, ink, kMiddle, Face::Display});
    return painter.clicked(area) ? allowed(row.action) : MenuAction::None;
  }
  painter.text(area.at({0, 0.5}) + glm::vec2(12, 0), row.label, {.size = 17, .colour = ink, .anchor = {0, 0.5}});
  const Rect picker{area.corner + glm::vec2(kLabelWidth, 0), area.size - glm::vec2(kLabelWidth, 0)};
  for (const int by : {-1, 1}) {
    painter.arrow(picker.at({0.5 + by * 0.44, 0.5}), {by * 7, 0}, ink);
    if (painter.clicked({picker.at({by > 0 ? 0.5 : 0, 0}), picker.size * glm::vec2(0.5, 1)})) turn(index, by);
  }
  paint_fitted(painter, picker.at(kMiddle), row.choices[row.chosen], {25, ink, kMiddle}, picker.size.x * 0.78F);
  return MenuAction::None;
}

void Menu::paint_map(const Painter& painter, const Rect& area) const {
  if (!map_) return;
  const glm::vec2 fit = area.size / map_->size;
  const glm::vec2 size = map_->size * std::min(fit.x, fit.y);
  painter.image({area.at(kMiddle) - size / 2.F, size}, map_->texture);
}

MenuAction Menu::paint(const Painter& painter) {
  constexpr float kTitleHeight = 112;
  constexpr float kCardHeight = 136;
  const Rect sheet = painter.sheet();
  painter.box({{0, 0}, {kColumnWidth + 2 * kGutter, sheet.size.y}}, faded(colours::kInk, 0.93));
  painter.text({kGutter, 14}, "BITUMEN", {.size = 88, .colour = colours::kGold, .face = Face::Display});

  const auto shown = static_cast<float>(std::ranges::count_if(rows_, &Row::shown));
  Rect area{{kGutter, sheet.size.y - kGutter - shown * (kRowHeight + kRowGap) + kRowGap}, {kColumnWidth, kRowHeight}};
  const Rect map_area{{kGutter, kTitleHeight}, {kColumnWidth, area.corner.y - kTitleHeight - 14}};
  MenuAction action = MenuAction::None;
  for (size_t row = 0; row < rows_.size(); ++row) {
    if (!rows_[row].shown) continue;
    action = std::max(action, paint_row(painter, area, row));
    area.corner.y += kRowHeight + kRowGap;
  }
  paint_map(painter, map_area);

  const float left = kColumnWidth + 3 * kGutter;
  const Rect card{{left, sheet.size.y - kGutter - kCardHeight}, {sheet.size.x - left - kGutter, kCardHeight}};
  paint_car_card(painter, card, car().stats, fleet_);
  painter.text(card.at({0.5, 1}) + glm::vec2(0, 6), kKeys, {.size = 17, .anchor = {0.5, 0}});
  painter.text({left, kGutter}, complaint_, {.size = 24, .wrap = card.size.x});
  return action;
}

}  // namespace bitumen::viewer
