#include "formats/ride.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/path_json.hpp"

namespace bitumen::tracks {
namespace {

using nlohmann::json;

std::string text_of(glm::dvec3 point) {
  std::string text;
  append_json(text, point);
  return text;
}

/// Whatever the ride model reads is written in full, so that the player rides exactly what the build proved.
std::string text_of(const Piece& piece) {
  return fmt::format(R"({{"kind":"{}","length":{},"rise":{},"turn":{},"bank":{}}})",
                     kPieceNames[static_cast<size_t>(piece.kind)], piece.length, piece.rise, piece.turn, piece.bank);
}

std::string text_of(const Waypoint& point) {
  return fmt::format(R"({{"cue":"{}","lap":{},"metres":{},"position":{},"heading":{:.2f},"live":{}}})",
                     kCueNames[static_cast<size_t>(point.cue)], point.lap, point.metres, text_of(point.position),
                     point.heading, point.live);
}

std::string text_of(const Coin& coin) {
  return fmt::format(R"({{"metres":{:.2f},"aside":{:.2f},"position":{}}})", coin.metres, coin.aside,
                     text_of(coin.position));
}

template <class Item>
std::string text_of(const std::vector<Item>& items) {
  std::vector<std::string> lines(items.size());
  std::ranges::transform(items, lines.begin(), [](const Item& item) { return "\n" + text_of(item); });
  return fmt::format("[{}]", fmt::join(lines, ","));
}

double number(const json& object, const char* key, double least, double most) {
  const double value = object.at(key);
  if (value < least || value > most) throw DataError(fmt::format("`{}` must be from {} to {}", key, least, most));
  return value;
}

template <class Enum, size_t Count>
Enum choice(const json& object, const char* key, const std::array<std::string_view, Count>& names) {
  const auto* found = std::ranges::find(names, object.at(key).get<std::string>());
  if (found == names.end()) throw DataError(fmt::format("`{}` must be one of {}", key, fmt::join(names, ", ")));
  return static_cast<Enum>(found - names.begin());
}

Circuit circuit_from(const json& top) {
  constexpr double kShortestPiece = 0.01;
  constexpr double kMostTurn = 3600;
  constexpr double kUpright = 90;
  Circuit circuit{number(top, "width", kNarrowest, kWidest), number(top, "height", 0, kLongestLap)};
  for (const json& piece : top.at("pieces")) {
    circuit.pieces.push_back(
        {choice<PieceKind>(piece, "kind", kPieceNames), number(piece, "length", kShortestPiece, kLongestLap),
         number(piece, "rise", -kLongestLap, kLongestLap), number(piece, "turn", -kMostTurn, kMostTurn),
         number(piece, "bank", -kUpright, kUpright)});
  }
  if (circuit.pieces.empty()) throw DataError("has no pieces");
  return circuit;
}

Ride ride_from(const json& top) {
  constexpr double kFullTurn = 360;
  const auto lap_of = [](const json& object, const char* key) {
    return static_cast<int>(number(object, key, 1, kMostLaps));
  };
  Ride ride{circuit_from(top), {lap_of(top, "laps"), choice<Pace>(top, "speed", kPaceNames)}};
  for (double last = 0; const json& point : top.at("waypoints")) {
    last = number(point, "metres", last, (kMostLaps + 1) * kLongestLap);
    ride.waypoints.push_back({choice<Cue>(point, "cue", kCueNames), lap_of(point, "lap"), last,
                              point_from(point.at("position")), number(point, "heading", 0, kFullTurn),
                              point.at("live")});
  }
  if (ride.waypoints.empty() || ride.waypoints.front().cue != Cue::Start || ride.waypoints.back().cue != Cue::Stop) {
    throw DataError("its waypoints must run from a start to a stop");
  }
  for (const json& coin : top.at("coins")) {
    ride.coins.push_back({number(coin, "metres", 0, kLongestLap), number(coin, "aside", -kWidest, kWidest),
                          point_from(coin.at("position"))});
  }
  return ride;
}

}  // namespace

std::string to_json(const Ride& ride) {
  return fmt::format(R"({{"format":{},"laps":{},"speed":"{}","width":{},"height":{},
"pieces":{},
"waypoints":{},
"coins":{}}}
)",
                     kRoutesFormat, ride.setting.laps, kPaceNames[static_cast<size_t>(ride.setting.pace)],
                     ride.circuit.width, ride.circuit.height, text_of(ride.circuit.pieces), text_of(ride.waypoints),
                     text_of(ride.coins));
}

Ride read_ride(const std::filesystem::path& path) { return read_routes(path, ride_from); }

}  // namespace bitumen::tracks
