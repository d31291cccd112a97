#pragma once

#include <filesystem>
#include <string>

#include "formats/geo.hpp"
#include "pipeline/style/city_style.hpp"

namespace bitumen {

/// `choice` is the path of a `.toml` file from `folder`, or a name. A name is sought in `folder`/styles and then among
/// the styles that are built into the program.
CityStyle find_style(const std::string& choice, const std::filesystem::path& folder);

/// The file that `find_style` reads if it is there.
std::filesystem::path style_file(const std::string& choice, const std::filesystem::path& folder);

/// The styles of levels that name none.
class DefaultStyles {
 public:
  DefaultStyles();

  /// `brisbane` in Queensland, and `neutral` elsewhere.
  [[nodiscard]] const CityStyle& at(LonLat place) const;

 private:
  CityStyle neutral_;
  CityStyle brisbane_;
};

}  // namespace bitumen
