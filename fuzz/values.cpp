#include "pipeline/osm/values.hpp"

#include <cmath>

/// Tag values and names.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace bitumen;
  const std::string_view text(data, size);
  for (const auto parse : {parse_number, parse_metres, parse_speed}) {
    if (std::isnan(parse(text).value_or(0))) std::abort();
  }
  const std::string name = clean_text(text);
  if (clean_text(name) != name) std::abort();
  return 0;
}
