#include "runtime/sim/physics.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <filesystem>

#include "formats/error.hpp"

namespace bitumen::sim {
namespace {

/// The module is under the program's folder in a build tree, and beside that folder once installed.
decltype(&bitumen_new_physics) load_module() {
  constexpr std::string_view kModule = "lib/bitumen/libbitumen_bullet.so";
  std::filesystem::path root = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  if (!exists(root / kModule)) root = root.parent_path();
  void* module = dlopen((root / kModule).c_str(), RTLD_NOW);
  void* function = module == nullptr ? nullptr : dlsym(module, "bitumen_new_physics");
  if (function == nullptr) throw DataError(fmt::format("cannot load the physics: {}", dlerror()));
  return reinterpret_cast<decltype(&bitumen_new_physics)>(function);
}

}  // namespace

std::unique_ptr<Physics> make_physics(const Solids& solids) {
  static const auto new_physics = load_module();
  return std::unique_ptr<Physics>(new_physics(solids));
}

}  // namespace bitumen::sim
