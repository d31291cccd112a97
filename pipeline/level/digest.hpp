#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace bitumen {

using Digest = std::array<std::uint64_t, 2>;

Digest digest_of_bytes(std::string_view bytes);

/// Of the running program's own file.
const Digest& program_digest();

std::string to_hex(const Digest& digest);

}  // namespace bitumen
