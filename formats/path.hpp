#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace bitumen {

/// Points on the road surface in driving order, in the frame of the GLB.
using Path = std::vector<glm::dvec3>;

/// Append JSON with two decimals: a number, `[x,y,z]`, or a list of those. A city has millions of them to write.
void append_json(std::string& text, double number);
void append_json(std::string& text, glm::dvec3 point);
void append_json(std::string& text, const Path& path);

}  // namespace bitumen
