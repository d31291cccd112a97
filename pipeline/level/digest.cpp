#include "pipeline/level/digest.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/file.hpp"

namespace bitumen {

Digest digest_of_bytes(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.high64, hash.low64};
}

const Digest& program_digest() {
  static const Digest digest = digest_of_bytes(read_file("/proc/self/exe", SIZE_MAX));
  return digest;
}

std::string to_hex(const Digest& digest) { return fmt::format("{:016x}{:016x}", digest[0], digest[1]); }

}  // namespace bitumen
