#pragma once

#include <span>
#include <vector>

#include "formats/buckets.hpp"
#include "pipeline/streets/network.hpp"

namespace bitumen {

/// Streets whose edges come this near shape each other's surface.
inline constexpr double kContactMargin = 1.5;

/// How a segment stands to one near it: first as the map intends, then as the heights came out.
enum class Relation : std::uint8_t {
  Beside,  ///< at unrelated heights, with a wall between
  Level,   ///< one surface
  Over,
  Under,
};

struct Contact {
  std::uint32_t other = 0;
  float distance = 0;  ///< between the centre lines, where they are nearest
  float own_fraction = 0;
  float other_fraction = 0;
  Relation relation = Relation::Beside;

  [[nodiscard]] bool stacked() const { return relation == Relation::Over || relation == Relation::Under; }
};

/// How deeply two segments overlap in plan, counting room for a wall between them.
enum class Overlap : std::uint8_t {
  None,
  Verge,  ///< only kerbs and footpaths
  Lanes,  ///< narrowing both would part them
  Core,   ///< they must be level or clear each other
};

Overlap overlap_of(const Network& network, std::uint32_t segment, const Contact& contact);

/// Which segments come near each other in plan, apart from those that simply follow each other along a strand.
/// Each pair is listed from both sides, and a segment's contacts are in rising order.
class Contacts {
 public:
  Contacts() = default;
  explicit Contacts(const Network& network);
  explicit Contacts(Buckets<Contact> by_segment) : contacts_(std::move(by_segment)) {}

  [[nodiscard]] std::span<const Contact> of(std::uint32_t segment) const { return contacts_[segment]; }
  /// Null if the two are not in contact.
  [[nodiscard]] const Contact* between(std::uint32_t segment, std::uint32_t other) const {
    // Counting has no branch to guess wrong, as stopping at the right one would.
    const std::span<const Contact> all = of(segment);
    size_t before = 0;
    for (const Contact& contact : all) before += static_cast<size_t>(contact.other < other);
    return before < all.size() && all[before].other == other ? &all[before] : nullptr;
  }
  [[nodiscard]] size_t size() const { return contacts_.items().size(); }

  /// Calls `visit(segment, contact)` once for each pair.
  template <class Visit>
  void for_each_pair(Visit&& visit) const {
    for (std::uint32_t segment = 0; segment < contacts_.size(); ++segment) {
      for (const Contact& contact : of(segment)) {
        if (contact.other > segment) visit(segment, contact);
      }
    }
  }

  /// Sets the relation of one of `segment`'s contacts, and that of its mirror image.
  void relate(std::uint32_t segment, const Contact& contact, Relation relation);
  /// Gives one relation to each pair that `chosen(a, b)` picks, which must not depend on the order of the two.
  template <class Chosen>
  void relate_all(Relation relation, const Chosen& chosen) {
    for (std::uint32_t segment = 0; segment < contacts_.size(); ++segment) {
      for (Contact& contact : contacts_[segment]) {
        if (chosen(segment, contact.other)) contact.relation = relation;
      }
    }
  }
  /// Forgets the segments that have left the network.
  void prune(const Network& network);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(contacts_);
  }

 private:
  [[nodiscard]] Relation& relation_of(const Contact& contact) {
    return contacts_.items()[&contact - contacts_.items().data()].relation;
  }

  Buckets<Contact> contacts_;
};

}  // namespace bitumen
