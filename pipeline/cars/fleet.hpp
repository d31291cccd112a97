#pragma once

#include <span>

#include "pipeline/cars/car_spec.hpp"
#include "pipeline/cars/photo.hpp"

namespace bitumen::cars {

inline constexpr std::string_view kContactSheetFile = "contact_sheet.png";

/// The specs of the project's cars, and the bundled ones whose ids those do not take, by id.
std::vector<std::filesystem::path> fleet_files();

/// `source` is the id of one of the fleet, or a spec file.
std::filesystem::path find_car_file(const std::string& source);

/// What `car.glb` holds.
Scene model_car(const CarSpec& spec);

/// Writes all of a car's folder but its `car.glb`, and returns its portrait.
Photo write_stats_and_pictures(const Scene& model, const CarStats& stats, const std::filesystem::path& folder);

struct BuiltCar {
  CarStats stats;
  size_t triangles = 0;
  Photo front;
  Photo rear;
};

/// Makes the folder if need be, and replaces each of its files whole.
BuiltCar build_car(const CarSpec& spec, const std::filesystem::path& folder);

/// A PNG file.
std::string contact_sheet(std::span<const BuiltCar> cars);

}  // namespace bitumen::cars
