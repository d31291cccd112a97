#include "formats/ride.hpp"

#include <fmt/format.h>

#include "formats/path_json.hpp"

namespace bitumen::tracks {
namespace {

using Json = nlohmann::json;

/// Whatever the ride model reads is written in full, so that the player rides exactly what the build proved.
std::string text_of(const Piece& piece) {
  return fmt::format(R"({{"kind":"{}","length":{},"rise":{},"turn":{},"bank":{}}})",
                     kPieceNames[static_cast<size_t>(piece.kind)], piece.length, piece.rise, piece.turn, piece.bank);
}

std::string text_of(const Waypoint& point) {
  return fmt::format(R"({{"cue":"{}","lap":{},"metres":{},"position":{},"heading":{:.2f},"live":{}}})",
                     kCueNames[static_cast<size_t>(point.cue)], point.lap, point.metres, rounded_json(point.position),
                     point.heading, point.live);
}

std::string text_of(const Coin& coin) {
  return fmt::format(R"({{"metres":{:.2f},"aside":{:.2f},"position":{}}})", coin.metres, coin.aside,
                     rounded_json(coin.position));
}

template <class Item>
std::string text_of(const std::vector<Item>& items) {
  return fmt::format("[{}]", joined(items, ",", [](const Item& item) { return "\n" + text_of(item); }));
}

Circuit circuit_from(const Json& top) {
  constexpr double kShortestPiece = 0.01;
  constexpr double kMostTurn = 3600;
  constexpr double kUpright = 90;
  Circuit circuit{number_at(top, "width", kNarrowest, kWidest), number_at(top, "height", 0, kLongestLap)};
  for (const Json& piece : top.at("pieces")) {
    circuit.pieces.push_back(
        {choice_from<PieceKind>(piece.at("kind"), "kind", kPieceNames),
         number_at(piece, "length", kShortestPiece, kLongestLap), number_at(piece, "rise", -kLongestLap, kLongestLap),
         number_at(piece, "turn", -kMostTurn, kMostTurn), number_at(piece, "bank", -kUpright, kUpright)});
  }
  if (circuit.pieces.empty()) throw DataError("has no pieces");
  return circuit;
}

Ride ride_from(const Json& top) {
  constexpr double kFullTurn = 360;
  const auto lap_of = [](const Json& object, const char* key) { return number_at<int>(object, key, 1, kMostLaps); };
  Ride ride{circuit_from(top), {lap_of(top, "laps"), choice_from<Pace>(top.at("speed"), "speed", kPaceNames)}};
  for (double last = 0; const Json& point : top.at("waypoints")) {
    last = number_at(point, "metres", last, (kMostLaps + 1) * kLongestLap);
    ride.waypoints.push_back({choice_from<Cue>(point.at("cue"), "cue", kCueNames), lap_of(point, "lap"), last,
                              point_from(point.at("position")), number_at(point, "heading", 0, kFullTurn),
                              point.at("live")});
  }
  if (ride.waypoints.empty() || ride.waypoints.front().cue != Cue::Start || ride.waypoints.back().cue != Cue::Stop) {
    throw DataError("its waypoints must run from a start to a stop");
  }
  for (const Json& coin : top.at("coins")) {
    ride.coins.push_back({number_at(coin, "metres", 0, kLongestLap), number_at(coin, "aside", -kWidest, kWidest),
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
