#include "pipeline/level/street_excerpt.hpp"

#include <unordered_map>

#include "pipeline/level/picking.hpp"

namespace bitumen {
namespace {

class StreetCutter {
 public:
  StreetCutter(const Site& site, const Box& box) : site_(site), whole_(site.network()), box_(box) {
    site.keep_clear().segments().for_each_unordered(box, [&](std::uint32_t segment) {
      const std::uint32_t strand = whole_.stations[segment].strand;
      if (strands_.empty() || strands_.back() != strand) strands_.push_back(strand);
    });
    sort_and_merge(strands_);
    for (const std::uint32_t strand : strands_)
      junctions_.insert(junctions_.end(), {whole_.strands[strand].from, whole_.strands[strand].to});
    sort_and_merge(junctions_);
  }

  Streets cut() {
    size_t stations = 0;
    for (const std::uint32_t strand : strands_)
      stations += whole_.strands[strand].last - whole_.strands[strand].first + 1;
    part_.stations.reserve(stations);
    for (const std::uint32_t strand : strands_) add_strand(whole_.strands[strand]);
    add_junctions();
    add_corners();
    Contacts near = contacts();
    return {std::move(part_), std::move(near)};
  }

 private:
  /// `kNone` for one that is left out.
  [[nodiscard]] std::uint32_t renumbered(std::uint32_t station) const {
    const auto shift = shifts_.find(whole_.stations[station].strand);
    return shift == shifts_.end() ? kNone : station - shift->second;
  }

  void add_strand(const Strand& whole) {
    Strand strand = whole;
    strand.first = part_.stations.size();
    shifts_[whole_.stations[whole.first].strand] = whole.first - strand.first;
    for (std::uint32_t station = whole.first; station <= whole.last; ++station)
      part_.stations.emplace_back(whole_.stations[station]).strand = part_.strands.size();
    strand.last = part_.stations.size() - 1;
    strand.from = place_among(junctions_, whole.from);
    strand.to = place_among(junctions_, whole.to);
    part_.strands.push_back(strand);
  }

  void add_junctions() {
    part_.junctions = picked(whole_.junctions, junctions_);
    for (Junction& junction : part_.junctions) {
      for (Arm& arm : junction.arms) arm.strand = place_among(strands_, arm.strand);
      std::erase_if(junction.arms, [](Arm arm) { return arm.strand == kNone; });
    }
  }

  void add_corners() {
    for (Corner corner : picked(whole_.corners, site_.keep_clear().corners().find(box_))) {
      for (std::uint32_t& segment : corner.segments) segment = renumbered(segment);
      if (std::ranges::count(corner.segments, kNone) == 0) part_.corners.push_back(corner);
    }
  }

  [[nodiscard]] Contacts contacts() const {
    return Contacts(Buckets<Contact>(part_.stations.size(), [&](const auto& add) {
      size_t next = 0;
      for (const std::uint32_t strand : strands_) {
        for (std::uint32_t station = whole_.strands[strand].first; station <= whole_.strands[strand].last; ++station) {
          for (Contact contact : site_.contacts().of(station)) {
            contact.other = renumbered(contact.other);
            if (contact.other != kNone) add(next, contact);
          }
          ++next;
        }
      }
    }));
  }

  const Site& site_;
  const Network& whole_;
  Box box_;
  Picks strands_, junctions_;
  Network part_;
  std::unordered_map<std::uint32_t, std::uint32_t> shifts_;  ///< by strand: how much lower its stations' numbers become
};

}  // namespace

Streets streets_in(const Site& site, const Box& box) { return StreetCutter(site, box).cut(); }

}  // namespace bitumen
