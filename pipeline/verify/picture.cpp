#include <glm/common.hpp>

#include "pipeline/picture/map_sheet.hpp"
#include "pipeline/verify/faces.hpp"
#include "pipeline/verify/verify.hpp"

namespace bitumen::verify {
namespace {

constexpr Colour kLand{0xf1efe8};
constexpr std::array<std::pair<Surface, Colour>, 3> kSurfaces = {
    {{Surface::Water, Colour{0xbfdbe9}}, {Surface::Structure, Colour{0xddd7cf}}, {Surface::Road, Colour{0x9b9ca2}}}};
/// By `Flaw`.
constexpr std::array<Colour, 10> kFlawColours = {Colour{0x555555}, Colour{0xd62728}, Colour{0xf07800}, Colour{0x8e2bb5},
                                                 Colour{0xd4499b}, Colour{0x8c564b}, Colour{0x9a9a00}, Colour{0x111111},
                                                 Colour{0x1f66b4}, Colour{0x109d8c}};
/// No more digits fit on a pin.
constexpr size_t kLastNumbered = 99;

MapSheet::Point in_plan(glm::dvec3 point) { return {point.x, -point.z}; }

MapSheet blank_sheet(const Model& model) {
  MapSheet::Point low = model.faces.empty() ? MapSheet::Point(0) : in_plan(model.faces[0].corners[0]);
  MapSheet::Point high = low;
  for (const Model::Face& face : model.faces) {
    for (const glm::vec3& corner : face.corners) {
      low = glm::min(low, in_plan(corner));
      high = glm::max(high, in_plan(corner));
    }
  }
  return {low, high, kLand};
}

void draw_floors(MapSheet& sheet, const Model& model, Surface surface, Colour colour) {
  // The rasteriser has room for only so many edges.
  constexpr size_t kFacesAtOnce = 20'000;
  size_t drawn = 0;
  for (const Model::Face& face : model.faces) {
    if (model.parts[face.part].surface != surface || lie_of(corners_of(face)) != Lie::Floor) continue;
    sheet.add_ring(std::array{in_plan(face.corners[0]), in_plan(face.corners[1]), in_plan(face.corners[2])});
    if (++drawn % kFacesAtOnce == 0) sheet.paint(colour);
  }
  sheet.paint(colour);
}

}  // namespace

std::string draw_findings(const WrittenLevel& level, const Findings& findings) {
  MapSheet sheet = blank_sheet(level.model);
  for (const auto& [surface, colour] : kSurfaces) draw_floors(sheet, level.model, surface, colour);
  std::optional<Flaw> keyed;
  for (size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    if (!finding.at) continue;
    const Colour colour = kFlawColours[static_cast<size_t>(finding.flaw)];
    sheet.pin(in_plan(*finding.at), colour, i < kLastNumbered ? std::to_string(i + 1) : "");
    if (keyed != finding.flaw) sheet.add_key(colour, name_of(finding.flaw));
    keyed = finding.flaw;
  }
  return sheet.finish(level.info ? level.info->credit : "");
}

}  // namespace bitumen::verify
