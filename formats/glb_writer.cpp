#include "formats/glb_writer.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstring>
#include <glm/common.hpp>
#include <utility>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/glb_document.hpp"

namespace bitumen {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are written as they lie in memory");

constexpr std::uint32_t kGlbMagic = 0x46546C67;
constexpr std::uint32_t kGlbVersion = 2;
constexpr std::uint32_t kJsonChunk = 0x4E4F534A;
constexpr std::uint32_t kBinaryChunk = 0x004E4942;
constexpr size_t kFileHeaderBytes = 12;
constexpr size_t kChunkHeaderBytes = 8;
/// Enough for the kernel to take in large pages, and little enough to stay in the processor's cache.
constexpr size_t kBatchBytes = size_t{384} << 10;

/// Pieces that are written together.
struct Batch {
  std::span<const GlbPiece> pieces;
  size_t offset = 0;
  size_t bytes = 0;
};

std::vector<Batch> batches_of(std::span<const GlbPiece> pieces) {
  std::vector<Batch> batches;
  for (size_t next = 0, offset = 0; next < pieces.size(); offset += batches.back().bytes) {
    const size_t first = next;
    size_t bytes = 0;
    while (next < pieces.size() && bytes < kBatchBytes) bytes += pieces[next++].bytes;
    batches.push_back({pieces.subspan(first, next - first), offset, bytes});
  }
  return batches;
}

/// Returns the end of what it wrote.
template <class Items>
std::byte* put(const Items& items, std::byte* out) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
  return std::copy_n(bytes.data(), bytes.size(), out);
}

/// Texture coordinates go from metres to tiles, less a whole number that keeps them small and so precise.
std::byte* put_mapped(std::span<const Vertex> vertices, const Texture& texture, std::byte* out) {
  const glm::vec2 metres(texture.metres);
  const glm::vec2 whole_tiles = glm::floor(vertices.front().uv / metres);
  std::byte* const end = put(vertices, out);
  for (size_t i = 0; i < vertices.size(); ++i) {
    const glm::vec2 uv = vertices[i].uv / metres - whole_tiles;
    std::memcpy(out + i * sizeof(Vertex) + offsetof(Vertex, uv), &uv, sizeof(uv));
  }
  return end;
}

std::byte* put_short(std::span<const std::uint32_t> indices, std::byte* out) {
  for (const std::uint32_t index : indices) {
    const auto narrow = static_cast<std::uint16_t>(index);
    std::memcpy(std::exchange(out, out + sizeof(narrow)), &narrow, sizeof(narrow));
  }
  return out;
}

std::byte* put_piece(const GlbPiece& piece, std::byte* out) {
  if (piece.kind == GlbPiece::Kind::Bytes) return put(piece.content, out);
  const Primitive& primitive = *piece.primitive;
  if (piece.kind == GlbPiece::Kind::Tints) return put(primitive.tints, out);
  if (piece.kind == GlbPiece::Kind::Vertices) {
    return piece.texture != nullptr ? put_mapped(primitive.vertices, *piece.texture, out)
                                    : put(primitive.vertices, out);
  }
  return has_short_indices(primitive) ? put_short(primitive.indices, out) : put(primitive.indices, out);
}

void write_batch(const OutputFile& file, const Batch& batch) {
  const auto bytes = std::make_unique_for_overwrite<std::byte[]>(batch.bytes);  // NOLINT(modernize-avoid-c-arrays)
  std::byte* out = bytes.get();
  for (const GlbPiece& piece : batch.pieces) {
    std::fill(put_piece(piece, out), out + piece.bytes, std::byte{0});
    out += piece.bytes;
  }
  file.write_at(batch.offset, {bytes.get(), batch.bytes});
}

std::string words_of(std::initializer_list<size_t> words) {
  const std::vector<std::uint32_t> narrow(words.begin(), words.end());
  return {reinterpret_cast<const char*>(narrow.data()), std::span(narrow).size_bytes()};
}

GlbPiece piece_of(std::string_view content) { return {.bytes = content.size(), .content = content}; }

}  // namespace

void one_by_one(size_t count, const std::function<void(size_t)>& job) {
  for (size_t i = 0; i < count; ++i) job(i);
}

void write_glb(const Scene& scene, const std::filesystem::path& path, const Loop& loop) {
  const GlbDocument document = describe_glb(scene, loop);
  size_t json_bytes = 0;
  size_t buffer_bytes = 0;
  for (const std::string& part : document.json) json_bytes += part.size();
  for (const GlbPiece& piece : document.pieces) buffer_bytes += piece.bytes;
  const std::string buffer_header = buffer_bytes == 0 ? "" : words_of({buffer_bytes, kBinaryChunk});
  const size_t total = kFileHeaderBytes + kChunkHeaderBytes + json_bytes + buffer_header.size() + buffer_bytes;
  if (total > UINT32_MAX) {
    throw DataError(fmt::format("{}: would hold {} bytes, past the 4 GiB that a GLB can; build it with --sectors",
                                path.filename().string(), total));
  }
  const std::string header = words_of({kGlbMagic, kGlbVersion, total, json_bytes, kJsonChunk});
  std::vector<GlbPiece> pieces{piece_of(header)};
  std::ranges::transform(document.json, std::back_inserter(pieces), piece_of);
  pieces.push_back(piece_of(buffer_header));
  pieces.insert(pieces.end(), document.pieces.begin(), document.pieces.end());

  const std::vector<Batch> batches = batches_of(pieces);
  OutputFile file(path);
  loop(batches.size(), [&](size_t i) { write_batch(file, batches[i]); });
  file.close();
}

}  // namespace bitumen
