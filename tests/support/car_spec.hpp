#pragma once

#include <string>

namespace bitumen::testing {

/// The least that a car's spec must say.
inline const std::string kBanger = R"(style = "sedan"
length = 4.2
width = 1.7
height = 1.4
wheelbase = 2.5
profile = [[0, 0.55], [0.28, 0.63], [0.4, 1], [0.68, 1], [0.8, 0.64], [1, 0.6]]
paint = [200, 30, 30]
)";

}  // namespace bitumen::testing
