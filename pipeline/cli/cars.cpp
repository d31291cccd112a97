#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/cars/fleet.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {
namespace {

ExitStatus run_import(const cars::ImportRequest& request, const std::filesystem::path& output) {
  const CarFigure& length = *std::ranges::find(kCarFigures, &CarStats::length, &CarFigure::member);
  if (!std::isfinite(request.length) || request.length < length.least || request.length > length.most) {
    throw UsageError(fmt::format("--length must be from {} to {} metres", length.least, length.most));
  }
  if (!std::isfinite(request.yaw)) throw UsageError("--yaw must be a number of degrees");
  if (!is_level_id(request.id))
    throw UsageError(fmt::format("{}: an id has only letters, digits, _ and -", request.id));
  for (const std::filesystem::path& file : cars::fleet_files()) {
    if (file.stem() == request.id) throw UsageError(fmt::format("{}: a car of the fleet has that id", request.id));
  }
  const CarStats stats = cars::import_car(request, output / request.id);
  if (stats.width > stats.length) print_warning("it is wider than it is long; --yaw 90 or --yaw -90 would turn it");
  fmt::print("{}: {:.2f} m long, {:.2f} m wide, {:.2f} m high\n", on_one_line((output / request.id).string()),
             stats.length, stats.width, stats.height);
  return ExitStatus::Done;
}

}  // namespace

ExitStatus run_cars(const CarsArguments& arguments) {
  if (arguments.import) return run_import(*arguments.import, arguments.output);
  const bool whole_fleet = arguments.source.empty();
  std::vector<cars::CarSpec> specs;
  for (const auto& file : whole_fleet ? cars::fleet_files() : std::vector{cars::find_car_file(arguments.source)}) {
    specs.push_back(cars::read_car_spec(file));
  }
  make_folder(arguments.output);
  std::vector<cars::BuiltCar> built(specs.size());
  with_threads(arguments.threads, [&] {
    for_each_in_parallel(specs.size(),
                         [&](size_t i) { built[i] = cars::build_car(specs[i], arguments.output / specs[i].stats.id); });
  });
  for (const cars::BuiltCar& car : built) {
    fmt::print("{}: {}, {} triangles\n", on_one_line((arguments.output / car.stats.id).string()),
               on_one_line(car.stats.name), car.triangles);
  }
  if (whole_fleet) replace_file(arguments.output / cars::kContactSheetFile, cars::contact_sheet(built));
  return ExitStatus::Done;
}

}  // namespace bitumen
