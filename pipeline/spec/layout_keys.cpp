#include "pipeline/spec/layout_keys.hpp"

#include <fmt/core.h>

#include "pipeline/spec/common_keys.hpp"

namespace bitumen {
namespace {

constexpr double kSmallestLevel = 50;
constexpr double kLargestLevel = 2000;
constexpr size_t kMostItems = 1000;
constexpr size_t kMostAisles = 100;
constexpr size_t kMostPoints = 32;
constexpr size_t kMostEvents = 32;
constexpr size_t kMostStreams = 6;
constexpr size_t kLongestSign = 60;
constexpr double kLeastLength = 1;

class LayoutReader {
 public:
  explicit LayoutReader(Vec2 size) : reach_(size / 2.0) {}

  [[nodiscard]] Vec2 point(const TomlValue& value) const {
    const std::vector<TomlValue> xz = value.list(2);
    return {xz[0].number(-reach_.x, reach_.x), 0.0 - xz[1].number(-reach_.y, reach_.y)};
  }

  [[nodiscard]] std::vector<Vec2> line(const TomlValue& value) const {
    std::vector<Vec2> points;
    for (const TomlValue& item : value.list(2, kMostPoints)) {
      const Vec2 p = point(item);
      if (!points.empty() && glm::distance(p, points.back()) < kLeastLength)
        item.reject("is within 1 m of the point before");
      points.push_back(p);
    }
    return points;
  }

  [[nodiscard]] Box box(const TomlValue& value) const {
    const std::vector<TomlValue> corners = value.list(2);
    const Box read = Box::around(point(corners[0]), point(corners[1]));
    if (std::min(read.size().x, read.size().y) < kLeastLength) value.reject("must be at least 1 m each way");
    return read;
  }

  [[nodiscard]] Aisle aisle(const TomlValue& table) const {
    table.allow_keys({"name", "points", "width", "corner"});
    Aisle read{.name = table.at("name").text(), .points = line(table.at("points"))};
    if (const auto width = table.find("width")) read.width = width->number(3, 30);
    if (const auto corner = table.find("corner")) read.corner = corner->number(1, 100);
    return read;
  }

  [[nodiscard]] DrawnBuilding building(const TomlValue& table) const {
    table.allow_keys({"box", "height", "open"});
    const auto open = table.find("open");
    return {box(table.at("box")), table.at("height").number(2, 500), open && open->flag()};
  }

  [[nodiscard]] BayRows bays(const TomlValue& value) const {
    const std::vector<Vec2> ends = line(value);
    if (ends.size() != 2) value.reject("must be two points");
    return {ends[0], ends[1]};
  }

  [[nodiscard]] Sign sign(const TomlValue& table) const {
    table.allow_keys({"text", "at", "facing", "width", "bottom", "posts"});
    const std::string text = table.at("text").text();
    const bool printable = std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
    if (!printable || text.size() > kLongestSign || text.find_first_not_of(' ') == std::string::npos) {
      table.at("text").reject(fmt::format("must be 1 to {} printable ASCII characters", kLongestSign));
    }

    const auto posts = table.find("posts");
    return {text,
            point(table.at("at")),
            read_bearing(table.at("facing")),
            table.at("width").number(1, 100),
            table.at("bottom").number(0, 100),
            posts && posts->flag()};
  }

  [[nodiscard]] DerbyRing derby(const TomlValue& table) const {
    table.allow_keys({"centre", "radius"});
    return {point(table.at("centre")), table.at("radius").number(15, 200)};
  }

  [[nodiscard]] DrawnEvent event(const TomlValue& table) const {
    table.allow_keys({"name", "launch", "streams"});
    DrawnEvent read{.name = table.at("name").text(), .launch = line(table.at("launch"))};
    for (const TomlValue& stream : table.at("streams").list(2, kMostStreams)) read.streams.push_back(line(stream));
    return read;
  }

  template <class Item>
  [[nodiscard]] std::vector<Item> each(const std::optional<TomlValue>& list, size_t most,
                                       Item (LayoutReader::*read)(const TomlValue&) const) const {
    std::vector<Item> items;
    if (!list) return items;
    for (const TomlValue& value : list->list(0, most)) items.push_back((this->*read)(value));
    return items;
  }

 private:
  Vec2 reach_;
};

std::vector<PointFeature> read_props(const TomlValue& table, const LayoutReader& reader) {
  std::vector<PointFeature> props;
  for (const auto& [key, kind] :
       {std::pair{"lamps", PointKind::Lamp}, {"bollards", PointKind::Bollard}, {"bins", PointKind::Bin}}) {
    for (const Vec2 at : reader.each(table.find(key), kMostItems, &LayoutReader::point)) {
      props.push_back({std::ssize(props) + 1, kind, at});
    }
  }
  return props;
}

}  // namespace

Layout read_layout(const TomlValue& table) {
  table.allow_keys({"origin", "size", "paving", "islands", "aisles", "buildings", "lamps", "bollards", "bins", "bays",
                    "trolley_bays", "signs", "derby", "junction"});
  const std::vector<TomlValue> origin = table.at("origin").list(2);
  const Vec2 size = read_numbers<2>(table.at("size"), kSmallestLevel, kLargestLevel);
  const LayoutReader reader(size);
  Layout layout{.origin = {origin[0].number(-179, 179), origin[1].number(-80, 80)},
                .size = size,
                .paving = reader.box(table.at("paving")),
                .islands = reader.each(table.find("islands"), kMostItems, &LayoutReader::box),
                .aisles = reader.each(table.at("aisles"), kMostAisles, &LayoutReader::aisle),
                .buildings = reader.each(table.find("buildings"), kMostItems, &LayoutReader::building),
                .props = read_props(table, reader),
                .bays = reader.each(table.find("bays"), kMostItems, &LayoutReader::bays),
                .trolley_bays = reader.each(table.find("trolley_bays"), kMostItems, &LayoutReader::point),
                .signs = reader.each(table.find("signs"), kMostItems, &LayoutReader::sign),
                .events = reader.each(table.find("junction"), kMostEvents, &LayoutReader::event)};
  if (layout.aisles.empty()) table.at("aisles").reject("needs at least one aisle");
  if (const auto derby = table.find("derby")) layout.derby = reader.derby(*derby);
  return layout;
}

}  // namespace bitumen
