#pragma once

#include <memory>

#include "pipeline/osm/text_formats.hpp"

/// What libosmium does for us. Failures are thrown as `DataError` with the cause.
namespace bitumen {

void read_pbf(const std::filesystem::path& file, ElementSink& sink);

enum class Packing : std::uint8_t { Plain, Gzip, Bzip2 };

TextSource open_text(const std::filesystem::path& file, Packing packing);

/// Gathers objects in any order, and writes each once, sorted, with nothing about who edited it.
class PbfWriter : public ElementSink {
 public:
  PbfWriter();
  ~PbfWriter() override;

  void date(std::string_view timestamp) override;
  void node(const Element& element, Location at) override;
  void way(const Element& element, std::span<const std::int64_t> nodes) override;
  void relation(const Element& element, std::span<const Member> members) override;

  /// The file's date is the data's, or else the present.
  void write(const std::filesystem::path& file, const GeoBounds& box);

 private:
  struct Objects;
  std::unique_ptr<Objects> objects_;
};

}  // namespace bitumen
