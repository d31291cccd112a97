#pragma once

#include <set>

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// Gathers the stretches of lesser ways that cannot be built, and takes them out of the network.
class Omissions {
 public:
  /// Keeps references to all four.
  Omissions(const Features& features, Network& network, Contacts& contacts, Faults& faults);

  /// A public street is never left out: it is reported as a contradiction. Each way is reported once.
  void add(std::uint32_t segment, std::string why);
  [[nodiscard]] bool has(std::uint32_t segment) const { return gone_[segment]; }
  void apply();

 private:
  const Features& features_;
  Network& network_;
  Contacts& contacts_;
  Faults& faults_;
  std::vector<bool> gone_;
  bool pending_ = false;
  std::set<std::int64_t> reported_;
};

}  // namespace bitumen
