#pragma once

#include <string>
#include <string_view>

#include "pipeline/osm/faults.hpp"

namespace bitumen {

struct FaultWords {
  std::string_view key;  ///< in JSON
  std::string_view meaning;
};
FaultWords words_for(FaultKind kind);

/// The object, and the fault's detail in brackets, made safe for a terminal.
std::string culprit_of(const DataFault& fault);

/// By kind and then by id, each once.
void put_in_order(Faults& faults);

}  // namespace bitumen
