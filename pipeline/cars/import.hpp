#pragma once

#include "formats/car.hpp"

namespace bitumen::cars {

struct ImportRequest {
  std::filesystem::path file;
  std::string id;
  double length = 0;  ///< metres
  double yaw = 0;     ///< degrees anticlockwise from above, which bring the nose round to -Z
};

/// Makes a car's folder of a glTF model. Stats that are already there are kept, apart from the dimensions.
/// Throws `DataError` before it touches the folder if the model will not do.
CarStats import_car(const ImportRequest& request, const std::filesystem::path& folder);

}  // namespace bitumen::cars
