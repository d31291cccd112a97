#include "pipeline/spec/track_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

namespace bitumen {
namespace {

using namespace tracks;

constexpr double kLongestPiece = 1000;
constexpr double kMostRise = 200;
constexpr size_t kMostTrackItems = 200;

/// The least and most metres of each kind of piece but a corner.
constexpr std::array<std::pair<double, double>, kPieceNames.size()> kLengths = {
    {{0.1, kLongestPiece}, {}, {4, 30}, {6, 30}, {4, 30}, {2, 200}, {20, 100}, {4, 30}}};

double number_or(const TomlValue& table, std::string_view key, double otherwise, double least, double most) {
  const std::optional<TomlValue> value = table.find(key);
  return value ? value->number(least, most) : otherwise;
}

Piece read_corner(const TomlValue& table, double width) {
  enum class Side : std::uint8_t { Left, Right };
  constexpr std::array<std::string_view, 2> kSides = {"left", "right"};
  constexpr double kRightAngle = 90;
  constexpr double kMostAngle = 1080;
  constexpr double kMostBank = 80;
  table.allow_keys({"corner", "angle", "radius", "bank", "rise"});
  const double angle = number_or(table, "angle", kRightAngle, 1, kMostAngle);
  const Piece corner{.kind = PieceKind::Corner,
                     .length = glm::radians(angle) * number_or(table, "radius", width / 2, width / 2, kLongestPiece),
                     .rise = number_or(table, "rise", 0, -kMostRise, kMostRise),
                     .turn = table.at("corner").choice<Side>(kSides) == Side::Left ? -angle : angle,
                     .bank = number_or(table, "bank", 0, -kMostBank, kMostBank)};
  if (!table.find("radius") && !is_square(corner, width)) {
    table.reject("needs a `radius`: without one a corner is square, flat and level");
  }
  return corner;
}

Piece read_piece(const TomlValue& table, double width) {
  constexpr double kRampGrade = 0.1;
  constexpr double kSteepestRamp = 0.5;
  table.allow_keys(
      {"straight", "corner", "boost", "jump", "spin", "gap", "station", "end", "rise", "angle", "radius", "bank"});
  const auto is_given = [&](std::string_view name) { return table.find(name).has_value(); };
  if (std::ranges::count_if(kPieceNames, is_given) != 1) {
    table.reject(fmt::format("must each be just one of: {}", fmt::join(kPieceNames, ", ")));
  }
  const size_t index = std::ranges::find_if(kPieceNames, is_given) - kPieceNames.begin();
  Piece piece{static_cast<PieceKind>(index)};
  if (piece.kind == PieceKind::Corner) return read_corner(table, width);
  const bool rises = piece.kind == PieceKind::Straight || piece.kind == PieceKind::Jump || piece.kind == PieceKind::Gap;
  for (const std::string_view key : {"angle", "radius", "bank", "rise"}) {
    if (is_given(key) && (key != "rise" || !rises))
      table.at(key).reject(fmt::format("does not go with `{}`", kPieceNames[index]));
  }
  piece.length = table.at(kPieceNames[index]).number(kLengths[index].first, kLengths[index].second);
  piece.rise = piece.kind == PieceKind::Jump
                   ? number_or(table, "rise", kRampGrade * piece.length, 0, kSteepestRamp * piece.length)
                   : number_or(table, "rise", 0, -kMostRise, kMostRise);
  return piece;
}

void read_leg(const TomlValue& leg, int number, Design& design) {
  leg.allow_keys({"pieces"});
  const std::vector<TomlValue> tables = leg.at("pieces").list(1, kMostTrackItems);
  for (int count = 0; const TomlValue& table : tables) {
    design.circuit.pieces.push_back(read_piece(table, design.circuit.width));
    design.sources.push_back({table.place(), number, ++count});
    if ((design.circuit.pieces.back().kind == PieceKind::Corner) != (&table == &tables.back())) {
      table.reject("must end with a corner, and have no other: each corner ends a leg");
    }
  }
}

}  // namespace

Design read_track(const TomlValue& top) {
  constexpr double kHighestStart = 12;
  for (const std::string& key : top.keys()) {
    if (key != "name" && key != "textures" && key != "track") top.at(key).reject("cannot go with `track`");
  }
  const TomlValue table = top.at("track");
  table.allow_keys({"laps", "speed", "coins", "width", "height", "leg"});
  Design design;
  Circuit& circuit = design.circuit;
  circuit.width = number_or(table, "width", circuit.width, kNarrowest, kWidest);
  circuit.height = number_or(table, "height", circuit.height, kLowestBed, kHighestStart);
  if (const auto laps = table.find("laps")) design.setting.laps = laps->whole_number(1, kMostLaps);
  if (const auto speed = table.find("speed")) design.setting.pace = speed->choice<Pace>(kPaceNames);
  if (const auto coins = table.find("coins")) design.coins = coins->flag();
  for (int number = 0; const TomlValue& leg : table.at("leg").list(1, kMostTrackItems)) read_leg(leg, ++number, design);
  return design;
}

}  // namespace bitumen
