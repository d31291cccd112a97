#include <fmt/core.h>

#include <algorithm>

#include "pipeline/geometry/polygon.hpp"
#include "pipeline/picture/map_sheet.hpp"
#include "pipeline/tracks/pictures.hpp"

namespace bitumen::tracks {
namespace {

constexpr Colour kNight{0x141a2a};
constexpr Colour kWhite{0xffffff};
constexpr Colour kGold{0xffc42e};

/// A few metres of track from above, in metres east and north.
struct Patch {
  PieceKind kind = PieceKind::Straight;
  double height = 0;
  Ring casing;
  Ring bed;
};

Ring band(const Line& line, double from, double to, double half_width) {
  constexpr int kSteps = 4;
  Ring ring;
  for (const double side : {1, -1}) {
    for (int step = 0; step <= kSteps; ++step) {
      Spot spot = line.at(glm::mix(from, to, 0.5 + side * (1.0 * step / kSteps - 0.5)));
      spot.roll = 0;
      ring.emplace_back(from_glb(spot.offset(side * half_width)));
    }
  }
  return ring;
}

/// From the lowest up, so that a bridge is drawn over what it crosses. Each bed laps its neighbours, to hide the seams.
std::vector<Patch> patches_of(const Line& line) {
  constexpr double kMetres = 5;
  constexpr double kLap = 0.5;
  const double half = line.circuit().width / 2;
  std::vector<Patch> patches;
  for (size_t index = 0; index < line.pieces().size(); ++index) {
    const Piece& piece = line.pieces()[index];
    const int count = piece.kind == PieceKind::Gap ? 0 : static_cast<int>(std::ceil(piece.length / kMetres));
    for (int part = 0; part < count; ++part) {
      const double from = line.start_of(index) + piece.length * part / count;
      const double to = from + piece.length / count;
      patches.push_back({piece.kind, line.at(from).position.y, band(line, from - kLap / 2, to + kLap / 2, half),
                         band(line, from - kLap, to + kLap, half * 0.72)});
    }
  }
  std::ranges::stable_sort(patches, {}, &Patch::height);
  return patches;
}

Box box_of(const std::vector<Patch>& patches) {
  Box box;
  for (const Patch& patch : patches) {
    for (const Vec2 point : patch.casing) box.add(point);
  }
  return box;
}

template <class Sheet>
void draw_patches(Sheet& sheet, const std::vector<Patch>& patches, Colour casing) {
  for (const Patch& patch : patches) {
    sheet.add_ring(patch.casing);
    sheet.paint(casing);
    sheet.add_ring(patch.bed);
    sheet.paint(colour_of(patch.kind));
  }
}

/// Lays the plan on its longer side, and fits it to an area of a picture.
void fit(std::vector<Patch>& patches, const Box& area) {
  const Box box = box_of(patches);
  const bool tall = box.size().y > box.size().x;
  const Vec2 size = tall ? Vec2(box.size().y, box.size().x) : box.size();
  const double scale = std::min(area.size().x / size.x, area.size().y / size.y);
  for (Patch& patch : patches) {
    for (Ring* ring : {&patch.casing, &patch.bed}) {
      for (Vec2& point : *ring) {
        const Vec2 offset = (point - box.centre()) * scale;
        point = area.centre() + (tall ? Vec2(offset.y, offset.x) : Vec2(offset.x, -offset.y));
      }
    }
  }
}

void add_centred(Canvas& canvas, double baseline, std::string_view text, double height) {
  const double room = 0.86 * canvas.size().x;
  height *= std::min(1.0, room / std::max(Canvas::text_width(text, height), 1.0));
  canvas.add_text({(canvas.size().x - Canvas::text_width(text, height)) / 2, baseline}, text, height);
}

std::string facts_of(const Line& line) {
  const auto counted = [&](PieceKind kind) {
    const auto count = std::ranges::count(line.pieces(), kind, &Piece::kind);
    return fmt::format("{} {}{}", count, kPieceNames[static_cast<size_t>(kind)], count == 1 ? "" : "s");
  };
  return fmt::format("{:.0f} m      {}      {}      {}", line.length(), counted(PieceKind::Jump),
                     counted(PieceKind::Spin), counted(PieceKind::Boost));
}

}  // namespace

Colour colour_of(PieceKind kind) {
  constexpr std::array<std::uint32_t, kPieceNames.size()> kColours = {0x3f74c9, 0x3f74c9, 0xff7a1a, 0x22b85a,
                                                                      0xc43ccf, 0xffffff, 0xe23b3b, 0x9aa0aa};
  return Colour{kColours[static_cast<size_t>(kind)]};
}

std::string draw_map(const Line& line, const Ride& ride) {
  constexpr Colour kLawn{0xdcebd0};
  constexpr double kMarginMetres = 20;
  constexpr double kCoinPixels = 6;
  const std::vector<Patch> patches = patches_of(line);
  const Box box = box_of(patches).grown(kMarginMetres);
  MapSheet map(box.min, box.max, kLawn);
  draw_patches(map, patches, kNight);
  for (const Coin& coin : ride.coins) {
    const Vec2 at = from_glb(coin.position);
    map.add_line(std::array{at, at + 0.01}, kCoinPixels);
  }
  map.paint(kGold);
  for (size_t piece = 0, leg = 0; piece < line.pieces().size(); ++piece) {
    if (piece > 0 && line.pieces()[piece - 1].kind != PieceKind::Corner) continue;
    map.pin(from_glb(line.along(piece, 0).position), kNight, std::to_string(++leg));
  }
  for (const PieceKind kind :
       {PieceKind::Station, PieceKind::End, PieceKind::Boost, PieceKind::Jump, PieceKind::Spin}) {
    map.add_key(colour_of(kind), kPieceNames[static_cast<size_t>(kind)]);
  }
  if (!ride.coins.empty()) map.add_key(kGold, "coin");
  return map.finish("Each number marks the start of a leg.");
}

std::string draw_loading(const Line& line, const std::string& title) {
  constexpr glm::ivec2 kSize{1280, 720};
  constexpr int kChequer = 20;
  Canvas canvas(kSize, kNight);
  for (int column = 0; column < kSize.x / kChequer; ++column) {
    for (const int top : {0, kSize.y - 2 * kChequer}) {
      const Vec2 corner(column * kChequer, top + column % 2 * kChequer);
      canvas.add_box(corner, corner + Vec2(kChequer));
    }
  }
  canvas.paint(kWhite);
  add_centred(canvas, 148, title, 68);
  canvas.paint(kGold);
  std::vector<Patch> patches = patches_of(line);
  fit(patches, {{120, 195}, {kSize.x - 120, 595}});
  draw_patches(canvas, patches, kWhite);
  add_centred(canvas, 650, facts_of(line), 20);
  canvas.paint(kWhite);
  return canvas.to_png();
}

}  // namespace bitumen::tracks
