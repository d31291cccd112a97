#pragma once

#include <string>
#include <string_view>

#include "runtime/sim/car.hpp"

namespace bitumen::sim {

/// All that can change about a car, as one line of JSON whose numbers read back exactly.
std::string save_car(const Car& car);

/// Puts a car of the same model into that state. It keeps its id and role. Throws `DataError`, and then changes
/// nothing.
void restore_car(std::string_view state, Car& car);

}  // namespace bitumen::sim
