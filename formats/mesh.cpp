#include "formats/mesh.hpp"

namespace bitumen {

static_assert(sizeof(Vertex) == 32, "vertices are written to files as they lie in memory");

}  // namespace bitumen
