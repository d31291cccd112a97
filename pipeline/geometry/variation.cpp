#include "pipeline/geometry/variation.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace bitumen {

double variation(std::int64_t id, std::string_view purpose) {
  return static_cast<double>(XXH64(purpose.data(), purpose.size(), static_cast<std::uint64_t>(id)) >> 11U) * 0x1p-53;
}

}  // namespace bitumen
