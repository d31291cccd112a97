#include "pipeline/terrain/raster.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>
#include <spng.h>
#include <zlib.h>

#include <glm/ext/vector_uint3_sized.hpp>
#include <memory>

#include "formats/error.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

/// One arc second, the finest that SRTM has.
constexpr size_t kMostHgtSide = 3601;
constexpr std::uint32_t kMostPngSide = 1024;
constexpr unsigned kBlockBytes = 1 << 20;
/// Outside the deepest trench and the highest peak, a sample marks a void.
constexpr float kLowestMetres = -11'500;
constexpr float kHighestMetres = 9'000;
constexpr float kTerrariumOffset = 32'768;

float or_void(float height) { return height > kLowestMetres && height < kHighestMetres ? height : NAN; }

/// Calls `read(buffer, size)`, which gives a count or else a negative number, until it gives nothing.
template <class Read>
std::string read_to_end(const Read& read) {
  std::string bytes;
  for (int count = 1; count > 0;) {
    const size_t used = bytes.size();
    if (used > kMostHgtSide * kMostHgtSide * 2) throw DataError("is larger than any SRTM tile");
    bytes.resize(used + kBlockBytes);
    count = read(&bytes[used], kBlockBytes);
    if (count < 0) throw DataError("is cut off or damaged");
    bytes.resize(used + count);
  }
  return bytes;
}

bool at_hgt_entry(unzFile archive) {
  constexpr size_t kLongestName = 512;
  std::string name(kLongestName, '\0');
  unz_file_info info{};
  unzGetCurrentFileInfo(archive, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
  const std::filesystem::path entry(name.c_str());
  return srtm_square_named(entry) && in_lower_case(entry.extension()) == ".hgt";
}

std::string unzip_hgt(const std::filesystem::path& file) {
  const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen(file.c_str()), unzClose);
  if (!archive) throw DataError("is cut off, or is not a zip archive");
  for (int status = unzGoToFirstFile(archive.get()); status == UNZ_OK; status = unzGoToNextFile(archive.get())) {
    if (!at_hgt_entry(archive.get()) || unzOpenCurrentFile(archive.get()) != UNZ_OK) continue;
    std::string bytes =
        read_to_end([&](char* to, unsigned size) { return unzReadCurrentFile(archive.get(), to, size); });
    if (unzCloseCurrentFile(archive.get()) != UNZ_OK) throw DataError("is damaged");
    return bytes;
  }
  throw DataError("has no .hgt file in it");
}

void check_png(int status) {
  if (status != 0) throw DataError(fmt::format("is not a whole PNG file ({})", spng_strerror(status)));
}

}  // namespace

std::string read_hgt(const std::filesystem::path& file) {
  if (in_lower_case(file.extension()) == ".zip") return unzip_hgt(file);
  // zlib passes a plain file through.
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(file.c_str(), "rb"), gzclose);
  if (!stream) throw DataError("cannot be read: " + std::generic_category().message(errno));
  return read_to_end([&](char* to, unsigned size) {
    const int count = gzread(stream.get(), to, size);
    int status = Z_OK;
    gzerror(stream.get(), &status);
    return status == Z_OK ? count : -1;
  });
}

Raster Raster::from_hgt(std::string_view bytes, const GeoBounds& square) {
  const size_t count = bytes.size() / 2;
  const auto side = static_cast<size_t>(std::sqrt(count));
  if (side < 2 || side * side * 2 != bytes.size()) {
    throw DataError(fmt::format("is cut off, or is not an SRTM tile: {} bytes make no square grid", bytes.size()));
  }
  Raster raster;
  raster.bounds_ = square;
  raster.side_ = static_cast<int>(side);
  raster.heights_.resize(count);
  for (size_t i = 0; i < count; ++i) {
    const int metres = static_cast<std::int8_t>(bytes[2 * i]) * 256 + static_cast<std::uint8_t>(bytes[2 * i + 1]);
    raster.heights_[i] = or_void(static_cast<float>(metres));
  }
  return raster;
}

Raster Raster::from_terrarium(std::string_view png, MapTile tile) {
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> decoder(spng_ctx_new(0), spng_ctx_free);
  spng_ihdr header{};
  check_png(spng_set_png_buffer(decoder.get(), png.data(), png.size()));
  check_png(spng_get_ihdr(decoder.get(), &header));
  if (header.width != header.height || header.width < 2 || header.width > kMostPngSide) {
    throw DataError(fmt::format("is {} by {} pixels, so not a Terrarium tile", header.width, header.height));
  }
  std::vector<glm::u8vec3> pixels(size_t{header.width} * header.width);
  check_png(spng_decode_image(decoder.get(), pixels.data(), pixels.size() * sizeof pixels[0], SPNG_FMT_RGB8, 0));
  Raster raster;
  raster.bounds_ = tile.bounds();
  raster.tile_ = tile;
  raster.side_ = static_cast<int>(header.width);
  raster.heights_.reserve(pixels.size());
  for (const glm::vec3 colour : pixels) {
    raster.heights_.push_back(or_void(colour.r * 256 - kTerrariumOffset + colour.g + colour.b / 256));
  }
  return raster;
}

float Raster::height(LonLat place) const {
  // A picture's samples are the middles of its pixels; SRTM's run from edge to edge.
  const Vec2 exact = tile_ ? tile_->fraction_at(place) * static_cast<double>(side_) - 0.5
                           : Vec2(place.lon - bounds_.west, bounds_.north - place.lat) * (side_ - 1.0);
  const Vec2 at = glm::clamp(exact, Vec2(0), Vec2(side_ - 1));
  const glm::ivec2 cell = glm::min(glm::ivec2(at), side_ - 2);
  double sum = 0;
  double weights = 0;
  for (const glm::ivec2 corner : {cell, cell + glm::ivec2(1, 0), cell + glm::ivec2(0, 1), cell + 1}) {
    const float sample = heights_[static_cast<size_t>(corner.y) * side_ + corner.x];
    if (std::isnan(sample)) continue;
    const Vec2 nearness = 1.0 - glm::abs(at - Vec2(corner));
    sum += sample * nearness.x * nearness.y;
    weights += nearness.x * nearness.y;
  }
  return weights > 0 ? static_cast<float>(sum / weights) : NAN;
}

}  // namespace bitumen
