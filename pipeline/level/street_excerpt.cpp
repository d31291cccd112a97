#include "pipeline/level/street_excerpt.hpp"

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
  /// `kNone` for one that is left out. Stations are mostly asked for a few of one strand at a time.
  std::uint32_t renumbered(std::uint32_t station) {
    if (station < recent_.first || station > recent_.last) {
      const std::uint32_t strand = whole_.stations[station].strand;
      const std::uint32_t place = place_among(strands_, strand);
      if (place == kNone) return kNone;
      recent_ = whole_.strands[strand];
      recent_first_ = part_.strands[place].first;
    }
    return recent_first_ + (station - recent_.first);
  }

  void add_strand(const Strand& whole) {
    Strand strand = whole;
    strand.first = part_.stations.size();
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

  Contacts contacts() {
    Buckets<Contact> near;
    for (const std::uint32_t strand : strands_) {
      for (std::uint32_t station = whole_.strands[strand].first; station <= whole_.strands[strand].last; ++station) {
        near.open();
        for (Contact contact : site_.contacts().of(station)) {
          contact.other = renumbered(contact.other);
          if (contact.other != kNone) near.add_to_last(contact);
        }
      }
    }
    return Contacts(std::move(near));
  }

  const Site& site_;
  const Network& whole_;
  Box box_;
  Picks strands_, junctions_;
  Network part_;
  Strand recent_{.first = kNone};   ///< of the whole
  std::uint32_t recent_first_ = 0;  ///< its first station in the part
};

}  // namespace

Streets streets_in(const Site& site, const Box& box) { return StreetCutter(site, box).cut(); }

}  // namespace bitumen
